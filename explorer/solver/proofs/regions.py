"""Shrink a problem to the columns worth weighing, in regions that share no row."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from explorer.solver.lists import Lists, connected_parts, transpose_lists
from explorer.solver.progress import ticking
from explorer.solver.proofs.effort import Effort


class Region(NamedTuple):
    """A matrix as lists of its ones. Its own rows and columns count from 0."""

    numbers: Sequence[int]  # The problem's number for each column.
    rows: Lists
    rows_of: Lists

    @property
    def ones(self) -> int:
        return sum(map(len, self.rows))

    @property
    def pass_work(self) -> int:
        """Return the effort of one pass over the region, such as rounding its weights."""
        return 3 * self.ones + 100 * len(self.numbers)

    @property
    def cells(self) -> int:
        return len(self.rows) * len(self.rows_of)


def shrink(whole: Region, effort: Effort) -> tuple[list[int], list[Region]]:
    """Return the columns that end up sharing no row, by number, and the regions, smallest first.

    The first are witnesses. Two rules apply in turn, and neither lowers the best total, whatever
    the denominator.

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
    for its_rows, its_columns in connected_parts(columns_of, rows_of, progress):
        numbers = [whole.numbers[column] for column in its_columns]
        if len(numbers) == 1:
            alone += numbers
            continue
        place = {column: index for index, column in enumerate(its_columns)}
        lists = [[place[c] for c in columns_of[row]] for row in ticking(its_rows, progress)]
        regions.append(Region(numbers, lists, transpose_lists(lists, len(numbers), progress)))
    return alone, sorted(regions, key=lambda region: region.cells)


class _Side:
    """Either the rows or the columns, each of which is a *line*.

    Both rules look for a line that contains another, so they share this code. A *suspect* is a
    line that has lost a one since it was last looked at.
    """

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
        """Return the other lines of this side that have a one wherever this line has."""
        if not self.alive[line]:
            return []
        crossing = [across.lists[each] for each in self.lists[line] if across.alive[each]]
        if not crossing:
            return []
        shortest = min(crossing, key=len)
        found = {other for other in shortest if self.alive[other]}
        work = 20 + len(self.lists[line]) + len(shortest)
        for others in crossing[-1], *crossing[:-1]:  # On a board, the two ends share least.
            if len(found) == 1:
                break
            found.intersection_update(others)
            work += 2 + len(others) // 3
        effort.spend(work)
        return sorted(found - {line})

    def remaining(self, across: "_Side", effort: Effort) -> Lists:
        """Return the lines without what has been dropped from either side."""
        return [
            [each for each in ones if across.alive[each]] if self.alive[line] else ()
            for line, ones in enumerate(ticking(self.lists, effort.progress))
        ]
