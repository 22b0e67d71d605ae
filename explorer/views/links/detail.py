"""The links close up: every node in view, with its four pointers."""

from collections.abc import Iterator
from operator import itemgetter

from explorer.dlx.links import ROOT
from explorer.puzzles.picture import ring
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Box, Layer, Rect, Shape, Spot, Text
from explorer.views.links.arrows import Arrows
from explorer.views.links.bands import column_bands, row_bands
from explorer.views.links.stage import Stage
from explorer.words import phrase

_MOST_KEPT_POINTERS = 12  # past this many, the dashed arrows of a cover would be a tangle


def detail(stage: Stage, puzzle: Puzzle, name: str) -> list[Shape]:
    view, columns, rows = stage.view, [*column_bands(stage)], [*row_bands(stage)]
    top, below = view.area.split_top(view.body.y - view.area.y)
    gutter = below.split_left(view.body.x - view.area.x)[0]
    body, heading = _pointers(stage) if not stage.built else ([], [])
    nodes = [shape for x in stage.nodes() for shape in _node(stage, x)]
    row_spots = [
        Spot(Rect(below.x, view.y(row) - view.dy / 2, below.w, view.dy), rows=(row,))
        for row in stage.rows
    ]
    headers = [shape for x in stage.headers() for shape in _header(stage, puzzle, x)]
    return [
        Layer(f"{name} body", view.body, "panel", [*columns, *rows, *row_spots, *body, *nodes]),
        Layer(f"{name} rows", gutter, "panel", [*rows, *row_spots, *_labels(stage, puzzle)]),
        Layer(f"{name} headers", top, "panel", [*columns, *heading, *headers]),
    ]


def _pointers(stage: Stage) -> tuple[list[Shape], list[Shape]]:
    """The arrows among the rows, and those among the headers."""
    links, marks = stage.links, stage.marks
    across, down = Arrows(stage, "row"), Arrows(stage, "column")
    # Of the unlinked nodes, those that the current cover has taken out show their pointers.
    recent = {
        x
        for x in stage.nodes()
        if links.unlinked[x] and marks.column in links.problem.rows[links.row[x] - 1]
        if links.unlinked[x] == "column" or links.column[x] == marks.column
    }
    if len(recent) > _MOST_KEPT_POINTERS:
        recent.clear()
    body: list[tuple[int, Shape]] = []
    heading: list[tuple[int, Shape]] = []
    for x in stage.along_row(0):
        heading += across.of(x, keeps_quiet=x != marks.column)
    for column in stage.columns:
        for x in stage.along_column(column):
            arrows = [*down.of(x, keeps_quiet=x not in recent)]
            body += arrows
            if not stage.scrolled and links.is_header(min(x, links.up[x], links.down[x])):
                heading += arrows
    for row in stage.rows:
        for x in stage.along_row(row):
            body += across.of(x, keeps_quiet=x not in recent)
    by_rank = itemgetter(0)
    return [a for _, a in sorted(body, key=by_rank)], [a for _, a in sorted(heading, key=by_rank)]


def _colour(stage: Stage, x: int) -> str:
    marks, links = stage.marks, stage.links
    if x in stage.wrong:
        return stage.wrong_colour
    if x == stage.actor:
        return "focus"
    if links.is_header(x):
        special = {marks.column: "focus", marks.stuck: "error"}
        if colour := "prune" if x in marks.witnesses else special.get(x):
            return colour
    elif links.row[x] in stage.path:
        return "solution" if marks.solved else "path"
    return "node" if stage.is_live(x) else "faint"


def _face(stage: Stage, x: int, colour: str, radius: float) -> Iterator[Shape]:
    """Solid in its list; hollow and dashed out of it."""
    box, z = stage.box(x), stage.view.zoom
    lift = stage.lift(x, "row") + stage.lift(x, "column")
    if lift > 0:
        bold = x == stage.actor or x in stage.wrong
        yield Box(box, "panel", colour, radius, max(2, 1.7 * z) if bold else 1, dashed=not bold)
    if lift < 1:
        yield Box(box, colour, radius=radius, alpha=1 - lift)
    if x == stage.selected:
        yield Box(box.inset(-3), None, "hover", radius + 3, 2)


def _node(stage: Stage, x: int) -> Iterator[Shape]:
    links, z, box = stage.links, stage.view.zoom, stage.box(x)
    colour = _colour(stage, x)
    if stage.built:
        yield Box(box.inset(-4 * z), colour, radius=6 * z)
        yield Text(
            *box.centre, "1", 14 * z, "on_colour" if colour != "faint" else "ink", "bold", "centre"
        )
    else:
        yield from _face(stage, x, colour, 4.5 * z)
    if x == stage.actor:
        yield Text(box.x - 8 * z, box.y - 9 * z, "x", 14 * z, "focus", "code-bold", "centre")
    yield Spot(box.inset(-6 * z), (links.row[x],), (links.column[x],), node=x)


def _header(stage: Stage, puzzle: Puzzle, x: int) -> Iterator[Shape]:
    links, z, box = stage.links, stage.view.zoom, stage.box(x)
    (cx, cy), colour, room = box.centre, _colour(stage, x), box.w - 3
    if x == ROOT:
        if not stage.built:
            yield Box(box, "cell", "hover" if x == stage.selected else "link", 7 * z)
            yield Text(cx, cy, phrase("window.root"), 13 * z, "muted", align="centre", room=room)
            yield Spot(box, node=x)
        return
    lift, secondary = stage.lift(x, "row"), x in links.problem.secondary
    if x in stage.marks.witnesses or x == stage.marks.stuck:
        yield from ring(Rect.around(cx, cy, 50 * z), colour)
    if secondary and not lift:
        yield Box(box, "panel", colour, 14 * z, 2)
    else:
        yield from _face(stage, x, colour, 7 * z)
    hollow = lift > 0.5 or (secondary and not lift)
    ink = (
        ("muted" if colour == "faint" else colour)
        if hollow
        else "ink"
        if colour == "faint"
        else "on_colour"
    )
    sized = not stage.built and lift < 0.5
    yield Text(cx, cy - 8 * z * sized, puzzle.column_label(x), 14 * z, ink, "bold", "centre", room)
    if sized:
        yield Text(
            cx, cy + 9 * z, str(links.size[x]), max(12 * z, 9), ink, align="centre", room=room
        )
    yield Spot(box.inset(-3), columns=(x,), node=x, tip=puzzle.column_name(x))


def _labels(stage: Stage, puzzle: Puzzle) -> Iterator[Shape]:
    view, z = stage.view, stage.view.zoom
    size = max(13 * z, 10)
    digits = len(str(view.rows)) * size * 0.58 + 6 * z
    for row in stage.rows:
        chosen = row in stage.path
        colour = ("solution" if stage.marks.solved else "path") if chosen else "muted"
        x, y = view.left + digits, view.y(row)
        yield Text(x, y, str(row), size, colour, "bold" if chosen else "regular", "right")
        if words := puzzle.row_label(row):
            yield Text(x + 6 * z, y, words, size - 1, colour, room=view.body.x - x - 6 * z)
