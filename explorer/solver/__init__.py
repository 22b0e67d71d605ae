"""The fast solver, which gives answers at once. The search that is shown is `explorer.dlx`.

docs/solver.md describes how it works.
"""

from explorer.solver.bitsets import Bitsets
from explorer.solver.by_rules import all_covers, count_covers, one_cover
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
    "count_exact_covers",
    "count_minimum_covers",
    "exact_covers",
    "minimum_cover",
    "minimum_covers",
    "one_cover",
]
