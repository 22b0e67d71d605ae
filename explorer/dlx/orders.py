"""The order in which a node tries the rows of its column.

Backtracking leaves the links as they were, so the next row can be worked out from the last one,
and nothing has to be remembered.
"""

from collections.abc import Callable
from typing import Literal

from explorer.dlx.links import Links, walk

Order = Literal["top-down", "bottom-up", "most-first"]
DEFAULT_ORDER: Order = "top-down"  # of `search`, and of a saved file that names none


def _next_largest(links: Links, x: int) -> int:
    header, secondary = links.column[x], links.problem.secondary

    def rank(n: int) -> tuple[int, int]:
        others = [m for m in walk(links.right, n) if links.column[m] not in secondary]
        return -len(others), n

    ranks = [rank(n) for n in walk(links.down, header)]
    if x != header:
        tried = rank(x)
        ranks = [other for other in ranks if other > tried]
    return min(ranks)[1] if ranks else header


# Each function leads round a column like a pointer: from the header, through every node, and back.
NEXT_IN_COLUMN: dict[Order, Callable[[Links, int], int]] = {
    "top-down": lambda links, x: links.down[x],
    "bottom-up": lambda links, x: links.up[x],
    "most-first": _next_largest,
}
ORDERS = tuple(NEXT_IN_COLUMN)
