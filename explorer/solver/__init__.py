"""The fast engine: answers at once, on integer bitsets. `explorer.dlx` is the one to watch."""

from explorer.solver.all_minimum import count_minimum_covers, minimum_covers
from explorer.solver.bitsets import Bitsets
from explorer.solver.by_rules import all_covers, count_covers, one_cover
from explorer.solver.exact import count_exact_covers, exact_covers
from explorer.solver.minimum import minimum_cover
from explorer.solver.progress import OutOfTime, Progress

__all__ = [
    "Bitsets",
    "OutOfTime",
    "Progress",
    "all_covers",
    "count_covers",
    "count_exact_covers",
    "count_minimum_covers",
    "exact_covers",
    "minimum_cover",
    "minimum_covers",
    "one_cover",
]
