"""Algorithm X on plain lists, for a matrix too large for the bitset search.

It is several times slower for each node, but its memory is linear in the number of ones,
however deep the solution.
"""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from explorer.solver.bits import members
from explorer.solver.bitsets import Bitsets
from explorer.solver.exact.bitset_search import MEMO_BYTES
from explorer.solver.lists import transpose_lists
from explorer.solver.progress import Progress, ticking

_MANY, _CLOSED = 254, 255  # These stand for a column's size, where it has to fit in a byte.
_MOST_MEMO_COLUMNS = 10_000  # Past this, a bitset of filled columns costs too much at each node.


class _Node(NamedTuple):
    """A node on the path from the root, with the rows that it has yet to try."""

    depth: int
    untried: list[int]
    share: float  # The part of the whole tree that lies below each branch.
    filled: int
    solutions_before: int


def search_lists(matrix: Bitsets, progress: Progress, listing: bool) -> Iterator[tuple[int, ...]]:
    """Count the exact covers in `progress.solutions`. If `listing`, also yield each of them."""
    state, width = _State(matrix, progress), matrix.width()
    # This is the memo of the bitset search: the covers that follow each set of filled columns.
    covers_after: dict[int, int] = {}
    remembering = width <= _MOST_MEMO_COLUMNS
    stack: list[_Node] = []
    share, filled = 1.0, 0
    while True:
        progress.tick()
        rows = [] if filled in covers_after else state.fewest_rows()
        if rows and len(rows) == 1 and not remembering:
            state.take(rows[0])  # A forced row needs no node, and a cover may have a million.
            continue
        untried = rows[::-1] if rows else []
        share /= len(untried) or 1
        stack.append(_Node(len(state.chosen), untried, share, filled, progress.solutions))
        if not rows:
            progress.share = min(1.0, progress.share + share)
            progress.solutions += 1 if rows is None else covers_after.get(filled, 0)
            if rows is None and listing:
                yield tuple(sorted([row + 1 for row in state.chosen]))

        while stack and not stack[-1].untried:
            node = stack.pop()
            found = progress.solutions - node.solutions_before
            if remembering and not (found and listing):
                if len(covers_after) * (100 + width // 8) > MEMO_BYTES:
                    covers_after.clear()
                covers_after[node.filled] = found
        if not stack:
            return
        node = stack[-1]
        row, share = node.untried.pop(), node.share
        filled = node.filled | matrix.rows[row] if remembering else 0
        if filled not in covers_after:
            for _ in ticking(range(len(state.chosen) - node.depth), progress):
                state.put_back()
            state.take(row)


class _State:
    """The matrix at the present node. Unlike a node of the bitset search, it has to be undone."""

    def __init__(self, matrix: Bitsets, progress: Progress) -> None:
        self._progress = progress
        self.chosen: list[int] = []
        self._rows = matrix.column_lists(progress)
        self._rows_of = transpose_lists(self._rows, matrix.width(), progress)
        self._live = bytearray([True]) * len(self._rows)
        self._size = list(map(len, self._rows_of))
        self._removed: list[int] = []
        self._marks = array("l")  # For each depth, how many rows had been removed before it.
        # The sizes are also kept as bytes, because `find` scans those at the speed of C.
        self._small_size = bytearray([_CLOSED]) * len(self._size)
        for column in ticking(members(matrix.required), progress):
            self._small_size[column] = min(self._size[column], _MANY)
        self._size_at_root = bytes(self._small_size)
        self._open_columns = matrix.required.bit_count()
        self._first_open = array("l", [0])  # For each depth, no column before this one is open.
        self._dead_end = 0 in self._small_size

    def fewest_rows(self) -> list[int] | None:
        """Return the live rows of the leftmost open column with fewest, or None if none is open."""
        if not self._open_columns:
            return None
        if self._dead_end:
            return []
        sizes, start = self._small_size, self._first_open[-1]
        while sizes[start] == _CLOSED:
            start += 1
        self._first_open[-1] = start
        for size in range(1, _MANY):
            if (column := sizes.find(size, start)) >= 0:
                break
        else:
            open_columns = (c for c in range(start, len(sizes)) if sizes[c] == _MANY)
            column = min(open_columns, key=self._size.__getitem__)
        return [row for row in self._rows_of[column] if self._live[row]]

    def take(self, row: int) -> None:
        """Choose a row: close its columns, and remove every row that has one of them."""
        live, sizes = self._live, self._small_size
        self.chosen.append(row)
        removed = []
        for column in self._rows[row]:
            if sizes[column] != _CLOSED:
                self._open_columns -= 1
            sizes[column] = _CLOSED
            for other in self._rows_of[column]:
                if live[other]:
                    live[other] = False
                    removed.append(other)
        self._resize(removed, -1)
        self._marks.append(len(self._removed))
        self._removed += removed
        self._first_open.append(self._first_open[-1])

    def put_back(self) -> None:
        """Undo the last `take`."""
        row = self.chosen.pop()
        self._first_open.pop()
        mark = self._marks.pop()
        removed = self._removed[mark:]
        del self._removed[mark:]
        for other in removed:
            self._live[other] = True
        self._resize(removed, +1)
        for column in self._rows[row]:
            if self._size_at_root[column] != _CLOSED:
                self._open_columns += 1
                self._small_size[column] = min(self._size[column], _MANY)

    def _resize(self, rows: list[int], change: int) -> None:
        """Add `change` to the size of each column, once for each of these rows that has it."""
        size, small_size = self._size, self._small_size
        self._dead_end = False
        for row in rows if len(rows) < 100 else ticking(rows, self._progress):
            for column in self._rows[row]:
                size[column] = now = size[column] + change
                if small_size[column] != _CLOSED:
                    small_size[column] = now if now < _MANY else _MANY
                    if not now:
                        self._dead_end = True
