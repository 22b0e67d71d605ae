"""The fast solver, which gives answers at once. The search that is shown is `explorer.dlx`.

This file chooses the algorithm for the rules of a cover. docs/solver.md describes each.
"""

from collections.abc import Iterator

from explorer.dlx.rules import Rules
from explorer.solver.bitsets import Bitsets
from explorer.solver.exact.covers import count_exact_covers, exact_covers
from explorer.solver.minimum.all_covers import count_minimum_covers, minimum_covers
from explorer.solver.minimum.one_cover import minimum_cover
from explorer.solver.progress import OutOfTime, Progress

__all__ = [
    "Bitsets",
    "OutOfTime",
    "Progress",
    "all_covers",
    "count_covers",
    "exact_covers",
    "one_cover",
]


def one_cover(
    rules: Rules, matrix: Bitsets, progress: Progress | None = None
) -> tuple[int, ...] | None:
    """Return the rising row numbers of one cover that the rules ask for, or None."""
    if rules.rows_clash:
        return next(exact_covers(matrix, progress), None)
    return minimum_cover(matrix, progress)


def all_covers(
    rules: Rules, matrix: Bitsets, progress: Progress | None = None
) -> Iterator[tuple[int, ...]]:
    """Yield each cover that the rules ask for, as soon as it is found."""
    list_covers = exact_covers if rules.rows_clash else minimum_covers
    return list_covers(matrix, progress)


def count_covers(rules: Rules, matrix: Bitsets, progress: Progress | None = None) -> int:
    """Count the covers that `all_covers` would yield, without listing them."""
    count = count_exact_covers if rules.rows_clash else count_minimum_covers
    return count(matrix, progress)
