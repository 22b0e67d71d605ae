"""Soft stripes behind the rows and columns that this step, or the pointer, is about."""

from collections.abc import Iterator
from functools import lru_cache

from explorer.puzzles.marks import Marks
from explorer.session.camera import DETAIL_ZOOM
from explorer.shapes import Box, Rect
from explorer.views.panels.links.positions import Stage


def column_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.witnesses, marks.objection_colour)
    return colours | {marks.column: "focus", marks.stuck: "error"}


def header_colours(marks: Marks) -> dict[int | None, str]:
    """A marked column has no band, but its header shows it."""
    colours: dict[int | None, str] = dict.fromkeys(marks.marked, "link")
    return colours | dict.fromkeys(marks.just_marked, "prune") | column_colours(marks)


def row_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.path, marks.path_colour)
    colours |= dict.fromkeys(marks.reach, "focus")
    return colours | {marks.dropped_row: marks.objection_colour, marks.rival_row: "focus"}


def column_bands(stage: Stage) -> Iterator[Box]:
    ruler, bounds = stage.grid.columns, stage.grid.bounds
    width, radius = _thickness(stage, ruler.pitch, stage.grid.sizes.header * 1.45)
    lit = dict.fromkeys(stage.marks.lit_columns, "hover")
    for column, colour in (column_colours(stage.marks) | lit).items():
        if column and column in stage.columns:
            band = Rect(ruler.place(column) - width / 2, bounds.y, width, bounds.h)
            yield from _band(stage, band, colour, radius)


def row_bands(stage: Stage) -> Iterator[Box]:
    ruler, bounds = stage.grid.rows, stage.grid.bounds
    height, radius = _thickness(stage, ruler.pitch, 38 * stage.grid.sizes.zoom)
    lit = dict.fromkeys(stage.marks.lit_rows, "hover")
    for row, colour in (row_colours(stage.marks) | lit).items():
        if row and row in stage.rows:
            band = Rect(bounds.x, ruler.place(row) - height / 2, bounds.w, height)
            yield from _band(stage, band, colour, radius)


def _band(stage: Stage, band: Rect, colour: str, radius: float) -> Iterator[Box]:
    """A projector washes a pale colour out, so there a highlight has an edge."""
    yield from stripe(band, f"{colour}_soft", radius)
    if stage.projected and colour == "hover" and radius:
        yield Box(band.inset(1), None, colour, radius, 1.5)


@lru_cache(maxsize=256)
def stripe(band: Rect, colour: str, radius: float) -> list[Box]:
    """A plain rectangle between two round ends, so that its length costs nothing."""
    if not radius or abs(band.w - band.h) < 4 * radius:
        return [Box(band, colour, radius=radius)]
    side = min(band.w, band.h)
    ends = Rect(band.x, band.y, side, side), Rect(band.right - side, band.bottom - side, side, side)
    middle = band.inset(radius, 0) if band.w > band.h else band.inset(0, radius)
    return [*(Box(end, colour, radius=radius) for end in ends), Box(middle, colour)]


def _thickness(stage: Stage, pitch: float, most: float) -> tuple[float, float]:
    """Of a band, and the radius of its corners."""
    zoom = stage.grid.sizes.zoom
    if zoom < DETAIL_ZOOM and not stage.grid.folded:
        return max(pitch, 2), 0
    return round(min(pitch, most)), 8 * zoom
