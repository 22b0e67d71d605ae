"""A local search for heavier weights: squeeze in one more unit, then shift units until all fit."""

from random import Random

from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.regions import Region

_BARRED = 1 << 29  # more than any fines add up to


def squeeze(region: Region, one: int, start: list[int], wanted: int, effort: Effort) -> list[int]:
    """The heaviest units found that fit, stopping at a total of `wanted`.

    Each row has a fine for being overloaded, which grows for as long as it is. So the search
    cannot settle in one place: sooner or later it is cheaper to overload some other row.
    """
    best, total = start, sum(start)
    if total >= wanted or effort.left < region.pass_work:
        return best
    search, random = _Search(region, one, start, effort), Random(total)
    while effort and total < wanted:
        search.add_cheapest()
        while effort and search.overloaded:
            search.shift(random)
        if not search.overloaded:
            best, total = search.units[:], total + 1
    return best


class _Search:
    def __init__(self, region: Region, one: int, start: list[int], effort: Effort) -> None:
        self.rows, self.rows_of, self.effort = region.rows, region.rows_of, effort
        self.units = start[:]
        self.room = [one - sum([start[column] for column in row]) for row in self.rows]
        self.overloaded: list[int] = []
        self.fine = [1] * len(self.rows)
        # The fines for one more unit in each column: those of its full rows.
        self.cost = [sum([not self.room[row] for row in rows]) for rows in self.rows_of]
        self.moved_at = [0] * len(start)
        self.moves = 0
        self.newest = -1
        effort.spend(2 * region.ones)

    def shift(self, random: Random) -> None:
        """Move one unit out of an overloaded row, to wherever it costs least."""
        row = self.overloaded[int(random.random() * len(self.overloaded))]
        holders = [c for c in self.rows[row] if self.units[c] and c != self.newest]
        source = max(holders, key=self._relief, default=self.newest)
        self._change(source, -1)
        self.cost[source] += _BARRED
        self.add_cheapest()
        self.cost[source] -= _BARRED
        cost, work = self.cost, 60 + len(holders) * len(self.rows_of[source])
        for row in self.overloaded:
            self.fine[row] += 1
            for column in self.rows[row]:
                cost[column] += 1
            work += 2 + len(self.rows[row])
        self.effort.spend(work)

    def add_cheapest(self) -> None:
        """Of equally cheap columns, take the one that has waited longest."""
        cost, moved_at = self.cost, self.moved_at
        least = min(cost)
        chosen = column = cost.index(least)
        ties = cost.count(least)
        for _ in range(ties - 1):
            column = cost.index(least, column + 1)
            if moved_at[column] < moved_at[chosen]:
                chosen = column
        self.newest = chosen
        self._change(chosen, 1)
        self.effort.spend(len(cost) // 2 + 2 * ties)

    def _relief(self, column: int) -> tuple[int, int]:
        saved = sum([self.fine[row] for row in self.rows_of[column] if self.room[row] < 0])
        return saved, -self.moved_at[column]

    def _change(self, column: int, step: int) -> None:
        self.units[column] += step
        self.moves += 1
        self.moved_at[column] = self.moves
        room, cost, work = self.room, self.cost, 0
        for row in self.rows_of[column]:
            roomier = room[row] + (step < 0)  # its room on the lighter side of this change
            room[row] -= step
            if roomier == 1:  # it becomes full, or stops being so
                fine = self.fine[row] * step
                for other in self.rows[row]:
                    cost[other] += fine
                work += len(self.rows[row])
            elif roomier == 0 and step > 0:
                self.overloaded.append(row)
            elif roomier == 0:
                self.overloaded.remove(row)
        self.effort.spend(work + 3 * len(self.rows_of[column]))
