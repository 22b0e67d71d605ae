"""Place n queens on an n × n board so that no two attack each other."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.reading import LARGEST_SIDE, Source
from explorer.puzzles.drawing import Cell, Grid, drawn
from explorer.puzzles.marks import Mark, Marks
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.shapes import Bitmap, Box, Icon, Layer, Line, Rect, Shape, Spot, Text
from explorer.words import Phrase, phrase

# The lines of the board, in the order of the matrix's columns, and the letter of each kind.
# They are called ranks and files, as in chess, to keep "row" and "column" for the matrix.
_KINDS = {"rank": "r", "file": "f", "rising": "/", "falling": "\\"}


@dataclass(frozen=True)
class Queens(Puzzle):
    name = "queens"
    default_cover = "exact"

    standing: tuple[int, ...]  # for each rank, the file of a queen placed beforehand, or 0

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        for line in source.body():
            n, *standing = [source.number(line.number, word) for word in line.words()] or [0]
            if not 1 <= n <= LARGEST_SIDE:
                raise source.error(line.number, "queens_limit", number=n, most=LARGEST_SIDE)
            if len(standing) not in (0, n):
                raise source.error(line.number, "queens_count", count=len(standing), expected=n)
            if max(standing, default=0) > n:
                raise source.error(line.number, "no_such_column", number=max(standing), most=n)
            yield cls(tuple(standing or [0] * n))

    def text(self) -> str:
        return " ".join(map(str, (self.n, *self.standing) if self.given else (self.n,))) + "\n"

    def answer(self, rows: Sequence[int]) -> str:
        return " ".join(str(c + 1) for _, c in sorted(self.squares[row - 1] for row in rows))

    def show(self, rows: Sequence[int]) -> str:
        return drawn(self.n, self.n, {self.squares[row - 1]: "Q" for row in rows})

    def details(self, rows: Sequence[int]) -> dict[str, object]:
        return {"queens": [[r + 1, c + 1] for r, c in (self.squares[row - 1] for row in rows)]}

    @property
    def n(self) -> int:
        return len(self.standing)

    @cached_property
    def given(self) -> list[Cell]:
        return [(r, file - 1) for r, file in enumerate(self.standing) if file]

    @cached_property
    def squares(self) -> list[Cell]:
        """The rows of the matrix: the squares that no queen placed beforehand attacks.

        Such a queen's own square is then the only row of its rank, unless two of them clash.
        """
        attacked = self._attacked(self.given)
        return [
            square for square in product(range(self.n), range(self.n)) if square not in attacked
        ]

    @cached_property
    def _row_of(self) -> dict[Cell, int]:
        return {square: row for row, square in enumerate(self.squares, 1)}

    def _attacked(self, queens: Sequence[Cell]) -> set[Cell]:
        return set().union(*(_reach(self.n, queen) for queen in queens))

    def build_problem(self) -> Problem:
        n, columns = self.n, 6 * self.n - 2
        rows = (_lines_through(n, square) for square in self.squares)
        return Problem(columns, rows, secondary=range(2 * n + 1, columns + 1))

    def _line(self, column: int) -> tuple[str, int]:
        """The kind of line that a column stands for, and its number among those."""
        n = self.n
        starts = zip(_KINDS, (0, n, 2 * n, 4 * n - 1), strict=True)
        return [(kind, column - start) for kind, start in starts if column > start][-1]

    def column_label(self, column: int) -> str:
        kind, number = self._line(column)
        return f"{_KINDS[kind]}{number}"

    def row_label(self, row: int) -> str:
        r, c = self.squares[row - 1]
        return f"({r + 1},{c + 1})"

    def column_name(self, column: int) -> Phrase:
        kind, number = self._line(column)
        return phrase(f"queens.{kind}", number=number)

    def row_name(self, row: int) -> Phrase:
        return phrase("queens.row", square=self.row_label(row))

    def summary(self) -> Phrase:
        return self.say(
            "summary_given" if self.given else "summary", n=self.n, given=len(self.given)
        )

    @cached_property
    def warning(self) -> Phrase | None:
        return None if all(queen in self._row_of for queen in self.given) else self.say("clash")

    def draw(self, area: Rect, marks: Marks) -> list[Shape]:
        margin = 0 if marks.thumbnail else min(max(min(area.w, area.h) / 22, 18), 30)
        inner = Rect(area.x + margin, area.y + margin, area.w - margin, area.h - margin)
        grid = Grid.fit(inner, self.n, self.n, largest=150)
        if marks.thumbnail:
            return [_chequers(grid, self.n), *self._draw_queens(grid, marks)]
        shapes: list[Shape] = [_board(self, grid, margin), *self._draw_attacks(grid, marks)]
        for mark in marks.on_columns():
            shapes += self._draw_line(grid, mark)
        for mark in marks.on_rows():
            shapes += mark.frame(grid.rect(self.squares[mark.number - 1]).inset(1), grid.side / 7)
        return [*shapes, *self._draw_queens(grid, marks), *grid.pointers(marks)]

    def _draw_attacks(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        """A dot on each square that is out of the question; the newest queen's are in colour."""
        queens = [*self.given, *(self.squares[row - 1] for row in marks.path)]
        newest = _reach(self.n, queens[-1]) if marks.newest else frozenset()
        out = set() if marks.solved else self._attacked(queens)
        if marks.live_rows is not None and self.n <= 20 and not marks.solved:
            out.update(s for s, row in self._row_of.items() if row not in marks.live_rows)
        out.difference_update(queens)
        if self.n > 20:  # too many for dots
            yield _chequers(grid, self.n, shaded=out)
            out &= newest
        for square in out:
            yield _dot(grid, square, "path" if square in newest else "faint")

    def _draw_line(self, grid: Grid, mark: Mark) -> Iterator[Shape]:
        kind, _ = self._line(mark.number)
        squares = _lines(self.n)[mark.number]
        if kind in ("rank", "file"):
            size = (1, self.n) if kind == "rank" else (self.n, 1)
            yield from mark.frame(grid.rect(squares[0], *size), grid.side / 7)
            return
        for rect in map(grid.rect, squares):
            ys = (rect.bottom, rect.y) if kind == "rising" else (rect.y, rect.bottom)
            yield Box(rect, mark.colour, alpha=0.2)
            yield Line(((rect.x, ys[0]), (rect.right, ys[1])), mark.colour, 2, dashed=True)

    def _draw_queens(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        side = grid.side
        for square in self.given:
            clashes = square not in self._row_of
            fill, colour = ("error_soft", "error") if clashes else ("panel", "node")
            yield Box(grid.rect(square).inset(side * 0.05), fill, colour, side / 2, 1.5)
            yield Icon(grid.rect(square).inset(side * 0.18), "queen", colour)
        for row in marks.path:
            square, newest = self.squares[row - 1], row == marks.newest
            rect, shown = grid.rect(square), marks.arriving if newest else 1
            if newest:
                yield Box(rect.inset(1), "path_soft", "path", side / 7, 2, alpha=shown)
            if side < 10:  # too small for a crown
                yield Box(rect, marks.path_colour, radius=side / 2)
                continue
            inset = side * (0.18 if square in self.given else 0.1 if side > 20 else 0)
            rect = rect.inset(inset)._replace(y=rect.y + inset - (1 - shown) * side * 0.3)
            yield Icon(rect, "queen", marks.path_colour, alpha=shown)

    def settings(self) -> list[Setting]:
        label, choices = self.say("count", count=self.n), range(1, LARGEST_SIDE + 1)
        return [Setting("n", self.say("board"), label, self.n, choices)]

    def with_setting(self, name: str, value: int) -> Self:
        standing = (*self.standing, *[0] * value)[:value]
        return type(self)(tuple(file if file <= value else 0 for file in standing))

    def pressed(self, cell: Hashable) -> Self:
        r, c = cast(Cell, cell)
        file = 0 if self.standing[r] == c + 1 else c + 1
        return type(self)((*self.standing[:r], file, *self.standing[r + 1 :]))

    def cleared(self) -> Self:
        return type(self)((0,) * self.n)

    def row_at(self, cell: Hashable) -> int | None:
        return self._row_of.get(cast(Cell, cell))


def _lines_through(n: int, square: Cell) -> tuple[int, int, int, int]:
    """The columns of a square's rank, file, rising diagonal and falling diagonal."""
    r, c = square
    return 1 + r, 1 + n + c, 1 + 2 * n + r + c, 5 * n - 1 + c - r


@lru_cache(maxsize=4)
def _lines(n: int) -> dict[int, list[Cell]]:
    """The squares that each column stands for."""
    lines: dict[int, list[Cell]] = {}
    for r, c in product(range(n), repeat=2):
        for column in _lines_through(n, (r, c)):
            lines.setdefault(column, []).append((r, c))
    return lines


@lru_cache(maxsize=256)
def _reach(n: int, queen: Cell) -> frozenset[Cell]:
    lines = (_lines(n)[column] for column in _lines_through(n, queen))
    return frozenset(square for line in lines for square in line if square != queen)


@lru_cache(maxsize=1024)
def _dot(grid: Grid, square: Cell, colour: str) -> Box:
    size = max(round(grid.side / 6), 4)
    return Box(Rect.around(*grid.rect(square).centre, size), colour, radius=size / 2)


def _chequers(grid: Grid, n: int, shaded: Iterable[Cell] = ()) -> Bitmap:
    cells = bytearray(b"".join((b"\0\1" * n)[r % 2 : r % 2 + n] for r in range(n)))
    for r, c in shaded:
        cells[r * n + c] = 2
    return Bitmap(grid.rect((0, 0), n, n), n, bytes(cells), ("cell", "border", "path_soft"))


@lru_cache(maxsize=4)
def _board(queens: Queens, grid: Grid, margin: float) -> Layer:
    """The squares, with the ranks and files numbered along two sides."""
    n = queens.n
    board = grid.rect((0, 0), n, n)
    shapes: list[Shape] = [_chequers(grid, n), Box(board, None, "border")]
    for i in range(n):
        rank = grid.rect((i, 0))._replace(x=board.x - margin, w=margin)
        file = grid.rect((0, i))._replace(y=board.y - margin, h=margin)
        for rect, column in (rank, i + 1), (file, n + i + 1):
            shapes.append(Spot(rect, columns=(column,)))
            if grid.side >= 16 or i % 5 == 4:
                shapes.append(Text(*rect.centre, str(i + 1), margin * 0.6, "muted", align="centre"))
    for r, c in product(range(n), repeat=2):
        row = queens.row_at((r, c))
        rows = (row,) if row else ()
        shapes.append(Spot(grid.rect((r, c)), rows, _lines_through(n, (r, c)), (r, c)))
    whole = Rect(board.x - margin, board.y - margin, board.w + margin, board.h + margin)
    return Layer("chessboard", whole, "panel", tuple(shapes))
