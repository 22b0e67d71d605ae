"""An estimate of how many nodes a depth-first search will visit.

When all covers are wanted, each row still to try should cost what its finished siblings did. When
the fewest rows are wanted, those siblings were pruned against a worse best, so the subtrees still
to come are sampled instead.
"""

from functools import lru_cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from explorer.dlx.minimum import Bounded, Plain
from explorer.replay.counts import Count
from explorer.replay.record import Record
from explorer.replay.sampling import Sampler
from explorer.replay.setup import Setup

LEAST_NODES = 500  # before that, the path says too little
# Beyond these, a sample would hold up the window.
_MOST_COLUMNS, _MOST_ROWS, _MOST_LEVELS = 1000, 2000, 120

Path = tuple[tuple[int, tuple[int, ...]], ...]


class Estimate(NamedTuple):
    nodes: float
    at_least: bool = False  # the tree may be far larger


def estimate_nodes(setup: Setup, record: Record, fewest: int = 0) -> Estimate | None:
    """Estimate the nodes of the whole search. `fewest` is a lower bound on the size of a cover."""
    visited, problem = record.counts[Count.NODE], setup.puzzle.problem
    if not record.depth_first or visited < LEAST_NODES:
        return None
    if not setup.rules.seeks_fewest:
        return Estimate(visited + _left_like_siblings(record))
    small = problem.columns <= _MOST_COLUMNS and len(problem.rows) <= _MOST_ROWS
    if small and setup.engine in (Plain, Bounded):
        sampler = _sampler(setup)
        fewest = max(fewest, sampler.witnesses(sampler.root))
        if fewest <= _MOST_LEVELS:
            passed, path = _last_milestone(record)
            nodes = max(
                passed + _nodes_to_come(sampler, path, fewest), visited + _rows_left(record)
            )
            # Until the search has a minimum, it prunes less than the sample does.
            return Estimate(nodes, at_least=len(record.best or ()) != fewest)
    return Estimate(visited + _rows_left(record), at_least=True)


@lru_cache(maxsize=4)
def _sampler(setup: Setup) -> Sampler:
    return Sampler(setup.puzzle.problem, bounded=setup.engine.has_bound)


@lru_cache(maxsize=64)
def _nodes_to_come(sampler: Sampler, path: Path, best: int) -> float:
    return sampler.nodes_to_come(path, best)


def _last_milestone(record: Record) -> tuple[int, Path]:
    """Return a recent node count and path, which change seldom so that a sample can be reused."""
    visited = record.counts[Count.NODE]
    milestone = visited - visited % (1 << visited.bit_length() - 3)
    nodes = [place.node for place in record.place.path() if place.node.number <= milestone]
    finished = [child for child in nodes[-1].children if child.number <= milestone]
    tried = [(*node.children, below) for node, below in pairwise(nodes)]
    rows = [tuple(child.row for child in children) for children in (*tried, finished)]
    passed = nodes[-1].number + sum(child.size for child in finished)
    return passed, tuple(zip((node.row for node in nodes), rows, strict=True))


def _rows_left(record: Record) -> int:
    """Count the rows that the path has still to try. Each costs a node, even if it is pruned."""
    above = record.place.path()[:-1]
    return sum(max(place.node.choices - len(place.node.children) - 1, 0) for place in above)


def _left_like_siblings(record: Record) -> float:
    """Estimate the nodes to come, if each untried row costs the mean of its tried siblings."""
    place, size, left = record.place, record.place.node.size, 0.0
    while above := place.above:
        place, node = above, above.node
        finished = [child.size for child in node.children]
        each = fmean([*finished, size + left]) if finished else size
        left += max(node.choices - len(finished) - 1, 0) * each
        size += node.size
    return left
