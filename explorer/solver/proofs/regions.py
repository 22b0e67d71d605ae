"""Shrink a problem to the columns worth weighing, in regions that share no row."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from explorer.solver.lists import Lists, index_columns, split_lists
from explorer.solver.progress import ticking
from explorer.solver.proofs.effort import Effort


class Region(NamedTuple):
    """A matrix as lists of its ones. Its own rows and columns count from 0."""

    numbers: Sequence[int]  # what the problem calls each column
    rows: Lists
    rows_of: Lists

    @property
    def ones(self) -> int:
        return sum(map(len, self.rows))

    @property
    def pass_work(self) -> int:
        """The effort of going over it once, as rounding does."""
        return 3 * self.ones + 100 * len(self.numbers)

    @property
    def cells(self) -> int:
        return len(self.rows) * len(self.rows_of)


def shrink(whole: Region, effort: Effort) -> tuple[list[int], list[Region]]:
    """The numbers of the columns that are left with no rival, and the regions, smallest first.

    Two rules apply in turn. Neither lowers the best total, whatever the denominator.

    1. Drop a column that is in every row of another column. The other can carry its weight.
    2. Drop a row whose columns all lie in another row. It never collects more than that one.
    """
    columns, rows = _Side(whole.rows_of), _Side(whole.rows)
    while effort and (columns.suspects or rows.suspects):
        while effort and columns.suspects:
            for other in columns.containing(columns.next_suspect(), rows, effort):
                columns.drop(other, rows)
        while effort and rows.suspects:
            row = rows.next_suspect()
            if rows.containing(row, columns, effort):
                rows.drop(row, columns)

    progress = effort.progress
    columns_of, rows_of = rows.remaining(columns, effort), columns.remaining(rows, effort)
    alone, regions = [], []
    for its_rows, its_columns in split_lists(columns_of, rows_of, progress):
        numbers = [whole.numbers[column] for column in its_columns]
        if len(numbers) == 1:
            alone += numbers
            continue
        place = {column: index for index, column in enumerate(its_columns)}
        lists = [[place[c] for c in columns_of[row]] for row in ticking(its_rows, progress)]
        regions.append(Region(numbers, lists, index_columns(lists, len(numbers), progress)))
    return alone, sorted(regions, key=lambda region: region.cells)


class _Side:
    """The rows or the columns. Both rules ask the same question, each of its own side."""

    def __init__(self, lists: Lists) -> None:
        self.lists = lists
        self.alive = bytearray(map(bool, lists))
        self.suspects = deque(sorted(range(len(lists)), key=lambda line: len(lists[line])))
        self._waiting = bytearray([True]) * len(lists)

    def next_suspect(self) -> int:
        line = self.suspects.popleft()
        self._waiting[line] = False
        return line

    def suspect(self, lines: Iterable[int]) -> None:
        for line in lines:
            if self.alive[line] and not self._waiting[line]:
                self._waiting[line] = True
                self.suspects.append(line)

    def drop(self, line: int, across: "_Side") -> None:
        self.alive[line] = False
        across.suspect(self.lists[line])

    def containing(self, line: int, across: "_Side", effort: Effort) -> list[int]:
        """The other lines of this side that have a one wherever this line has."""
        if not self.alive[line]:
            return []
        crossing = [across.lists[each] for each in self.lists[line] if across.alive[each]]
        if not crossing:
            return []
        shortest = min(crossing, key=len)
        found = {other for other in shortest if self.alive[other]}
        work = 20 + len(self.lists[line]) + len(shortest)
        for others in crossing[-1], *crossing[:-1]:  # on a board, the two ends share least
            if len(found) == 1:
                break
            found.intersection_update(others)
            work += 2 + len(others) // 3
        effort.spend(work)
        return sorted(found - {line})

    def remaining(self, across: "_Side", effort: Effort) -> Lists:
        return [
            [each for each in ones if across.alive[each]] if self.alive[line] else ()
            for line, ones in enumerate(ticking(self.lists, effort.progress))
        ]
