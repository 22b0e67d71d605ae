"""Recognise *twins*: branches of the root that are the same but for the names of their columns.

A symmetric puzzle makes the search do the same work several times, once for each mirror image.
The solver sees only a matrix, so it renames each branch's columns by how they are connected to the
others. If two branches then have the very same rows, they have matching covers. A poor renaming
can miss a twin, but it cannot make one up.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from explorer.solver.bits import bitset_of, members
from explorer.solver.progress import Progress, ticking

_MOST_TIE_BREAKS = 3
_MOST_COMPARED = 64
_MOST_REMEMBERED_ROWS = 500_000

Shape = tuple[int, tuple[int, ...]]  # The required columns and the sorted rows, renamed.


class Twin(NamedTuple):
    """What an earlier branch tells about its twin."""

    solutions: int
    rows_used: int  # The rows that are in some cover.


class Twins:
    """The branches searched so far. A branch is the row it takes, and the rows that stay live."""

    def __init__(self, columns_of: Sequence[int], required: int, progress: Progress) -> None:
        self._columns_of = columns_of
        self._columns = cache(lambda row: members(columns_of[row]))
        self._required = required
        self._progress = progress
        self._searched: dict[Shape, tuple[int, list[int]]] = {}
        self._heights: set[int] = set()
        self._room = _MOST_REMEMBERED_ROWS

    def add(self, row: int, live: int, nodes: int, solutions: int, rows_used: set[int]) -> None:
        """Remember the branch that takes `row`, if it cost more than recognising it would."""
        if live.bit_count() + 100 < nodes / 2 and self._room > 0:
            shape, order = self._rename(row, live)
            places = [place for place, each in enumerate(order) if each in rows_used]
            self._searched[shape] = solutions, places
            self._heights.add(len(order))
            self._room -= len(order)

    def find(self, row: int, live: int) -> Twin | None:
        """Return what an earlier twin tells about this branch, or None if it has no twin."""
        if live.bit_count() not in self._heights:
            return None
        shape, order = self._rename(row, live)
        if shape not in self._searched:
            return None
        solutions, places = self._searched[shape]
        return Twin(solutions, bitset_of([order[place] for place in places]))

    def first_of_each(self, branches: dict[int, int]) -> list[int]:
        """Return for each branch, given as `{row: live}`, the row of the first of its twins."""
        if not 1 < len(branches) <= _MOST_COMPARED:
            return list(branches)
        first: dict[Shape, int] = {}
        return [first.setdefault(self._rename(row, live)[0], row) for row, live in branches.items()]

    def _rename(self, taken: int, live: int) -> tuple[Shape, list[int]]:
        """Return the branch's shape, and which of its rows stands at each place of that shape."""
        progress = self._progress
        numbers = members(live)
        rows = [self._columns(row) for row in ticking(numbers, progress)]
        required = members(self._required & ~self._columns_of[taken])
        label = {column: 0 for row in rows for column in row} | dict.fromkeys(required, 1)

        _refine(rows, label, progress)
        for _ in range(_MOST_TIE_BREAKS):  # Of columns that still look alike, single one out.
            tied = [value for value, count in Counter(label.values()).items() if count > 1]
            if not tied:
                break
            lowest = min(tied)
            label[next(column for column in label if label[column] == lowest)] += 1
            _refine(rows, label, progress)

        bits = {c: 1 << place for place, c in enumerate(sorted(label, key=label.__getitem__))}
        renamed = [sum(map(bits.__getitem__, row)) for row in ticking(rows, progress)]
        order = [number for _, number in sorted(zip(renamed, numbers, strict=True))]
        return (sum(map(bits.__getitem__, required)), tuple(sorted(renamed))), order


def _refine(rows: list[list[int]], label: dict[int, int], progress: Progress) -> None:
    """Mix into each column's label those of its neighbours, while that tells more columns apart."""
    distinct = 0
    while distinct < (distinct := len(set(label.values()))) < len(label):
        before = label.copy().__getitem__
        for row in ticking(rows, progress):
            mixed = hash((sum(map(before, row)), len(row))) ** 2 % 1_000_003
            for column in row:
                label[column] += mixed
