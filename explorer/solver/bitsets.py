"""A cover problem as integers: one bit for each column."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from explorer.dlx.problem import Problem
from explorer.solver.bits import LazyBitsets, bitset_of, members
from explorer.solver.progress import Progress, ticking

# A bitset pays for its zeros too. Past this many cells, a matrix is kept as lists of its ones.
MOST_CELLS = 50_000_000


class Bitsets(NamedTuple):
    """Row r (from 1) is `rows[r - 1]`. A bit outside `required` is a secondary column.

    Bits need not be consecutive, so a board can use its own cells as bits.
    """

    rows: Sequence[int]
    required: int

    @classmethod
    def of(cls, problem: Problem) -> "Bitsets":
        """Column c becomes bit c."""
        rows = LazyBitsets(problem.rows)
        fits = len(rows) * problem.columns <= MOST_CELLS
        return cls(list(map(bitset_of, problem.rows)) if fits else rows, bitset_of(problem.primary))

    def after(self, chosen: Iterable[int]) -> "Bitsets":
        """What a minimum cover still has to do once these rows are in it."""
        required = self.required
        for row in chosen:
            required &= ~self.rows[row - 1]
        return Bitsets(self.rows, required)

    def width(self) -> int:
        """One more than the highest bit in use."""
        if isinstance(self.rows, LazyBitsets):
            widest = max(map(max, filter(None, self.rows.lists)), default=-1) + 1
        else:
            widest = max(self.rows, default=0).bit_length()
        return max(widest, self.required.bit_length())

    def column_lists(self, progress: Progress) -> Sequence[Sequence[int]]:
        """Each row as the rising positions of its ones."""
        if isinstance(self.rows, LazyBitsets):
            return self.rows.lists
        listed = lru_cache(1024)(members)  # equal rows share one list
        return list(map(listed, ticking(self.rows, progress)))
