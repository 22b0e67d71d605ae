"""The links from afar: a matrix of zeros and ones, in which the unlinked ones are faded."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from explorer.dlx.links import Links
from explorer.puzzles.drawing import name_width
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Bitmap, Box, Layer, Point, Rect, Shape, Spot, Text
from explorer.views.panels.links.bands import bands, header_colours, row_colours
from explorer.views.panels.links.diagram import Diagram
from explorer.views.panels.links.grid import labels_of
from explorer.views.panels.links.viewport import Viewport
from explorer.views.panels.tree.profile import round_step

# A cell holds an index into these colours.
_COLOURS = ("cell", "faint", "node", "prune", "error", "focus", "path", "solution")
_MOST_ONES = 14_000  # With more ones than this in view, rows are skipped at even intervals.
_MOST_BOXES = 1000  # More ones than this are drawn as a bitmap.
_SMALLEST_CELL = 2  # points


def overview(
    diagram: Diagram, view: Viewport, puzzle: Puzzle, name: str, mouse: Point | None
) -> list[Shape]:
    top, below = view.area.split_top(view.body.y - view.area.y)
    shapes: list[Shape] = []
    if diagram.columns and diagram.rows:
        shapes += [
            Box(_extent(diagram, view), "cell"),
            *bands(diagram, "column"),
            *bands(diagram, "row"),
            *_ones(diagram, view),
        ]
    gutter = Rect(below.x, below.y, view.body.x - below.x, below.h)
    headers = Rect(view.body.x, top.y, view.body.w, top.h)
    return [
        Layer(f"{name} body", view.body, None, shapes, (view.x0, view.y0)),
        Layer(f"{name} rows", gutter, None, [*_row_numbers(diagram, view)]),
        Layer(f"{name} headers", headers, None, [*_headers(diagram, view, puzzle)]),
        *_spot(diagram, view, puzzle, mouse),
    ]


def _as_range(lines: Sequence[int]) -> range:
    """Return the lines in view as a range. Without a fold, they follow one another."""
    return range(lines[0], lines[-1] + 1) if lines else range(0)


def _extent(diagram: Diagram, view: Viewport) -> Rect:
    columns, rows = diagram.columns, diagram.rows
    corner = (columns[0] - 0.5) * view.dx, (rows[0] - 0.5) * view.dy
    return Rect(*corner, len(columns) * view.dx, len(rows) * view.dy)


def _ones(diagram: Diagram, view: Viewport) -> Iterator[Shape]:
    """Draw the ones. A cached picture has them all faded, and the live ones go over it."""
    links, columns, rows = diagram.links, _as_range(diagram.columns), _as_range(diagram.rows)
    extent = _extent(diagram, view)
    wide = min(len(columns), ceil(extent.w / _SMALLEST_CELL))
    tall = min(len(rows), ceil(extent.h / _SMALLEST_CELL))
    faded, by_column = _faded(diagram.fresh, columns, rows, wide, tall)
    cells = bytearray(faded)
    covered = diagram.marks.covered if diagram.built else ()
    live = {c for c in columns if not links.unlinked[c] and c not in covered}
    unlinked = links.unlinked
    for column in live.intersection(by_column):
        for x, cell in by_column[column]:
            if not unlinked[x]:
                cells[cell] = 2
    # While the links are being built, the last row may have ones that are not yet nodes.
    unbuilt = range(links.row_start[rows.stop], diagram.fresh.row_start[rows.stop])
    for x in unbuilt:
        if links.column[x] in columns:
            cells[_cell(links, x, columns, rows, wide, tall)] = 0
    for row, colour in row_colours(diagram.marks).items():
        if row and row in rows:
            for x in diagram.in_view(row):
                cells[_cell(links, x, columns, rows, wide, tall)] = _COLOURS.index(colour)

    if min(view.dx, view.dy) >= 7 and sum(map(len, by_column.values())) <= _MOST_BOXES:
        yield from (
            _square(links.column[x], links.row[x], view.dx, view.dy, cells[cell])
            for ones in by_column.values()
            for x, cell in ones
            if x not in unbuilt
        )
    else:
        yield Bitmap(extent, wide, bytes(cells), _COLOURS, see_through=True)
    for node, colour in (diagram.active, "focus"), (diagram.pointed, "hover"):
        if node is not None and (row := links.row[node]):
            place = links.column[node] * view.dx, row * view.dy
            yield Box(Rect.around(*place, 22), None, colour, 11, 2)


@lru_cache(maxsize=2)
def _faded(
    links: Links, columns: range, rows: range, wide: int, tall: int
) -> tuple[bytes, dict[int, list[tuple[int, int]]]]:
    """Return the cells with every one faded, and each column's nodes with their cells."""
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


def _headers(diagram: Diagram, view: Viewport, puzzle: Puzzle) -> Iterator[Shape]:
    links, shorten = diagram.links, labels_of(puzzle).shorten
    special, top = header_colours(diagram.marks), view.area.y
    stride = ceil(2 / view.dx)
    for column in (*diagram.columns[::stride], *(c for c in special if c and c in diagram.columns)):
        secondary = column in links.problem.secondary
        colour = special.get(column) or ("node" if diagram.is_live(column) else "faint")
        width = max(view.dx - (view.dx > 4), 2)
        height = 2 if secondary or colour == "faint" else 6
        yield Box(Rect(view.x(column) - width / 2, top + 21 - height, width, height), colour)
    widths = [name_width(shorten(puzzle.column_label(column))) for column in diagram.columns[-3:]]
    every = round_step((max(widths, default=0) * 0.9 + 4) / view.dx)
    for column in diagram.columns:
        x = view.x(column)
        if (column - 1) % every == 0 and x < view.body.right - 6:
            words, room = shorten(puzzle.column_label(column)), every * view.dx - 2
            half = 3.3 * len(words) if every > 1 else 0
            x = min(max(x, view.body.x + half), view.body.right - half)
            colour = special.get(column, "muted")
            yield Text(x, top + 7, words, 11, colour, align="centre", room=room)


def _row_numbers(diagram: Diagram, view: Viewport) -> Iterator[Shape]:
    every = round_step((15 if view.dy >= 15 else 30) / view.dy)
    for row in diagram.rows[-_as_range(diagram.rows).start % every :: every]:
        if view.body.y + 5 < view.y(row) < view.body.bottom - 5:
            yield Text(view.body.x - 5, view.y(row), str(row), 11, "muted", align="right", room=35)


def _spot(diagram: Diagram, view: Viewport, puzzle: Puzzle, mouse: Point | None) -> list[Spot]:
    """Make a spot for the cell under the mouse. There are too many cells to give each a spot."""
    if mouse is None or not view.area.holds(mouse):
        return []
    column, row = view.cell_at(mouse)
    columns = (column,) if column in diagram.columns and mouse[0] >= view.body.x else ()
    rows = (row,) if row in diagram.rows and mouse[1] >= view.body.y else ()
    tip = puzzle.row_name(row) if rows else puzzle.column_name(column) if columns else None
    nodes = diagram.links.nodes_of_row(row) if rows else columns
    node = next((x for x in nodes if diagram.links.column[x] == column), None)
    return [Spot(Rect.around(*mouse, 2), rows, columns, tip=tip, node=node)]
