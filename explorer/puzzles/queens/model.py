"""The queens as a matrix: a column for each line of the board, a row for each square."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.grids import Cell, drawn
from explorer.formats.queens import read_queens, write_queens
from explorer.formats.tokenizer import LARGEST_SIDE, Source
from explorer.puzzles.puzzle import Puzzle, Setting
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
        return map(cls, read_queens(source))

    def text(self) -> str:
        return write_queens(self.standing)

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
        """List the rows of the matrix: the squares that no queen placed beforehand attacks.

        Such a queen's own square is then the only row of its rank, unless two of them clash.
        """
        attacked = self.attacked_by(self.given)
        return [
            square for square in product(range(self.n), range(self.n)) if square not in attacked
        ]

    @cached_property
    def row_of(self) -> dict[Cell, int]:
        return {square: row for row, square in enumerate(self.squares, 1)}

    def attacked_by(self, queens: Sequence[Cell]) -> set[Cell]:
        return set().union(*(reach(self.n, queen) for queen in queens))

    def build_problem(self) -> Problem:
        n, columns = self.n, 6 * self.n - 2
        rows = (lines_through(n, square) for square in self.squares)
        return Problem(columns, rows, secondary=range(2 * n + 1, columns + 1))

    def line_of(self, column: int) -> tuple[str, int]:
        """Return the kind of line that a column stands for, and its number among those."""
        n = self.n
        starts = zip(_KINDS, (0, n, 2 * n, 4 * n - 1), strict=True)
        return [(kind, column - start) for kind, start in starts if column > start][-1]

    def own_label(self, column: int) -> str:
        kind, number = self.line_of(column)
        return f"{_KINDS[kind]}{number}"

    def row_label(self, row: int) -> str:
        r, c = self.squares[row - 1]
        return f"({r + 1},{c + 1})"

    def column_name(self, column: int) -> Phrase:
        kind, number = self.line_of(column)
        return self.with_header_number(phrase(f"queens.{kind}", number=number), column)

    def row_name(self, row: int) -> Phrase:
        return phrase("queens.row", square=self.row_label(row))

    def summary(self) -> Phrase:
        return self.say(
            "summary_given" if self.given else "summary", n=self.n, given=len(self.given)
        )

    @cached_property
    def warning(self) -> Phrase | None:
        return None if all(queen in self.row_of for queen in self.given) else self.say("clash")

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
        return self.row_of.get(cast(Cell, cell))


def lines_through(n: int, square: Cell) -> tuple[int, int, int, int]:
    """Return the columns of a square's rank, file, rising diagonal and falling diagonal."""
    r, c = square
    return 1 + r, 1 + n + c, 1 + 2 * n + r + c, 5 * n - 1 + c - r


@lru_cache(maxsize=4)
def squares_by_line(n: int) -> dict[int, list[Cell]]:
    """Return the squares that each column stands for."""
    lines: dict[int, list[Cell]] = {}
    for r, c in product(range(n), repeat=2):
        for column in lines_through(n, (r, c)):
            lines.setdefault(column, []).append((r, c))
    return lines


@lru_cache(maxsize=256)
def reach(n: int, queen: Cell) -> frozenset[Cell]:
    lines = (squares_by_line(n)[column] for column in lines_through(n, queen))
    return frozenset(square for line in lines for square in line if square != queen)
