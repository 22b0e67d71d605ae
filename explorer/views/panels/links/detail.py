"""The links close up: every node in view, with its four pointers."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache

from explorer.dlx.links import ROOT
from explorer.puzzles.puzzle import Puzzle
from explorer.session.commands import WAYS
from explorer.shapes import Box, Font, Layer, Rect, Shape, Spot, Text
from explorer.views.panels.links import gaps
from explorer.views.panels.links.bands import column_bands, row_bands
from explorer.views.panels.links.fold_sizes import GUTTER
from explorer.views.panels.links.grid import Grid
from explorer.views.panels.links.lists import Lists
from explorer.views.panels.links.nodes import badge, ring, text_size, zero
from explorer.views.panels.links.positions import Stage
from explorer.views.panels.links.viewport import Viewport
from explorer.views.text.style import Style
from explorer.words import phrase

_TAG = 15  # high


def folded(stage: Stage, puzzle: Puzzle, style: Style, name: str, wired: float) -> list[Shape]:
    grid, lists, rows = stage.grid, Lists(stage, puzzle, wired), (0, *stage.rows)
    shapes: list[Shape] = [
        *gaps.strips(grid),
        *column_bands(stage),
        *row_bands(stage),
        *_row_spots(grid),
        *lists.arrows("column", stage.columns),
        *lists.arrows("row", rows),
        *_zeros(stage),
        *lists.nodes(rows),
        *_pointed(stage),
    ]
    for row in stage.rows:  # while the lines slide, the smaller labels would run into one another
        words = puzzle.row_label(row) if wired else ""
        if stage.projected and not _has_room_for(words, grid, style):
            words = ""
        shapes += _stacked_label(grid, row, words, _label_style(stage, row)[0])
    if wired:
        shapes += [*(() if stage.asking else gaps.counts(grid)), *_ways(stage, style)]
    return [Layer(f"{name} folded", grid.limits, None, shapes)]


def unfolded(stage: Stage, view: Viewport, puzzle: Puzzle, style: Style, name: str) -> list[Shape]:
    """Three parts: the body scrolls both ways, the row labels and the headers one way each."""
    top, below = view.area.split_top(view.body.y - view.area.y)
    gutter = below.split_left(view.body.x - view.area.x)[0]
    lists, columns, ways = Lists(stage, puzzle), [*column_bands(stage)], [*_ways(stage, style)]
    rows: list[Shape] = [*row_bands(stage), *_row_spots(stage.grid)]
    down, across = lists.arrows("column", stage.columns), lists.arrows("row", stage.rows)
    body = [*columns, *rows, *down, *across, *lists.nodes(stage.rows), *ways, *_pointed(stage)]
    labels = [text for row in stage.rows for text in _label(stage, view, puzzle, row)]
    heading = lists.arrows("row", [0]) + lists.nodes([0])
    if stage.pointed is not None and stage.links.is_header(stage.pointed):
        heading += _pointed(stage)
    if not view.camera.y:  # the columns' arrows reach up to the headers
        heading = [*down, *heading, *ways]
    return [
        Layer(f"{name} body", view.body, None, body, (view.x0, view.y0)),
        Layer(f"{name} rows", gutter, None, [*rows, *labels], (view.rest[0], view.y0)),
        Layer(f"{name} headers", top, None, [*columns, *heading], (view.x0, view.rest[1])),
    ]


def _pointed(stage: Stage) -> list[Shape]:
    """A node that is folded away is ringed at its place in the gap."""
    nodes = {stage.pointed, *stage.marks.lit_nodes} if not stage.built else set()
    return [ring(stage.pin(x)) for x in nodes if x is not None and x < len(stage.links.column)]


def _zeros(stage: Stage) -> Iterator[Text]:
    """From afar, a table with blanks in it does not look like a matrix."""
    grid, links = stage.grid, stage.links
    for row in stage.rows if stage.built and stage.projected else ():
        ones = {links.column[x] for x in stage.in_view(row)}
        places = (grid.columns.place(column) for column in stage.columns if column not in ones)
        yield from (zero(x, grid.rows.place(row), grid.sizes.zoom) for x in places)


def _has_room_for(label: str, grid: Grid, style: Style) -> bool:
    """Under a row's number."""
    zoom, size = grid.sizes.zoom, text_size(11.5, grid.sizes.zoom)
    return grid.rows.pitch >= 2.3 * size and style.width(label, size) <= (GUTTER + 4) * zoom


def _ways(stage: Stage, style: Style) -> Iterator[Shape]:
    """A tag on each of the selected node's neighbours, with the pointer that leads to it."""
    if stage.selected is None or stage.built:
        return
    ways = defaultdict[int, list[str]](list)
    for way, x in zip(WAYS, stage.links.pointers(stage.selected), strict=True):
        if stage.selected != ROOT or way in ("left", "right"):
            ways[x].append(style.say(phrase(f"window.way.{way}")))
    taken = [stage.pin(x).box.inset(-3 * (x == stage.selected)) for x in _in_sight(stage, ways)]
    if stage.actor is not None:
        taken.append(badge(stage.pin(stage.actor)))
    for x, names in ways.items():
        words = " • ".join(names)
        places = _tag_places(stage, x, round(style.width(words, 12, "bold")) + 8)
        tag = min(places, key=lambda place: sum(_overlap(place, rect) for rect in taken))
        taken.append(tag)
        yield Box(tag, "hover_soft", "hover", 5)
        yield Text(tag.centre[0], tag.centre[1] - 1, words, 12, "hover", "bold", "centre")


def _in_sight(stage: Stage, neighbours: Collection[int]) -> set[int]:
    """The nodes that a tag on one of these could hide."""
    rows, heights = (0, *stage.rows), [stage.pin(x).home[1] for x in neighbours]
    near = (r for r in rows if any(abs(stage.grid.rows.place(r) - y) < 50 for y in heights))
    return {*neighbours, *(x for row in near for x in stage.in_view(row))}


def _tag_places(stage: Stage, x: int, width: int) -> Iterator[Rect]:
    """Round a neighbour, best first: above it, and clear of the arrow that leads there."""
    assert stage.selected is not None
    box, limits = stage.pin(x).box.inset(-3 * (x == stage.selected)), stage.grid.bounds
    outwards = [box.x - 4, box.right + 4 - width][:: 1 if x >= stage.selected else -1]
    aside = [box.centre[0] - 6 - width, box.centre[0] + 6]
    in_row = stage.links.row[x] in (0, stage.links.row[stage.selected])
    lefts = outwards + aside if in_row else aside + outwards
    corners = [(left, top) for left in lefts for top in (box.y - _TAG, box.bottom)]
    corners += [(left, box.centre[1] - _TAG / 2) for left in (box.right + 2, box.x - 2 - width)]
    for left, top in corners:
        yield Rect(max(min(left, limits.right - width), limits.x), top, width, _TAG)


def _overlap(a: Rect, b: Rect) -> float:
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return max(across, 0) * max(down, 0)


@lru_cache(maxsize=4)
def _row_spots(grid: Grid) -> list[Spot]:
    rows, (x, _, w, _) = grid.rows, grid.bounds
    return [Spot(Rect(x, rows.place(r) - rows.pitch / 2, w, rows.pitch), (r,)) for r in rows.shown]


def _label_style(stage: Stage, row: int) -> tuple[str, Font]:
    marks = stage.marks
    if row in stage.reach:
        return "focus", "bold"
    if row in (marks.rival_row, marks.dropped_row) and row not in stage.path:
        return "focus" if row == marks.rival_row else marks.objection_colour, "bold"
    return (marks.path_colour, "bold") if row in stage.path else ("muted", "regular")


@lru_cache(maxsize=64)
def _stacked_label(grid: Grid, row: int, words: str, colour: str) -> list[Text]:
    x, y, size = grid.bounds.x + 4, grid.rows.place(row), text_size(11.5, grid.sizes.zoom)
    number = Text(x, y, str(row), size, "ink" if colour == "muted" else colour, "bold")
    if not words:
        return [number]
    room = (GUTTER + 4) * grid.sizes.zoom
    return [
        number._replace(y=y - size * 0.56),
        Text(x, y + size * 0.56, words, size, colour, room=room),
    ]


def _label(stage: Stage, view: Viewport, puzzle: Puzzle, row: int) -> Iterator[Text]:
    size, gap, (colour, font) = text_size(13, view.zoom), 6 * view.zoom, _label_style(stage, row)
    x, y = stage.grid.bounds.x + len(str(view.rows)) * size * 0.58 + gap, row * view.dy
    yield Text(x, y, str(row), size, colour, font, "right")
    if words := puzzle.row_label(row):
        room = view.dx / 2 - view.pad - x - gap
        yield Text(x + gap, y, words, text_size(12, view.zoom), colour, room=room)
