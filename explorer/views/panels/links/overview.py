"""The links from afar: a matrix of zeros and ones, with what is out of it faded."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from explorer.dlx.links import Links
from explorer.puzzles.drawing import name_width
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Bitmap, Box, Layer, Point, Rect, Shape, Spot, Text
from explorer.views.panels.links.bands import column_bands, header_colours, row_bands, row_colours
from explorer.views.panels.links.labels import labels_of
from explorer.views.panels.links.positions import Stage
from explorer.views.panels.links.viewport import Viewport

# A later colour wins a cell that several ones share.
_COLOURS = ("cell", "faint", "node", "prune", "error", "focus", "path", "solution")
_MOST_ONES = 14_000  # in one frame; past that, only every so many rows are drawn
_MOST_BOXES = 1000  # more ones than this are drawn as a bitmap
_SMALLEST_CELL = 2  # points


def overview(
    stage: Stage, view: Viewport, puzzle: Puzzle, name: str, pointer: Point | None
) -> list[Shape]:
    top, below = view.area.split_top(view.body.y - view.area.y)
    shapes: list[Shape] = []
    if stage.columns and stage.rows:
        shapes += [
            Box(_extent(stage, view), "cell"),
            *column_bands(stage),
            *row_bands(stage),
            *_ones(stage, view),
        ]
    gutter = Rect(below.x, below.y, view.body.x - below.x, below.h)
    headers = Rect(view.body.x, top.y, view.body.w, top.h)
    return [
        Layer(f"{name} body", view.body, None, shapes, (view.x0, view.y0)),
        Layer(f"{name} rows", gutter, None, [*_row_numbers(stage, view)]),
        Layer(f"{name} headers", headers, None, [*_headers(stage, view, puzzle)]),
        *_spot(stage, view, puzzle, pointer),
    ]


def _run(lines: Sequence[int]) -> range:
    """Unfolded, the lines in view follow one another."""
    return range(lines[0], lines[-1] + 1) if lines else range(0)


def _extent(stage: Stage, view: Viewport) -> Rect:
    columns, rows = stage.columns, stage.rows
    corner = (columns[0] - 0.5) * view.dx, (rows[0] - 0.5) * view.dy
    return Rect(*corner, len(columns) * view.dx, len(rows) * view.dy)


def _ones(stage: Stage, view: Viewport) -> Iterator[Shape]:
    """First every one, faded, which seldom changes; then over them those that are still live."""
    links, columns, rows = stage.links, _run(stage.columns), _run(stage.rows)
    extent = _extent(stage, view)
    wide = min(len(columns), ceil(extent.w / _SMALLEST_CELL))
    tall = min(len(rows), ceil(extent.h / _SMALLEST_CELL))
    faded, by_column = _faded(stage.fresh, columns, rows, wide, tall)
    cells = bytearray(faded)
    covered = stage.marks.covered if stage.built else ()
    live = {c for c in columns if not links.unlinked[c] and c not in covered}
    unlinked = links.unlinked
    for column in live.intersection(by_column):
        for x, cell in by_column[column]:
            if not unlinked[x]:
                cells[cell] = 2
    # While the links are being built, the last row may have ones that are not yet nodes.
    unmade = range(links.row_start[rows.stop], stage.fresh.row_start[rows.stop])
    for x in unmade:
        if links.column[x] in columns:
            cells[_cell(links, x, columns, rows, wide, tall)] = 0
    for row, colour in row_colours(stage.marks).items():
        if row and row in rows:
            for x in stage.in_view(row):
                cells[_cell(links, x, columns, rows, wide, tall)] = _COLOURS.index(colour)

    if min(view.dx, view.dy) >= 7 and sum(map(len, by_column.values())) <= _MOST_BOXES:
        yield from (
            _square(links.column[x], links.row[x], view.dx, view.dy, cells[cell])
            for ones in by_column.values()
            for x, cell in ones
            if x not in unmade
        )
    else:
        yield Bitmap(extent, wide, bytes(cells), _COLOURS, see_through=True)
    for node, colour in (stage.actor, "focus"), (stage.pointed, "hover"):
        if node is not None and (row := links.row[node]):
            place = links.column[node] * view.dx, row * view.dy
            yield Box(Rect.around(*place, 22), None, colour, 11, 2)


@lru_cache(maxsize=2)
def _faded(
    links: Links, columns: range, rows: range, wide: int, tall: int
) -> tuple[bytes, dict[int, list[tuple[int, int]]]]:
    """The cells, and for each column its nodes with their cells."""
    starts = links.row_start
    stride = ceil((starts[rows.stop] - starts[rows.start] + 1) / _MOST_ONES)
    cells, by_column = bytearray(wide * tall), dict[int, list[tuple[int, int]]]()
    for x in (x for row in rows[::stride] for x in links.nodes_of_row(row)):
        if links.column[x] in columns:
            cell = _cell(links, x, columns, rows, wide, tall)
            cells[cell] = 1
            by_column.setdefault(links.column[x], []).append((x, cell))
    return bytes(cells), by_column


def _cell(links: Links, x: int, columns: range, rows: range, wide: int, tall: int) -> int:
    across: int = (links.column[x] - columns.start) * wide // len(columns)
    down: int = (links.row[x] - rows.start) * tall // len(rows)
    return down * wide + across


@lru_cache(maxsize=4096)
def _square(column: int, row: int, dx: float, dy: float, shade: int) -> Box:
    rect = Rect.around(column * dx, row * dy, min(dx - 2, 18), min(dy - 2, 18))
    return Box(rect, _COLOURS[shade], radius=2)


def _headers(stage: Stage, view: Viewport, puzzle: Puzzle) -> Iterator[Shape]:
    links, cut = stage.links, labels_of(puzzle).cut
    special, top = header_colours(stage.marks), view.area.y
    stride = ceil(2 / view.dx)
    for column in (*stage.columns[::stride], *(c for c in special if c and c in stage.columns)):
        secondary = column in links.problem.secondary
        colour = special.get(column) or ("node" if stage.is_live(column) else "faint")
        width = max(view.dx - (view.dx > 4), 2)
        height = 2 if secondary or colour == "faint" else 6
        yield Box(Rect(view.x(column) - width / 2, top + 21 - height, width, height), colour)
    widths = [name_width(cut(puzzle.column_label(column))) for column in stage.columns[-3:]]
    every = _round_step(max(widths, default=0) * 0.9 + 4, view.dx)
    for column in stage.columns:
        x = view.x(column)
        if (column - 1) % every == 0 and x < view.body.right - 6:
            words, room = cut(puzzle.column_label(column)), every * view.dx - 2
            half = 3.3 * len(words) if every > 1 else 0
            x = min(max(x, view.body.x + half), view.body.right - half)
            yield Text(
                x, top + 7, words, 11, special.get(column, "muted"), align="centre", room=room
            )


def _row_numbers(stage: Stage, view: Viewport) -> Iterator[Shape]:
    every = _round_step(15 if view.dy >= 15 else 30, view.dy)
    for row in stage.rows[-_run(stage.rows).start % every :: every]:
        if view.body.y + 5 < view.y(row) < view.body.bottom - 5:
            yield Text(view.body.x - 5, view.y(row), str(row), 11, "muted", align="right", room=35)


def _round_step(room: float, pitch: float) -> int:
    """1, 2, 5, 10, 20…: how many to skip so that each label gets its room."""
    steps: Iterator[int] = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return next(step for step in steps if step * pitch >= room)


def _spot(stage: Stage, view: Viewport, puzzle: Puzzle, pointer: Point | None) -> list[Spot]:
    """There are too many cells for a Spot each, so there is one only under the pointer."""
    if pointer is None or not view.area.holds(pointer):
        return []
    column, row = view.cell_at(pointer)
    columns = (column,) if column in stage.columns and pointer[0] >= view.body.x else ()
    rows = (row,) if row in stage.rows and pointer[1] >= view.body.y else ()
    tip = puzzle.row_name(row) if rows else puzzle.column_name(column) if columns else None
    nodes = stage.links.nodes_of_row(row) if rows else columns
    node = next((x for x in nodes if stage.links.column[x] == column), None)
    return [Spot(Rect.around(*pointer, 2), rows, columns, tip=tip, node=node)]
