"""A small map of the whole matrix, with a frame round the part in view."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from explorer.dlx.links import Links
from explorer.shapes import Bitmap, Box, Point, Rect, Shape, Spot
from explorer.views.panels.links.bands import column_colours
from explorer.views.panels.links.diagram import Diagram
from explorer.views.panels.links.viewport import Viewport
from explorer.words import phrase

_MOST_ONES = 4000  # With more ones than this, rows are skipped at even intervals.


def minimap(diagram: Diagram, view: Viewport, rect: Rect, pointer: Point | None) -> Iterator[Shape]:
    links, area = diagram.links, rect.inset(5, 3)
    dx, dy = area.w / view.columns, area.h / view.rows
    yield Box(rect, "cell", radius=6)
    yield _ones(diagram.fresh, area)
    lit = dict.fromkeys(diagram.marks.lit_columns, "hover")
    for column, colour in (column_colours(diagram.marks) | lit).items():
        if column:
            yield Box(Rect(round(area.x + (column - 0.5) * dx) - 1, area.y, 2, area.h), colour)
    if columns := diagram.columns:
        rows = diagram.rows or (1,)
        x, y = area.x + (columns[0] - 1) * dx, area.y + (rows[0] - 1) * dy
        w, h = (columns[-1] - columns[0] + 1) * dx, (rows[-1] - rows[0] + 1) * dy
        yield from _frame(Rect(*map(round, (x, y, w, h))).inset(-2))
    if active := diagram.active:
        x, y = area.x + (links.column[active] - 0.5) * dx, area.y + links.row[active] * dy
        yield Box(Rect.around(round(x), round(y), 7), "focus", "panel", 3.5)
    if pointer and rect.holds(pointer):
        there = view.centred_on((pointer[0] - area.x) / dx, (pointer[1] - area.y) / dy)
        yield Spot(rect, command=there, tip=phrase("links.map"))


def _frame(rect: Rect) -> Iterator[Box]:
    """Draw a frame as four bars, which need no cached image for each new size."""
    x, y, w, h = rect
    sides = (x, y, w, 1), (x, y + h - 1, w, 1), (x, y, 1, h), (x + w - 1, y, 1, h)
    return (Box(Rect(*side), "focus") for side in sides)


@lru_cache(maxsize=2)
def _ones(links: Links, area: Rect) -> Bitmap:
    columns, rows = max(links.problem.columns, 1), max(len(links.problem.rows), 1)
    wide, tall = max(min(columns, int(area.w)), 1), max(min(rows, int(area.h)), 1)
    cells, stride = bytearray(wide * tall), ceil(len(links.column) / _MOST_ONES)
    for index in range(0, len(links.problem.rows), stride):
        start = index * tall // rows * wide
        for column in links.problem.rows[index]:
            cells[start + (column - 1) * wide // columns] = 1
    return Bitmap(area, wide, bytes(cells), ("cell", "faint"), see_through=True)
