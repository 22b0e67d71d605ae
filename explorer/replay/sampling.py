"""The size of subtrees that a minimum-cover search has not entered yet, from a sample of them.

This is Knuth's estimator with several probes at once: each level keeps a few nodes, and each stands
for many. No row ever leaves a minimum cover's matrix, so a node is just its live columns.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from random import Random

from explorer.dlx.problem import Problem

_MOST_NODES = 400  # in one sample, which has to take less than a frame
_LEAST_WIDTH = 4  # nodes on each level

# A sampled node is its live columns, as bits. Its weight is how many nodes it stands for.
Level = dict[int, float]


class Sampler:
    def __init__(self, problem: Problem, bounded: bool) -> None:
        self.bounded = bounded
        self.root = sum(1 << column for column in problem.primary)
        self.rows = [0, *(sum(1 << c for c in row) & self.root for row in problem.rows)]
        self.rows_of: dict[int, list[int]] = {column: [] for column in problem.primary}
        for number, row in enumerate(problem.without_secondary().rows, 1):
            for column in row:
                self.rows_of[column].append(number)
        self._apart = [0] * (problem.columns + 1)  # the columns that share no row with each
        by_size = defaultdict[int, int](int)
        for column, rows in self.rows_of.items():
            self._apart[column] = ~reduce(or_, (self.rows[row] for row in rows), 1 << column)
            by_size[len(rows)] |= 1 << column
        self._smallest_first = [by_size[size] for size in sorted(by_size)]

    def witnesses(self, live: int) -> int:
        count, apart = 0, self._apart
        while live:
            live &= apart[(live & -live).bit_length() - 1]
            count += 1
        return count

    def branches(self, live: int) -> list[int]:
        """Return the rows of the leftmost column with the fewest rows."""
        tied = next((live & columns for columns in self._smallest_first if live & columns), 0)
        return self.rows_of[(tied & -tied).bit_length() - 1] if tied else []

    def nodes_to_come(self, path: Sequence[tuple[int, Iterable[int]]], best: int) -> float:
        """Estimate the nodes still to come, if the best cover stays at `best` rows.

        Each node of the path, from the root, is given as its row and the rows that it has tried.
        """
        random, width = Random(0), max(_MOST_NODES // max(best, 1), _LEAST_WIDTH)
        total, on_path = 0.0, self.root
        level: Level = {}
        for used in range(max(best, len(path))):
            below = defaultdict[int, float](float)
            for live, weight in self._unpruned(level, best - used, width, random):
                for row in self.branches(live):
                    below[live & ~self.rows[row]] += weight
            if used < len(path):
                taken, tried = path[used]
                on_path &= ~self.rows[taken]
                for row in sorted({*self.branches(on_path)} - {*tried}):
                    below[on_path & ~self.rows[row]] += 1
            total, level = total + sum(below.values()), below
        return total

    def _unpruned(
        self, level: Level, allowed: int, width: int, random: Random
    ) -> Iterator[tuple[int, float]]:
        """Sample each bound's nodes apart, since a few with low bounds hold most of the tree."""
        alike = defaultdict[int, Level](dict)
        for live, weight in level.items():
            if (needed := self.witnesses(live) if self.bounded else 0) < allowed:
                alike[needed][live] = weight
        for group in alike.values():
            yield from _thinned(group, max(width // len(alike), 1), random).items()


def _thinned(level: Level, count: int, random: Random) -> Level:
    """Spread the same total weight over `count` nodes, picked evenly by their live columns."""
    if len(level) <= count:
        return level
    step = sum(level.values()) / count
    kept, passed = defaultdict[int, float](float), random.random() * step
    for live in sorted(level, key=int.bit_count):
        picks, passed = divmod(passed + level[live], step)
        if picks:
            kept[live] += picks * step
    return kept
