"""The links close up: every node in view, with its four pointers."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from explorer.dlx.links import ROOT
from explorer.puzzles.puzzle import Puzzle
from explorer.session.commands import WAYS
from explorer.shapes import Box, Font, Layer, Rect, Shape, Spot, Text
from explorer.views.panels.links import gaps, nodes
from explorer.views.panels.links.arrows import Arrows, Drawn
from explorer.views.panels.links.bands import column_bands, column_colours, row_bands
from explorer.views.panels.links.labels import labels_of
from explorer.views.panels.links.nodes import Look, text_size
from explorer.views.panels.links.stage import Stage
from explorer.views.panels.links.viewport import Viewport
from explorer.views.style import Style
from explorer.words import phrase

_MOST_KEPT = 6  # past this many unlinked nodes, the dashed arrows of a cover would be a tangle


class _Pointers(NamedTuple):
    down: list[Shape]
    across: list[Shape]
    heading: list[Shape]  # among the headers


def folded(stage: Stage, puzzle: Puzzle, style: Style, name: str, sliding: bool) -> list[Shape]:
    """While the lines slide to a new fold, a plain thread stands for each list's arrows."""
    grid = stage.grid
    pointers = _threads(stage) if sliding else _pointers(stage)
    shapes = [
        *gaps.strips(grid),
        *column_bands(stage),
        *row_bands(stage),
        *_row_spots(stage),
        *pointers.down,
        *pointers.across,
        *pointers.heading,
        *_nodes(stage),
        *_headers(stage, puzzle),
        *gaps.counts(grid),
        *(text for row in stage.rows for text in _stacked_label(stage, puzzle, row)),
        *_ways(stage, style),
    ]
    return [Layer(f"{name} folded", grid.limits, None, shapes)]


def unfolded(stage: Stage, view: Viewport, puzzle: Puzzle, style: Style, name: str) -> list[Shape]:
    """Three parts: the body scrolls both ways, the row labels and the headers one way each."""
    top, below = view.area.split_top(view.body.y - view.area.y)
    gutter = below.split_left(view.body.x - view.area.x)[0]
    columns, rows = [*column_bands(stage)], [*row_bands(stage), *_row_spots(stage)]
    (down, across, heading), ways = _pointers(stage), [*_ways(stage, style)]
    body = [*columns, *rows, *down, *across, *_nodes(stage), *ways]
    labels = [text for row in stage.rows for text in _label(stage, view, puzzle, row)]
    heading += _headers(stage, puzzle)
    if not view.camera.y:  # the columns' arrows reach up to the headers
        heading = [*down, *heading, *ways]
    return [
        Layer(f"{name} body", view.body, None, body, (view.x0, view.y0)),
        Layer(f"{name} rows", gutter, None, [*rows, *labels], (view.rest[0], view.y0)),
        Layer(f"{name} headers", top, None, [*columns, *heading], (view.x0, view.rest[1])),
    ]


def _pointers(stage: Stage) -> _Pointers:
    if stage.built:
        return _Pointers([], [], [])
    links, in_column = stage.links, {column: [column] for column in stage.columns}
    for x in stage.nodes:
        in_column[links.column[x]].append(x)
    recent = _recently_unlinked(stage)
    across, down = Arrows(stage, "row", recent), Arrows(stage, "column", recent)
    return _Pointers(
        _bold_last([down.along(column, in_view) for column, in_view in in_column.items()]),
        _bold_last([across.along(row, stage.in_view(row)) for row in stage.rows]),
        _bold_last([across.along(0, [ROOT, *stage.columns])]),
    )


def _bold_last(lists: list[Drawn]) -> list[Shape]:
    return [shape for kind in zip(*lists, strict=True) for shapes in kind for shape in shapes]


def _recently_unlinked(stage: Stage) -> set[int]:
    """Those that the current cover has taken out show the pointers that they keep."""
    links, covering = stage.links, stage.marks.column
    recent = {
        x
        for x in (*stage.columns, *stage.nodes)
        if (links.unlinked[x] == "row" and links.column[x] == covering)
        or (links.unlinked[x] == "column" and covering in links.problem.rows[links.row[x] - 1])
    }
    return recent if len(recent) <= _MOST_KEPT else recent & {covering}


def _threads(stage: Stage) -> _Pointers:
    columns, rows, bounds = stage.grid.columns, stage.grid.rows, stage.grid.bounds
    left, top = columns.place(0) + 30 * stage.grid.sizes.zoom, rows.place(0)
    down = [Rect(columns.place(c), top, 1, bounds.bottom - top) for c in stage.columns]
    across = [Rect(left, rows.place(r), bounds.right - left, 1) for r in (0, *stage.rows)]
    return _Pointers([Box(r, "faint") for r in down], [Box(r, "faint") for r in across], [])


def _look(stage: Stage, x: int, colour: str | None = None) -> Look:
    selected = x == stage.selected
    if x == stage.actor or x in stage.wrong:
        return Look("focus" if x == stage.actor else stage.wrong_colour, True, selected)
    if stage.links.row[x] in stage.path:
        return Look(stage.marks.path_colour, False, selected)
    return Look(colour or ("node" if stage.is_live(x) else "faint"), False, selected)


def _nodes(stage: Stage) -> list[Shape]:
    links, shapes = stage.links, list[Shape]()
    for x in stage.nodes:
        pin, look = stage.pin(x), _look(stage, x)
        dancing = x == stage.actor
        shapes += nodes.one(pin, look.colour) if stage.built else nodes.node(pin, look, dancing)
        shapes.append(Spot(pin.reach, (links.row[x],), (links.column[x],), node=x))
    return shapes


def _headers(stage: Stage, puzzle: Puzzle) -> list[Shape]:
    links, marks, cut = stage.links, stage.marks, labels_of(puzzle).cut
    colours, shapes = column_colours(marks), list[Shape]()
    if not stage.built:
        pin = stage.pin(ROOT)
        shapes += [*nodes.root(pin, stage.selected == ROOT), Spot(pin.box, node=ROOT)]
    for x in stage.columns:
        pin, look = stage.pin(x), _look(stage, x, colours.get(x))
        if x in marks.witnesses or x == marks.stuck:
            shapes.append(Box(pin.box.inset(-3), None, look.colour, 9 * pin.zoom, 1.5, True))
        secondary = x in links.problem.secondary and not links.unlinked[x]
        size = None if stage.built else links.size[x]
        shapes += nodes.header(pin, look, secondary, cut(puzzle.column_label(x)), size)
        shapes.append(Spot(pin.reach, columns=(x,), node=x, tip=puzzle.column_name(x)))
    return shapes


def _ways(stage: Stage, style: Style) -> Iterator[Shape]:
    """A tag on each of the selected node's neighbours, with the pointer that leads to it."""
    if stage.selected is None or stage.built:
        return
    ways = defaultdict[int, list[str]](list)
    for way, x in zip(WAYS, stage.links.pointers(stage.selected), strict=True):
        if stage.selected != ROOT or way in ("left", "right"):
            ways[x].append(style.say(phrase(f"window.way.{way}")))
    for x, names in ways.items():
        box, words, limits = stage.pin(x).box, " • ".join(names), stage.grid.bounds
        width = round(style.width(words, 12, "bold")) + 8
        tag = Rect.around(box.centre[0], box.y - 7, width, 15)
        if stage.links.row[x] != stage.links.row[stage.selected]:  # beside the column's arrows
            tag = tag._replace(
                x=box.centre[0] + 7, y=box.bottom - 4 if x < stage.selected else tag.y + 3
            )
        tag = tag._replace(x=max(min(tag.x, limits.right - width), limits.x))
        yield Box(tag, "hover_soft", "hover", 5)
        yield Text(tag.centre[0], tag.centre[1] - 1, words, 12, "hover", "bold", "centre")


def _row_spots(stage: Stage) -> Iterator[Spot]:
    rows, bounds = stage.grid.rows, stage.grid.bounds
    for row in stage.rows:
        yield Spot(Rect(bounds.x, rows.place(row) - rows.pitch / 2, bounds.w, rows.pitch), (row,))


def _label_style(stage: Stage, row: int) -> tuple[str, Font]:
    marks = stage.marks
    if row in (marks.rival_row, marks.dropped_row) and row not in stage.path:
        return "focus" if row == marks.rival_row else "prune", "bold"
    return (marks.path_colour, "bold") if row in stage.path else ("muted", "regular")


def _stacked_label(stage: Stage, puzzle: Puzzle, row: int) -> Iterator[Text]:
    grid, words, (colour, _) = stage.grid, puzzle.row_label(row), _label_style(stage, row)
    x, y, size = grid.bounds.x + 4, grid.rows.place(row), text_size(11.5, grid.sizes.zoom)
    if words:
        yield Text(x, y + size * 0.56, words, size, colour)
        y -= size * 0.56
    yield Text(x, y, str(row), size, "ink" if colour == "muted" else colour, "bold")


def _label(stage: Stage, view: Viewport, puzzle: Puzzle, row: int) -> Iterator[Text]:
    size, gap, (colour, font) = text_size(13, view.zoom), 6 * view.zoom, _label_style(stage, row)
    x, y = stage.grid.bounds.x + len(str(view.rows)) * size * 0.58 + gap, row * view.dy
    yield Text(x, y, str(row), size, colour, font, "right")
    if words := puzzle.row_label(row):
        room = view.dx / 2 - view.pad - x - gap
        yield Text(x + gap, y, words, text_size(12, view.zoom), colour, room=room)
