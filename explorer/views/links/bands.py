"""Soft stripes behind the rows and columns that this step, or the pointer, is about."""

from collections.abc import Iterator

from explorer.puzzles.picture import Marks
from explorer.shapes import Box, Rect
from explorer.views.links.stage import Stage


def column_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(marks.witnesses, "prune")
    return colours | {marks.column: "focus", marks.stuck: "error"}


def row_colours(marks: Marks) -> dict[int | None, str]:
    colours: dict[int | None, str] = dict.fromkeys(
        marks.path, "solution" if marks.solved else "path"
    )
    return colours | {marks.dropped_row: "prune", marks.rival_row: "focus"}


def column_bands(stage: Stage) -> Iterator[Box]:
    view = stage.view
    width, radius = _thickness(stage, view.dx)
    bottom = min(view.y(stage.extent[1] + 0.5), view.area.bottom + 20)
    lit = dict.fromkeys(stage.marks.lit_columns, "hover")
    for column, colour in (column_colours(stage.marks) | lit).items():
        if column and column in stage.columns:
            rect = Rect(view.x(column) - width / 2, view.area.y, width, bottom - view.area.y)
            yield Box(rect, f"{colour}_soft", radius=radius)


def row_bands(stage: Stage) -> Iterator[Box]:
    view = stage.view
    height, radius = _thickness(stage, view.dy)
    right = min(view.x(view.columns + 0.5), view.area.right + 20)
    lit = dict.fromkeys(stage.marks.lit_rows, "hover")
    for row, colour in (row_colours(stage.marks) | lit).items():
        if row and row in stage.rows:
            rect = Rect(view.left, view.y(row) - height / 2 + radius / 4, right - view.left, height)
            yield Box(rect, f"{colour}_soft", radius=radius)


def _thickness(stage: Stage, pitch: float) -> tuple[float, float]:
    """Of a band, and the radius of its corners."""
    return (pitch * 0.86, 8 * stage.view.zoom) if stage.view.detailed else (max(pitch, 2), 0)
