"""A local search for heavier weights: add one more unit, then move units until all of them fit."""

from random import Random

from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.regions import Region

_FORBIDDEN = 1 << 29  # No sum of penalties reaches this cost.


def add_units(
    region: Region, denominator: int, start: list[int], wanted: int, effort: Effort
) -> list[int]:
    """Return the heaviest units found that fit, from `start` up to a total of `wanted`.

    A row that holds too many units has a penalty, which grows for as long as it does. So the
    search cannot get stuck: sooner or later it is cheaper to overload some other row.
    """
    best, total = start, sum(start)
    if total >= wanted or effort.left < region.pass_work:
        return best
    search, random = _Search(region, denominator, start, effort), Random(total)
    while effort and total < wanted:
        search.add_cheapest()
        while effort and search.overloaded:
            search.move_unit(random)
        if not search.overloaded:
            best, total = search.units[:], total + 1
    return best


def add_witnesses(region: Region, start: list[int], wanted: int, effort: Effort) -> list[int]:
    """Return up to `wanted` witnesses, as 0s and 1s, from a short search and then a longer one."""
    ample = min(effort.left, 100 * len(start) ** 2 + 100_000)
    for allowance in ample // 10, ample * 2 // 3:
        start = add_units(region, 1, start, wanted, effort.part(allowance))
    return start


class _Search:
    def __init__(self, region: Region, denominator: int, start: list[int], effort: Effort) -> None:
        self.rows, self.rows_of, self.effort = region.rows, region.rows_of, effort
        self.units = start[:]
        self.room = [denominator - sum([start[column] for column in row]) for row in self.rows]
        self.overloaded: list[int] = []
        self.penalty = [1] * len(self.rows)
        # One more unit in a column costs the penalties of its full rows.
        self.cost = [sum([not self.room[row] for row in rows]) for rows in self.rows_of]
        self.moved_at = [0] * len(start)
        self.moves = 0
        self.newest = -1
        effort.spend(2 * region.ones)

    def move_unit(self, random: Random) -> None:
        """Move one unit out of an overloaded row, to wherever it costs least."""
        row = self.overloaded[int(random.random() * len(self.overloaded))]
        holders = [c for c in self.rows[row] if self.units[c] and c != self.newest]
        source = max(holders, key=self._saving, default=self.newest)
        self._change(source, -1)
        self.cost[source] += _FORBIDDEN
        self.add_cheapest()
        self.cost[source] -= _FORBIDDEN
        cost, work = self.cost, 60 + len(holders) * len(self.rows_of[source])
        for row in self.overloaded:
            self.penalty[row] += 1
            for column in self.rows[row]:
                cost[column] += 1
            work += 2 + len(self.rows[row])
        self.effort.spend(work)

    def add_cheapest(self) -> None:
        """Add a unit to the cheapest column. A tie goes to the one that has waited longest."""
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

    def _saving(self, column: int) -> tuple[int, int]:
        """Rank a column by the penalties saved if it lost a unit, and then by its wait."""
        saved = sum([self.penalty[row] for row in self.rows_of[column] if self.room[row] < 0])
        return saved, -self.moved_at[column]

    def _change(self, column: int, step: int) -> None:
        """Give a column one unit more or less, and bring the rooms and the costs up to date."""
        self.units[column] += step
        self.moves += 1
        self.moved_at[column] = self.moves
        room, cost, work = self.room, self.cost, 0
        for row in self.rows_of[column]:
            room_without = room[row] + (step < 0)  # The row's room without this unit.
            room[row] -= step
            if room_without == 1:  # The row becomes full, or stops being full.
                penalty = self.penalty[row] * step
                for other in self.rows[row]:
                    cost[other] += penalty
                work += len(self.rows[row])
            elif room_without == 0 and step > 0:
                self.overloaded.append(row)
            elif room_without == 0:
                self.overloaded.remove(row)
        self.effort.spend(work + 3 * len(self.rows_of[column]))
