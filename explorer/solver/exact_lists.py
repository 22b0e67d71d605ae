"""Algorithm X on plain lists, for a matrix too large for the bitset search.

It is several times slower for each node, but its memory is linear in the number of ones,
however deep the solution.
"""

from array import array
from collections.abc import Iterator

from explorer.solver.bits import members
from explorer.solver.bitsets import Bitsets
from explorer.solver.lists import index_columns
from explorer.solver.progress import Progress, ticking

_MANY, _CLOSED = 254, 255


def search_lists(matrix: Bitsets, progress: Progress) -> Iterator[tuple[int, ...]]:
    """The exact covers, in the order of Knuth's DLX."""
    state = _State(matrix, progress)
    chosen: list[int] = []
    # Only a level with rows still to try gets a fork: (depth, those rows, the share of each).
    forks: list[tuple[int, list[int], float]] = []
    share = 1.0  # of the whole tree, that lies below the present node
    while True:
        progress.tick()
        branches = state.fewest_rows()
        if branches:
            share /= len(branches)
            forks.append((len(chosen), branches[::-1], share))
        else:
            progress.share = min(1.0, progress.share + share)
            if branches is None:
                progress.solutions += 1
                yield tuple(sorted([row + 1 for row in chosen]))
            if not forks:
                return
        depth, untried, share = forks[-1]
        for _ in ticking(range(len(chosen) - depth), progress):
            state.put_back(chosen.pop())
        chosen.append(untried.pop())
        if not untried:
            forks.pop()
        state.take(chosen[-1])


class _State:
    def __init__(self, matrix: Bitsets, progress: Progress) -> None:
        self._progress = progress
        self._rows = matrix.column_lists(progress)
        self._rows_of = index_columns(self._rows, matrix.width(), progress)
        self._live = bytearray([True]) * len(self._rows)
        self._size = list(map(len, self._rows_of))
        self._removed: list[int] = []
        self._marks = array("l")  # for each level, how many rows had been removed before it
        # The sizes again, as bytes, because `find` scans those at the speed of C.
        self._rank = bytearray([_CLOSED]) * len(self._size)
        for column in ticking(members(matrix.required), progress):
            self._rank[column] = min(self._size[column], _MANY)
        self._first_rank = bytes(self._rank)
        self._open = matrix.required.bit_count()
        self._start = array("l", [0])  # for each level, no column before this is open
        self._stuck = 0 in self._rank

    def fewest_rows(self) -> list[int] | None:
        """The live rows of the leftmost open column with fewest, or None if no column is open."""
        if not self._open:
            return None
        if self._stuck:
            return []
        rank, start = self._rank, self._start[-1]
        while rank[start] == _CLOSED:
            start += 1
        self._start[-1] = start
        for size in range(1, _MANY):
            if (column := rank.find(size, start)) >= 0:
                break
        else:
            open_columns = (c for c in range(start, len(rank)) if rank[c] == _MANY)
            column = min(open_columns, key=self._size.__getitem__)
        return [row for row in self._rows_of[column] if self._live[row]]

    def take(self, row: int) -> None:
        live, rank = self._live, self._rank
        removed = []
        for column in self._rows[row]:
            if rank[column] != _CLOSED:
                self._open -= 1
            rank[column] = _CLOSED
            for other in self._rows_of[column]:
                if live[other]:
                    live[other] = False
                    removed.append(other)
        self._resize(removed, -1)
        self._marks.append(len(self._removed))
        self._removed += removed
        self._start.append(self._start[-1])

    def put_back(self, row: int) -> None:
        self._start.pop()
        mark = self._marks.pop()
        removed = self._removed[mark:]
        del self._removed[mark:]
        for other in removed:
            self._live[other] = True
        self._resize(removed, +1)
        for column in self._rows[row]:
            if self._first_rank[column] != _CLOSED:
                self._open += 1
                self._rank[column] = min(self._size[column], _MANY)

    def _resize(self, rows: list[int], change: int) -> None:
        size, rank = self._size, self._rank
        self._stuck = False
        for row in rows if len(rows) < 100 else ticking(rows, self._progress):
            for column in self._rows[row]:
                size[column] = now = size[column] + change
                if now <= _MANY and rank[column] != _CLOSED:
                    rank[column] = now
                    if not now:
                        self._stuck = True
