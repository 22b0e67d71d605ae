"""Soft stripes behind the rows and columns that this step, or the mouse, is about."""

from collections.abc import Iterator
from functools import lru_cache

from explorer.puzzles.marks import Marks
from explorer.session.explore.camera import DETAIL_ZOOM
from explorer.shapes import Box, Rect
from explorer.views.panels.links.diagram import Diagram


def column_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.witnesses, marks.objection_colour)
    return colours | {marks.column: "focus", marks.stuck: "error"}


def header_colours(marks: Marks) -> dict[int | None, str]:
    """Return the headers' colours. A column that the bound has marked gets one, but no band."""
    colours: dict[int | None, str] = dict.fromkeys(marks.marked, "link")
    return colours | dict.fromkeys(marks.just_marked, "prune") | column_colours(marks)


def row_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.path, marks.path_colour)
    colours |= dict.fromkeys(marks.reach, "focus")
    return colours | {marks.dropped_row: marks.objection_colour, marks.rival_row: "focus"}


def column_bands(diagram: Diagram) -> Iterator[Box]:
    ruler, bounds = diagram.grid.columns, diagram.grid.bounds
    width, radius = _thickness(diagram, ruler.pitch, diagram.grid.sizes.header * 1.45)
    lit = dict.fromkeys(diagram.marks.lit_columns, "hover")
    for column, colour in (column_colours(diagram.marks) | lit).items():
        if column and column in diagram.columns:
            band = Rect(ruler.place(column) - width / 2, bounds.y, width, bounds.h)
            yield from _band(diagram, band, colour, radius)


def row_bands(diagram: Diagram) -> Iterator[Box]:
    ruler, bounds = diagram.grid.rows, diagram.grid.bounds
    height, radius = _thickness(diagram, ruler.pitch, 38 * diagram.grid.sizes.zoom)
    lit = dict.fromkeys(diagram.marks.lit_rows, "hover")
    for row, colour in (row_colours(diagram.marks) | lit).items():
        if row and row in diagram.rows:
            band = Rect(bounds.x, ruler.place(row) - height / 2, bounds.w, height)
            yield from _band(diagram, band, colour, radius)


def _band(diagram: Diagram, band: Rect, colour: str, radius: float) -> Iterator[Box]:
    """Draw a band. A highlight gets an outline where pale colours wash out."""
    yield from _stripe(band, f"{colour}_soft", radius)
    if diagram.medium.high_contrast and colour == "hover" and radius:
        yield Box(band.inset(1), None, colour, radius, 1.5)


@lru_cache(maxsize=256)
def _stripe(band: Rect, colour: str, radius: float) -> list[Box]:
    """Draw a long rounded box as two ends and a plain middle, which is cheap to paint."""
    if not radius or abs(band.w - band.h) < 4 * radius:
        return [Box(band, colour, radius=radius)]
    side = min(band.w, band.h)
    ends = Rect(band.x, band.y, side, side), Rect(band.right - side, band.bottom - side, side, side)
    middle = band.inset(radius, 0) if band.w > band.h else band.inset(0, radius)
    return [*(Box(end, colour, radius=radius) for end in ends), Box(middle, colour)]


def _thickness(diagram: Diagram, pitch: float, most: float) -> tuple[float, float]:
    """Return the thickness of a band, and the radius of its corners."""
    zoom = diagram.grid.sizes.zoom
    if zoom < DETAIL_ZOOM and not diagram.grid.folded:
        return max(pitch, 2), 0
    return round(min(pitch, most)), 8 * zoom
