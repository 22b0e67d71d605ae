"""Count exact covers level by level, a batch of nodes at a time.

A count need not keep Knuth's order. So nodes that have filled the same columns merge into one,
which carries the number of ways to reach it.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import islice
from operator import or_

from explorer.solver.exact.batch_step import BatchStep
from explorer.solver.progress import Progress

_BATCH_SIZE = 16_000
# Waiting nodes may take this much memory. The levels below a full one share twice as much again.
_ROOM_BYTES = 40_000_000

Level = dict[int, int]  # For each set of filled columns, the number of ways to fill just those.


def count_in_batches(
    every_row: Iterable[int], required: int, start: Level, progress: Progress
) -> None:
    """Count into `progress.solutions` the ways to complete the nodes of `start`.

    A count that an earlier attempt left there stands until this one passes it.
    """
    copies = Counter(every_row)
    width = max([required, *copies]).bit_length()
    rows = [row for row in copies if row & required]
    # Drop each row that by itself leaves some column no row, as by walling in a corner.
    rows = [rows[place] for place in BatchStep(rows, required, width, progress).viable(rows)]
    step = BatchStep(rows, required, width, progress)
    room = _ROOM_BYTES // (120 + width // 8)
    most_children = 1 + 2 * room // depth_limit(rows, required)

    unfinished = [node for node in start if required & ~node]
    solutions = sum(start.values()) - sum([start[node] for node in unfinished])
    # A level holds only nodes that have a column to fill, and a row for each such column.
    levels = [{unfinished[n]: start[unfinished[n]] for n in step.viable(unfinished)}]
    shares = [1.0]  # The part of the tree that lies below each level's nodes.
    while waiting := [depth for depth, level in enumerate(levels) if level]:
        # Finishing the top level merges most nodes. If memory is full, the deepest frees some.
        depth = waiting[-1 if sum(map(len, levels)) > room else 0]
        if depth + 1 == len(levels):
            levels.append({})
            shares.append(0.0)
        level, below = levels[depth : depth + 2]
        nodes = list(islice(reversed(level), _BATCH_SIZE))
        parents, taken = step.branches(nodes, most_children)
        share = shares[depth] * (parents[-1] + 1) / len(level)
        shares[depth] -= share
        ways = [level.popitem()[1] for _ in range(parents[-1] + 1)]

        children = list(map(or_, map(nodes.__getitem__, parents), taken))
        kept = 0
        for first in range(0, len(children), 2 * _BATCH_SIZE):
            for place in step.viable(children[first : first + 2 * _BATCH_SIZE]):
                place += first
                child, its_ways = children[place], ways[parents[place]] * copies[taken[place]]
                if child & required == required:
                    solutions += its_ways
                else:
                    below[child] = below.get(child, 0) + its_ways
                    kept += 1
        shares[depth + 1] += share * kept / len(children)
        progress.share = max(progress.share, min(1.0, 1 - sum(shares)))
        progress.solutions = max(progress.solutions, solutions)
        progress.tick()
    progress.solutions = solutions


def depth_limit(rows: Collection[int], required: int) -> int:
    """Return a number of rows that no exact cover reaches."""
    narrowest = min(filter(None, [(row & required).bit_count() for row in rows]), default=1)
    return 1 + required.bit_count() // narrowest
