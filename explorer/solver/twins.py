"""Recognising that a branch of an exact-cover search is an earlier one under other names.

A symmetric puzzle makes the search do the same work several times, once for each mirror image.
The solver sees only a matrix, so it renames each branch's columns by the part that they play.
If two branches then have the very same rows, they have matching covers. A poor renaming can
miss a twin, but it cannot make one up.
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

Shape = tuple[int, tuple[int, ...]]  # the required columns and the sorted rows, renamed


class Twin(NamedTuple):
    solutions: int
    rows_used: int  # the rows that are in some cover


class Twins:
    def __init__(self, columns_of: Sequence[int], required: int, progress: Progress) -> None:
        self._columns_of = columns_of
        self._columns = cache(lambda row: members(columns_of[row]))
        self._required = required
        self._progress = progress
        self._walked: dict[Shape, tuple[int, list[int]]] = {}
        self._heights: set[int] = set()
        self._room = _MOST_REMEMBERED_ROWS

    def add(self, row: int, live: int, nodes: int, solutions: int, rows_used: int) -> None:
        """Remember the branch that takes `row`, if it cost more than recognising it would."""
        if live.bit_count() + 100 < nodes / 2 and self._room > 0:
            shape, order = self._rename(row, live)
            places = [place for place, each in enumerate(order) if rows_used >> each & 1]
            self._walked[shape] = solutions, places
            self._heights.add(len(order))
            self._room -= len(order)

    def find(self, row: int, live: int) -> Twin | None:
        """What an earlier branch says of the one that takes `row` and leaves the `live` rows."""
        if live.bit_count() not in self._heights:
            return None
        shape, order = self._rename(row, live)
        if shape not in self._walked:
            return None
        solutions, places = self._walked[shape]
        return Twin(solutions, bitset_of([order[place] for place in places]))

    def first_of_each(self, branches: dict[int, int]) -> list[int]:
        """For each branch, a row and what it leaves live, the row of the first of its twins."""
        if not 1 < len(branches) <= _MOST_COMPARED:
            return list(branches)
        first: dict[Shape, int] = {}
        return [first.setdefault(self._rename(row, live)[0], row) for row, live in branches.items()]

    def _rename(self, taken: int, live: int) -> tuple[Shape, list[int]]:
        """The branch's shape, and which of its rows stands at each place of the shape."""
        progress = self._progress
        numbers = members(live)
        rows = [self._columns(row) for row in ticking(numbers, progress)]
        required = members(self._required & ~self._columns_of[taken])
        colour = {column: 0 for row in rows for column in row} | dict.fromkeys(required, 1)

        _refine(rows, colour, progress)
        for _ in range(_MOST_TIE_BREAKS):
            tied = [shade for shade, count in Counter(colour.values()).items() if count > 1]
            if not tied:
                break
            shade = min(tied)
            colour[next(column for column in colour if colour[column] == shade)] += 1
            _refine(rows, colour, progress)

        bits = {c: 1 << place for place, c in enumerate(sorted(colour, key=colour.__getitem__))}
        renamed = [sum(map(bits.__getitem__, row)) for row in ticking(rows, progress)]
        order = [number for _, number in sorted(zip(renamed, numbers, strict=True))]
        return (sum(map(bits.__getitem__, required)), tuple(sorted(renamed))), order


def _refine(rows: list[list[int]], colour: dict[int, int], progress: Progress) -> None:
    """Mix into each column's colour those of its rows, while that tells more columns apart."""
    shades = 0
    while shades < (shades := len(set(colour.values()))) < len(colour):
        before = colour.copy().__getitem__
        for row in ticking(rows, progress):
            mixed = hash((sum(map(before, row)), len(row))) ** 2 % 1_000_003
            for column in row:
                colour[column] += mixed
