"""Algorithm X on plain lists, for a matrix too large for the bitset search.

It is several times slower for each node, but its memory is linear in the number of ones,
however deep the solution.
"""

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
    untried: list[list[int]] = []  # for each level, with the next row last
    shares = [(0.0, 1.0)]  # for each level, where its part of the tree ends and one branch's part
    while True:
        branches = state.fewest_rows()
        if branches is None:
            progress.solutions += 1
            yield tuple(sorted([row + 1 for row in chosen]))
        untried.append(branches[::-1] if branches else [])
        part = shares[-1][1]
        shares.append((progress.share + part, part / max(1, len(untried[-1]))))
        while not untried[-1]:
            untried.pop()
            shares.pop()
            if not chosen:
                return
            state.put_back(chosen.pop())
        chosen.append(untried[-1].pop())
        end, part = shares[-1]
        progress.share = min(1.0, max(progress.share, end - part * (len(untried[-1]) + 1)))
        progress.tick()
        state.take(chosen[-1])


class _State:
    def __init__(self, matrix: Bitsets, progress: Progress) -> None:
        self._progress = progress
        self._rows = matrix.column_lists(progress)
        self._rows_of = index_columns(self._rows, matrix.width(), progress)
        self._live = bytearray([True]) * len(self._rows)
        self._size = list(map(len, self._rows_of))
        self._removed: list[list[int]] = []
        # The sizes again, as bytes, because `find` scans those at the speed of C.
        self._rank = bytearray([_CLOSED]) * len(self._size)
        for column in ticking(members(matrix.required), progress):
            self._rank[column] = min(self._size[column], _MANY)
        self._first_rank = bytes(self._rank)
        self._open = matrix.required.bit_count()
        self._start = [0]  # for each level, no column before this is open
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
            self._open -= rank[column] != _CLOSED
            rank[column] = _CLOSED
            for other in self._rows_of[column]:
                if live[other]:
                    live[other] = False
                    removed.append(other)
        self._resize(removed, -1)
        self._removed.append(removed)
        self._start.append(self._start[-1])

    def put_back(self, row: int) -> None:
        self._start.pop()
        removed = self._removed.pop()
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
        for row in ticking(rows, self._progress):
            for column in self._rows[row]:
                size[column] = now = size[column] + change
                if now <= _MANY and rank[column] != _CLOSED:
                    rank[column] = now
                    if not now:
                        self._stuck = True
