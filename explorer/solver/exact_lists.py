"""Algorithm X on plain lists, for a matrix too large for the bitset search.

It is several times slower for each node, but its memory is linear in the number of ones,
however deep the solution. It can also let one row stand for all its copies.
"""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from explorer.solver.bits import members
from explorer.solver.bitsets import MOST_CELLS, Bitsets
from explorer.solver.lists import index_columns
from explorer.solver.progress import Progress, ticking

_MANY, _CLOSED = 254, 255
_MEMO_BYTES = 100_000_000

Numbers = Sequence[Sequence[int]]  # for each row, the rising numbers of its copies


@dataclass(slots=True)
class _Fork:
    """A level of the search that has more than one branch."""

    depth: int
    untried: list[tuple[int, int, int]]  # a heap of (number, row, which of its copies)
    share: float  # of the whole tree, below each branch
    ways: int  # the choices of copies that lead here; a listing makes them one at a time
    filled: int
    solutions_on_entry: int
    solutions_before_branch: int = 0
    branch: tuple[int, int] | None = None  # the row that is being tried, and which copy


def search_lists(
    matrix: Bitsets, progress: Progress, listing: bool = True, numbers: Numbers | None = None
) -> Iterator[tuple[int, ...]]:
    """The exact covers, in the order of Knuth's DLX. A count only adds to `progress.solutions`."""
    height, width = len(matrix.rows), matrix.width()
    copies = list(map(len, numbers)) if numbers else [1] * height
    state = _State(matrix, copies, progress)
    # What is known of each set of filled columns, if those sets are short enough to keep.
    bits = list(matrix.rows) if numbers and height * width <= MOST_CELLS else None
    covers_after: dict[int, int] = {}
    chosen = state.chosen
    cover: list[int] = []  # the numbers of the chosen rows
    forks: list[_Fork] = []
    share, ways, filled = 1.0, 1, 0
    while True:
        progress.tick()
        rows = [] if filled in covers_after else state.fewest_rows()
        if rows:
            untried = [(numbers[row][0] if numbers else row + 1, row, 0) for row in rows]
            if len(rows) == 1 and copies[rows[0]] == 1:
                state.take(rows[0])
                cover.append(untried[0][0])
                filled |= bits[rows[0]] if bits else 0
                continue
            share /= sum([copies[row] for row in rows])
            forks.append(_Fork(len(chosen), untried, share, ways, filled, progress.solutions))
        else:
            progress.share = min(1.0, progress.share + share)
            progress.solutions += ways * (1 if rows is None else covers_after.get(filled, 0))
            if rows is None and listing:
                yield tuple(sorted(cover))

        while forks:
            fork = forks[-1]
            if numbers and listing and fork.branch:
                _queue_next_copy(fork, numbers, progress)
            if fork.untried:
                break
            forks.pop()
            found = (progress.solutions - fork.solutions_on_entry) // fork.ways
            if bits and not (found and listing):
                if len(covers_after) * (100 + width // 8) > _MEMO_BYTES:
                    covers_after.clear()
                covers_after[fork.filled] = found
        else:
            return

        number, row, copy = heappop(fork.untried)
        # Another copy of the same row leaves the same problem, so the row stays taken.
        depth = fork.depth + (fork.branch is not None and fork.branch[0] == row)
        while len(chosen) > depth:
            state.put_back()
            if not len(chosen) % 128:
                progress.tick()
        if depth == fork.depth:
            state.take(row)
        cover[fork.depth :] = [number]
        fork.branch, fork.solutions_before_branch = (row, copy), progress.solutions
        times = 1 if listing else copies[row]
        share, ways = fork.share * times, fork.ways * times
        filled = fork.filled | bits[row] if bits else 0


def _queue_next_copy(fork: _Fork, numbers: Numbers, progress: Progress) -> None:
    """A branch has ended. If it held no cover, no copy of its row will."""
    assert fork.branch
    row, copy = fork.branch
    later = len(numbers[row]) - copy - 1
    if progress.solutions == fork.solutions_before_branch:
        progress.share = min(1.0, progress.share + fork.share * later)
    elif later:
        heappush(fork.untried, (numbers[row][copy + 1], row, copy + 1))


class _State:
    def __init__(self, matrix: Bitsets, copies: list[int], progress: Progress) -> None:
        self._copies, self._progress = copies, progress
        self.chosen: list[int] = []
        self._rows = matrix.column_lists(progress)
        self._rows_of = index_columns(self._rows, matrix.width(), progress)
        self._live = bytearray([True]) * len(self._rows)
        self._size = [
            sum(map(copies.__getitem__, rows)) for rows in ticking(self._rows_of, progress)
        ]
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
        self.chosen.append(row)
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

    def put_back(self) -> None:
        row = self.chosen.pop()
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
            step = change * self._copies[row]
            for column in self._rows[row]:
                size[column] = now = size[column] + step
                if rank[column] != _CLOSED:
                    rank[column] = now if now < _MANY else _MANY
                    if not now:
                        self._stuck = True
