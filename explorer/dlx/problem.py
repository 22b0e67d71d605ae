"""A cover problem: a matrix of zeros and ones, written as the columns that each row covers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

CoverKind = Literal["exact", "minimum"]


@dataclass(frozen=True, init=False)
class Problem:
    """Rows and columns are numbered from 1, so row r is `rows[r - 1]`.

    A secondary column may stay uncovered. An exact cover covers it at most once, and a
    minimum cover ignores it.
    """

    columns: int
    rows: tuple[tuple[int, ...], ...]
    secondary: frozenset[int]

    def __init__(
        self, columns: int, rows: Iterable[Iterable[int]], secondary: Iterable[int] = ()
    ) -> None:
        object.__setattr__(self, "columns", columns)
        object.__setattr__(self, "rows", tuple(tuple(sorted(set(row))) for row in rows))
        object.__setattr__(self, "secondary", frozenset(secondary))
        if columns < 0:
            raise ValueError(f"a problem cannot have {columns} columns")
        for number, row in enumerate(self.rows, 1):
            if row and not 1 <= row[0] <= row[-1] <= columns:
                raise ValueError(f"row {number} names a column outside 1..{columns}")
        if any(not 1 <= column <= columns for column in self.secondary):
            raise ValueError(f"a secondary column is outside 1..{columns}")

    @property
    def primary(self) -> list[int]:
        """The columns that have to be covered."""
        return [c for c in range(1, self.columns + 1) if c not in self.secondary]

    def covered_by(self, rows: Iterable[int]) -> set[int]:
        return {column for row in rows for column in self.rows[row - 1]}

    def without_secondary(self) -> "Problem":
        """The same numbering, with the ones in secondary columns rubbed out."""
        if not self.secondary:
            return self
        rows = ([c for c in row if c not in self.secondary] for row in self.rows)
        return Problem(self.columns, rows, self.secondary)
