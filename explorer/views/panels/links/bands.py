"""Soft stripes behind the rows and columns that this step, or the pointer, is about."""

from collections.abc import Iterator
from functools import lru_cache

from explorer.puzzles.marks import Marks
from explorer.shapes import Box, Rect
from explorer.views.panels.links.stage import Stage


def column_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.witnesses, "prune")
    return colours | {marks.column: "focus", marks.stuck: "error"}


def row_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.path, marks.path_colour)
    return colours | {marks.dropped_row: "prune", marks.rival_row: "focus"}


def column_bands(stage: Stage) -> Iterator[Box]:
    """Like the nodes, bands are placed from the corner of the matrix."""
    view = stage.view
    width, radius = _thickness(stage, view.dx)
    top, bottom = view.area.y - view.rest[1], (stage.extent.rows + 0.5) * view.dy
    lit = dict.fromkeys(stage.marks.lit_columns, "hover")
    for column, colour in (column_colours(stage.marks) | lit).items():
        if column and column in stage.columns:
            band = Rect(column * view.dx - width / 2, top, width, bottom - top)
            yield from _stripe(band, f"{colour}_soft", radius)


def row_bands(stage: Stage) -> Iterator[Box]:
    view = stage.view
    height, radius = _thickness(stage, view.dy)
    left, right = view.left - view.rest[0], (view.columns + 0.5) * view.dx
    lit = dict.fromkeys(stage.marks.lit_rows, "hover")
    for row, colour in (row_colours(stage.marks) | lit).items():
        if row and row in stage.rows:
            band = Rect(left, row * view.dy - height / 2 + radius / 4, right - left, height)
            yield from _stripe(band, f"{colour}_soft", radius)


@lru_cache(maxsize=256)
def _stripe(band: Rect, colour: str, radius: float) -> list[Box]:
    """A plain rectangle between two round ends, so that its length costs nothing."""
    if not radius or abs(band.w - band.h) < 4 * radius:
        return [Box(band, colour, radius=radius)]
    side = min(band.w, band.h)
    ends = Rect(band.x, band.y, side, side), Rect(band.right - side, band.bottom - side, side, side)
    middle = band.inset(radius, 0) if band.w > band.h else band.inset(0, radius)
    return [*(Box(end, colour, radius=radius) for end in ends), Box(middle, colour)]


def _thickness(stage: Stage, pitch: float) -> tuple[float, float]:
    """Of a band, and the radius of its corners."""
    return (pitch * 0.86, 8 * stage.view.zoom) if stage.view.detailed else (max(pitch, 2), 0)
