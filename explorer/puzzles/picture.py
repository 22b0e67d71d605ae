"""What the pictures of the puzzles share: the marks to show, and a grid to show them on."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from explorer.shapes import Box, Layer, Rect, Shape, Spot

Cell = tuple[int, int]  # row and column, from 0


class Marks(NamedTuple):
    """The state of the search, in rows and columns. Each mark has one colour in every puzzle."""

    path: tuple[int, ...] = ()  # rows chosen, oldest first: "path"; the last is the boldest
    solved: bool = False  # the path is a whole cover: "solution" in place of "path"
    best: tuple[int, ...] = ()  # the best minimum cover so far: a dashed "solution" outline
    covered: frozenset[int] = frozenset()  # columns that are out of the header list
    live_rows: frozenset[int] | None = None  # rows still in the matrix; None for all of them
    column: int | None = None  # the column this step is about: "focus"
    witnesses: tuple[int, ...] = ()  # ringed in "prune"
    stuck: int | None = None  # a column with no row left: ringed in "error"
    dropped_row: int | None = None  # dashed in "prune", beside its rival in "focus"
    rival_row: int | None = None
    lit_rows: frozenset[int] = frozenset()  # pointed at in some panel: "hover"
    lit_columns: frozenset[int] = frozenset()
    pointer: Hashable | None = None  # the cell under the mouse
    cursor: Hashable | None = None  # the cell that the keyboard is on
    arriving: float = 1  # how far the last row of the path has faded in, from 0 to 1
    set_aside: frozenset[int] = frozenset()  # columns dropped but not yet covered: faded
    thumbnail: bool = False  # only the solution: no labels, trays or spots

    @property
    def path_colour(self) -> str:
        return "solution" if self.solved else "path"

    @property
    def newest(self) -> int | None:
        """The row to show boldest."""
        return self.path[-1] if self.path and not self.solved else None

    def on_columns(self) -> Iterator["Mark"]:
        """The columns to point out, the most important last."""
        yield from (Mark(column, "hover") for column in self.lit_columns)
        yield from (Mark(column, "prune", dashed=True) for column in self.witnesses)
        if self.column and self.column != self.stuck:
            yield Mark(self.column, "focus")
        if self.stuck:
            yield Mark(self.stuck, "error", dashed=True)

    def on_rows(self) -> Iterator["Mark"]:
        """The rows to point out beside the path, the most important last."""
        yield from (Mark(row, "solution", dashed=True) for row in self.best)
        if self.rival_row:
            yield Mark(self.rival_row, "focus")
        if self.dropped_row:
            yield Mark(self.dropped_row, "prune", dashed=True)
        yield from (Mark(row, "hover") for row in self.lit_rows)


class Mark(NamedTuple):
    """How to point out one row or column."""

    number: int
    colour: str
    dashed: bool = False

    def frame(self, rect: Rect, radius: float) -> list[Shape]:
        """A tinted frame. The best cover stays on show for long, so it has no tint."""
        line = Box(rect, None, self.colour, radius, 2 if radius > 3 else 1.5, self.dashed)
        tint = Box(rect, self.colour, radius=radius, alpha=0.13)
        return [line] if self.colour == "solution" else [tint, line]


class Grid(NamedTuple):
    """Square cells, as large as fit, in the middle of an area."""

    x: float
    y: float
    side: float

    @classmethod
    def fit(cls, area: Rect, rows: int, columns: int, largest: float = 96) -> "Grid":
        side = min(area.w / max(columns, 1), area.h / max(rows, 1), largest)
        if side > 12:
            side = int(side)  # whole points keep the gaps even
        x, y = area.centre
        return cls(round(x - side * columns / 2), round(y - side * rows / 2), side)

    def rect(self, cell: Cell, rows: int = 1, columns: int = 1) -> Rect:
        side = self.side
        return Rect(self.x + cell[1] * side, self.y + cell[0] * side, columns * side, rows * side)

    def pointers(self, marks: Marks) -> Iterator[Shape]:
        """The cells that the mouse and the keyboard are on."""
        for cell, colour, width in (marks.pointer, "hover", 1.5), (marks.cursor, "focus", 2.5):
            if isinstance(cell, tuple):
                yield Box(self.rect(cell), None, colour, self.side / 7, width)

    def squares(self, rows: int, columns: int) -> tuple[Shape, ...]:
        """An empty board, with a Spot on each cell."""
        return _squares(self, rows, columns)


@lru_cache(maxsize=4)
def _squares(grid: Grid, rows: int, columns: int) -> tuple[Shape, ...]:
    cells = [*product(range(rows), range(columns))]
    gap = 1 if grid.side > 16 else 0.5
    boxes = [Box(grid.rect(cell).inset(gap), "cell", radius=grid.side / 7) for cell in cells]
    spots = [Spot(grid.rect(cell), cell=cell) for cell in cells]
    return (Layer("squares", grid.rect((0, 0), rows, columns), "panel", (*boxes, *spots)),)


def ring(rect: Rect, colour: str) -> list[Shape]:
    """The dashed ring round a witness or a stuck column."""
    radius = min(rect.w, rect.h) / 2
    width = min(max(radius / 9, 1.2), 3)
    return [
        Box(rect, fill=colour, radius=radius, alpha=0.16),
        Box(rect, stroke=colour, radius=radius, width=width, dashed=True),
    ]


def letters(number: int) -> str:
    """A, B, … Z, AA, AB, … for 1, 2, …"""
    rest, last = divmod(number - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


def drawn(height: int, width: int, characters: Mapping[Cell, str], gap: str = " ") -> str:
    """A board as text, with a dot in every other cell."""
    rows = (gap.join(characters.get((r, c), ".") for c in range(width)) for r in range(height))
    return "\n".join(rows)
