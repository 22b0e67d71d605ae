"""How large a depth-first search will turn out to be, judged from its path.

Each row that a node of the path has still to try is expected to cost what its finished siblings
did. Knuth's estimator, the product of the branching along the path, is out by many powers of ten
here, because nearly every sibling of a long path is pruned at once.
"""

from statistics import fmean

from explorer.replay.counts import Count
from explorer.replay.record import Record

LEAST_NODES = 500  # before that, the path says next to nothing
# Under a bound, the first subtree has no good cover to prune with, so it dwarfs the later ones.
# This share of it was the best fit on painted boards.
_LATER_SHARE = 0.05


def estimate_nodes(record: Record, minimum: bool) -> float | None:
    visited = record.counts[Count.NODE]
    if not record.depth_first or visited < LEAST_NODES:
        return None
    return visited + (_left_of_minimum(record) if minimum else _left_of_exact(record))


def _left_of_exact(record: Record) -> float:
    """Siblings are alike, so the subtree under way counts as one more sample of them."""
    place, size, left = record.place, record.place.node.size, 0.0
    while above := place.above:
        place, node = above, above.node
        finished = [child.size for child in node.children]
        each = fmean([*finished, size + left]) if finished else size
        left += max(node.choices - len(finished) - 1, 0) * each
        size += node.size
    return left


def _left_of_minimum(record: Record) -> float:
    """A subtree that improved on the best is no guide: its siblings face the better bound."""
    place, size, left = record.place, record.place.node.size, 0.0
    while above := place.above:
        place, node = above, above.node
        if record.best and node.used + (node.needed or 0) >= len(record.best):
            each = 1.0
        elif fruitless := [child.size for child in node.children if not child.solutions]:
            each = fmean(fruitless)
        else:
            each = max(size * _LATER_SHARE, 1)
        left += max(node.choices - len(node.children) - 1, 0) * each
        size += node.size
    return left
