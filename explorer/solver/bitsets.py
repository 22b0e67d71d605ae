"""A cover problem as integers: one bit for each column."""

from collections.abc import Sequence
from typing import NamedTuple

from explorer.dlx.problem import Problem


class Bitsets(NamedTuple):
    """Row r (from 1) is `rows[r - 1]`. A bit outside `required` is a secondary column.

    Bits need not be consecutive, so a board can use its own cells as bits.
    """

    rows: Sequence[int]
    required: int

    @classmethod
    def of(cls, problem: Problem) -> "Bitsets":
        """Column c becomes bit c."""
        rows = [sum(1 << column for column in row) for row in problem.rows]
        return cls(rows, sum(1 << column for column in problem.primary))


def members(bitset: int) -> list[int]:
    """The positions of the ones, rising."""
    found = []
    while bitset:
        top = bitset.bit_length() - 1
        found.append(top)
        bitset ^= 1 << top
    found.reverse()
    return found
