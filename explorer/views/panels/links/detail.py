"""The links close up: every node in view, with its four pointers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from explorer.dlx.links import ROOT
from explorer.puzzles.drawing import ring
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Box, Layer, Rect, Shape, Spot, Text
from explorer.views.panels.links.arrows import Arrows
from explorer.views.panels.links.bands import column_bands, column_colours, row_bands
from explorer.views.panels.links.stage import Pin, Stage
from explorer.views.panels.links.viewport import Pitch
from explorer.words import Words, phrase

_MOST_KEPT_POINTERS = 12  # past this many, the dashed arrows of a cover would be a tangle

Role = Literal["actor", "wrong"] | None


def detail(stage: Stage, puzzle: Puzzle, name: str) -> list[Shape]:
    """Three parts: the body scrolls both ways, the row labels and the headers one way each."""
    view, columns, rows = stage.view, [*column_bands(stage)], [*row_bands(stage)]
    top, below = view.area.split_top(view.body.y - view.area.y)
    gutter = below.split_left(view.body.x - view.area.x)[0]
    nodes = [*stage.nodes()]
    body, heading = _pointers(stage, nodes) if not stage.built else ([], [])
    for x in nodes:
        body += _node(
            stage.pin(x), _colour(stage, x), _role(stage, x), x == stage.selected, bool(stage.built)
        )
    for x in stage.headers():
        heading += _header(stage, puzzle, x)
    row_spots = [_row_spot(row, view.dy) for row in stage.rows]
    labels = [shape for row in stage.rows for shape in _label(stage, puzzle, row)]
    return [
        Layer(
            f"{name} body",
            view.body,
            None,
            [*columns, *rows, *row_spots, *body],
            (view.x0, view.y0),
        ),
        Layer(f"{name} rows", gutter, None, [*rows, *row_spots, *labels], (view.rest[0], view.y0)),
        Layer(f"{name} headers", top, None, [*columns, *heading], (view.x0, view.rest[1])),
    ]


def _pointers(stage: Stage, nodes: list[int]) -> tuple[list[Shape], list[Shape]]:
    """The arrows among the rows, and those among the headers."""
    links, covering = stage.links, stage.marks.column
    # Of the unlinked nodes, those that the current cover has taken out show their pointers.
    recent = {
        x
        for x in nodes
        if (links.unlinked[x] == "row" and links.column[x] == covering)
        or (links.unlinked[x] == "column" and covering in links.problem.rows[links.row[x] - 1])
    }
    if len(recent) > _MOST_KEPT_POINTERS:
        recent.clear()
    around = stage.view.surroundings
    across, down = Arrows(stage, "row", around), Arrows(stage, "column", around)
    headers = Arrows(stage, "row", around._replace(y=-around.h / 2))
    heading = [arrow for x in stage.along_row(0) for arrow in headers.of(x, x == covering)]
    body = [
        a for c in stage.columns for x in stage.along_column(c) for a in down.of(x, x in recent)
    ]
    if not stage.view.camera.y:  # the columns' arrows reach up to the headers
        heading = body + heading + down.bold
    body += (a for r in stage.rows for x in stage.along_row(r) for a in across.of(x, x in recent))
    return body + down.bold + across.bold, heading + headers.bold


def _role(stage: Stage, x: int) -> Role:
    return "actor" if x == stage.actor else "wrong" if x in stage.wrong else None


def _colour(stage: Stage, x: int) -> str:
    if role := _role(stage, x):
        return "focus" if role == "actor" else stage.wrong_colour
    pin = stage.pin(x)
    if pin.row in stage.path:
        return stage.marks.path_colour
    return "node" if pin.live else "faint"


def _face(pin: Pin, colour: str, role: Role, selected: bool, radius: float) -> Iterator[Shape]:
    """Solid in its list; hollow out of it."""
    lift = sum(pin.lift.values())
    if lift > 0:
        width = max(2, 1.7 * pin.zoom) if role else 1.3
        yield Box(pin.box, "panel", colour, radius, width, dashed=not (role or pin.row))
    if lift < 1:
        yield Box(pin.box, colour, radius=radius, alpha=1 - lift)
    if selected:
        yield Box(pin.box.inset(-3), None, "hover", radius + 3, 2)


@lru_cache(maxsize=4096)
def _node(pin: Pin, colour: str, role: Role, selected: bool, as_one: bool) -> list[Shape]:
    z, box = pin.zoom, pin.box
    shapes: list[Shape] = [*_face(pin, colour, role, selected, 4.5 * z)]
    if as_one:
        one = Text(*box.centre, "1", 14 * z, _ink_on(colour), "bold", "centre")
        shapes = [Box(box.inset(-4 * z), colour, radius=6 * z), one]
    if role == "actor":
        shapes.append(
            Text(box.x - 8 * z, box.y - 9 * z, "x", 14 * z, "focus", "code-bold", "centre")
        )
    return [*shapes, Spot(box.inset(-6 * z), (pin.row,), (pin.column,), node=pin.node)]


def _header(stage: Stage, puzzle: Puzzle, x: int) -> list[Shape]:
    pin, marks, selected = stage.pin(x), stage.marks, x == stage.selected
    if x == ROOT:
        return [] if stage.built else _root(pin, selected)
    role = _role(stage, x)
    colour = (not role and column_colours(marks).get(x)) or _colour(stage, x)
    size = None if stage.built else stage.links.size[x]
    names = puzzle.column_label(x), puzzle.column_name(x)
    shapes = _column_header(
        pin,
        colour,
        role,
        selected,
        x in stage.links.problem.secondary and not stage.links.unlinked[x],
        size,
        *names,
    )
    if x in marks.witnesses or x == marks.stuck:
        return ring(Rect.around(*pin.box.centre, 50 * pin.zoom), colour) + shapes
    return shapes


def _root(pin: Pin, selected: bool) -> list[Shape]:
    box, z = pin.box, pin.zoom
    return [
        Box(box, "cell", "hover" if selected else "link", 7 * z, 1 + selected),
        Text(*box.centre, phrase("window.root"), 13 * z, "muted", align="centre", room=box.w - 3),
        Spot(box, node=ROOT),
    ]


@lru_cache(maxsize=512)
def _column_header(
    pin: Pin,
    colour: str,
    role: Role,
    selected: bool,
    secondary: bool,
    size: int | None,
    label: str,
    name: Words,
) -> list[Shape]:
    """A secondary header is round and hollow."""
    z, box, (x, y), lift = pin.zoom, pin.box, pin.box.centre, pin.lift["row"]
    shapes: list[Shape] = [*_face(pin, colour, role, selected, 7 * z)]
    if secondary:
        shapes[0] = Box(box, "panel", colour, 14 * z, 2)
    ink = _ink_on(colour)
    if lift > 0.5 or secondary:
        ink = "muted" if colour == "faint" else colour
    if size is not None and lift < 0.5:
        shapes.append(
            Text(x, y + 9 * z, str(size), max(12 * z, 9), ink, align="centre", room=box.w - 3)
        )
        y -= 8 * z
    shapes.append(Text(x, y, label, 14 * z, ink, "bold", "centre", box.w - 3))
    return [*shapes, Spot(box.inset(-3), columns=(pin.column,), node=pin.node, tip=name)]


def _ink_on(colour: str) -> str:
    return "ink" if colour == "faint" else "on_colour"


@lru_cache(maxsize=256)
def _row_spot(row: int, pitch: float) -> Spot:
    return Spot(Rect(-1e9, (row - 0.5) * pitch, 2e9, pitch), rows=(row,))


def _label(stage: Stage, puzzle: Puzzle, row: int) -> list[Shape]:
    view = stage.view
    colour = stage.marks.path_colour if row in stage.path else "muted"
    edges = view.left - view.rest[0], view.dx / 2 - view.pad
    return _row_label(row, puzzle.row_label(row), colour, len(str(view.rows)), view.pitch, *edges)


@lru_cache(maxsize=512)
def _row_label(
    row: int, words: str, colour: str, digits: int, pitch: Pitch, left: float, right: float
) -> list[Shape]:
    size, gap = max(13 * pitch.zoom, 10), 6 * pitch.zoom
    x, y = left + digits * size * 0.58 + gap, row * pitch.dy
    number = Text(x, y, str(row), size, colour, "regular" if colour == "muted" else "bold", "right")
    return (
        [number, Text(x + gap, y, words, size - 1, colour, room=right - x - gap)]
        if words
        else [number]
    )
