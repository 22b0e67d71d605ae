"""What the pictures of the puzzles share: a grid of cells, and the ring round a witness."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from explorer.formats.grids import Cell
from explorer.puzzles.marks import Marks
from explorer.shapes import Box, Layer, Line, Rect, Shape, Spot, Text

_NUMBERS_W, _NUMBERS_H = 18, 14
_TWO_DIGITS = 21  # the side of a cell that keeps 10 apart from 11


class Grid(NamedTuple):
    """Square cells, as large as fit, in the middle of an area."""

    x: float
    y: float
    side: float

    @classmethod
    def fit(cls, area: Rect, rows: int, columns: int, largest: float = 96) -> "Grid":
        side = min(area.w / max(columns, 1), area.h / max(rows, 1), largest)
        if side > 12:
            side = int(side)  # Whole points keep the gaps even.
        x, y = area.centre
        return cls(round(x - side * columns / 2), round(y - side * rows / 2), side)

    @classmethod
    def numbered(cls, area: Rect, rows: int, columns: int, largest: float = 96) -> "Grid":
        """Fit a grid, leaving room for `numbers` at the top and the left."""
        inner = Rect(
            area.x + _NUMBERS_W, area.y + _NUMBERS_H, area.w - _NUMBERS_W, area.h - _NUMBERS_H
        )
        return cls.fit(inner, rows, columns, largest)

    def rect(self, cell: Cell, rows: int = 1, columns: int = 1) -> Rect:
        side = self.side
        return Rect(self.x + cell[1] * side, self.y + cell[0] * side, columns * side, rows * side)

    def pointers(self, marks: Marks) -> Iterator[Shape]:
        """Outline the cells that the mouse and the keyboard are on."""
        for cell, colour, width in (marks.pointer, "hover", 1.5), (marks.cursor, "focus", 2.5):
            if isinstance(cell, tuple):
                yield Box(self.rect(cell), None, colour, self.side / 7, width)


@lru_cache(maxsize=4)
def squares(grid: Grid, rows: int, columns: int) -> tuple[Shape, ...]:
    """Draw an empty board, with a Spot on each cell."""
    cells = [*product(range(rows), range(columns))]
    gap = 1 if grid.side > 16 else 0.5
    boxes = [Box(grid.rect(cell).inset(gap), "cell", radius=grid.side / 7) for cell in cells]
    spots = [Spot(grid.rect(cell), cell=cell) for cell in cells]
    return (Layer("squares", grid.rect((0, 0), rows, columns), "panel", (*boxes, *spots)),)


@lru_cache(maxsize=4)
def numbers(grid: Grid, rows: int, columns: int, lettered: bool = False) -> tuple[Shape, ...]:
    """Number every row and column from 1, or every fifth where the numbers would touch.

    If `lettered`, they read r1 and c1, which cannot be taken for digits on the board.
    """
    r, c = ("r", "c") if lettered else ("", "")
    every = 1 if grid.side >= 16 else 5
    across = 5 if columns >= 10 and grid.side < _TWO_DIGITS else every
    top, left = grid.y - _NUMBERS_H / 2, grid.x - 4
    above = (
        Text(grid.x + (n - 0.5) * grid.side, top, f"{c}{n}", 12, "muted", align="centre")
        for n in range(across, columns + 1, across)
    )
    beside = (
        Text(left, grid.y + (n - 0.5) * grid.side, f"{r}{n}", 12, "muted", align="right")
        for n in range(every, rows + 1, every)
    )
    return (*above, *beside)


def ring(rect: Rect, colour: str) -> list[Shape]:
    """Draw the dashed ring round a witness or a stuck column."""
    radius = min(rect.w, rect.h) / 2
    width = min(max(radius / 9, 1.2), 3)
    return [
        Box(rect, fill=colour, radius=radius, alpha=0.16),
        Box(rect, stroke=colour, radius=radius, width=width, dashed=True),
    ]


def strike(rect: Rect) -> Line:
    """Draw the stroke through a column that a witness has marked."""
    return Line(
        ((rect.x, rect.bottom), (rect.right, rect.y)), "prune", min(max(rect.h / 12, 1.5), 3)
    )


def corner_strike(rect: Rect) -> list[Shape]:
    """Draw that stroke on a badge at the corner, so that a label stays readable."""
    size = min(max(round(rect.h * 0.32), 11), 18)
    badge = Rect.around(rect.right - 2, rect.y, size)
    return [Box(badge, "panel", "prune", size / 2, 1.5), strike(badge.inset(size * 0.18))]


@lru_cache(maxsize=1024)
def weight_badge(cell: Rect, weight: Fraction) -> list[Shape]:
    """Draw a column's weight in a proof: solid for a whole one, and hollow for a fraction."""
    text, size = str(weight), min(max(cell.h * 0.42, 12), 24)
    rect = Rect.around(
        *cell.centre, max(cell.w - 2, size * 0.56 * len(text) + 4), max(cell.h - 2, 16)
    )
    fill, ink = ("prune", "on_colour") if weight == 1 else ("prune_soft", "prune")
    return [
        Box(rect, fill, "prune", rect.h / 3, 1.5),
        Text(*rect.centre, text, size, ink, "bold", "centre"),
    ]


def name_width(text: str) -> float:
    """Estimate a name's width in bold at size 12, generously, without asking a font."""
    return sum(
        12 if c in "MWmw…" or c >= "\u2e80" else 9 if c.isupper() else 5.3 if c in "fijlrt" else 7.5
        for c in text
    )
