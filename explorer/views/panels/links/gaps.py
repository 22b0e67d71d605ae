"""The strips that stand for folded columns and rows, each with a count of them."""

from collections.abc import Iterator
from functools import lru_cache

from explorer.shapes import Box, Point, Rect, Shape, Spot, Text
from explorer.views.panels.links.fold_layout import COLUMN_GAP, GUTTER, HEADERS, ROW_GAP
from explorer.views.panels.links.grid import Grid
from explorer.views.panels.links.nodes import text_size
from explorer.views.panels.links.viewport import Viewport
from explorer.words import phrase


@lru_cache(maxsize=4)
def strips(grid: Grid) -> list[Shape]:
    return [Box(rect, "cell", "border") for _, rect in (*_of_columns(grid), *_of_rows(grid))]


@lru_cache(maxsize=4)
def counts(grid: Grid) -> list[Shape]:
    z, shapes = grid.sizes.zoom, list[Shape]()
    size, y = text_size(11, z), grid.rows.place(0) - 9 * z
    for gap, rect in _of_columns(grid):
        if len(gap) >= 100 and gap.start > max(grid.columns.shown, default=0):
            # The root's wrapping pointers turn here, so a long count needs a background.
            shapes.append(Box(Rect(rect.right, y - size / 2 - 1, 7 * z, size + 2), "panel"))
        shapes.append(Text(rect.centre[0], y, f"+{len(gap)}", size, "muted", align="centre"))
    for gap, rect in _of_rows(grid):
        rows = phrase("links.rows", count=len(gap))
        shapes.append(Text(rect.x + 4, rect.centre[1], rows, size, "muted"))
    return shapes


def gap_spots(grid: Grid, view: Viewport, mouse: Point) -> Iterator[Spot]:
    """Make the count under the mouse clickable, to unfold the matrix there.

    Only that count gets a spot, so that the Tab key does not have to pass through all of them.
    """
    z, (across, down) = grid.sizes.zoom, view.span
    column, row = view.camera.x + across / 2, view.camera.y + down / 2
    for gap, rect in _of_columns(grid):
        if (top := rect.split_top(36 * z)[0].inset(-5, 0)).holds(mouse):
            tip = phrase("links.gap", lines=phrase("links.columns", count=len(gap)))
            yield Spot(top, command=view.centred_on(gap[len(gap) // 2], row), tip=tip)
    for gap, rect in _of_rows(grid):
        if (left := rect.split_left(GUTTER * z)[0]).holds(mouse):
            tip = phrase("links.gap", lines=phrase("links.rows", count=len(gap)))
            yield Spot(left, command=view.centred_on(column, gap[len(gap) // 2]), tip=tip)


def _of_columns(grid: Grid) -> Iterator[tuple[range, Rect]]:
    z, bottom = grid.sizes.zoom, grid.bounds.bottom
    width, top = round((COLUMN_GAP - 2) * z), grid.bounds.y + round((HEADERS - 40) * z)
    for gap in grid.columns.gaps:
        yield gap, Rect(grid.columns.place(gap.start) - width // 2, top, width, bottom - top)


def _of_rows(grid: Grid) -> Iterator[tuple[range, Rect]]:
    height, bounds = round((ROW_GAP - 1) * grid.sizes.zoom), grid.bounds
    for gap in grid.rows.gaps:
        yield gap, Rect(bounds.x, grid.rows.place(gap.start) - height // 2, bounds.w, height)
