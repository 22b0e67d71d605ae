"""Make a proof easier to read: as few fractions as possible, and weights of 1 for the rest."""

from random import Random

from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.packing import Packing
from explorer.solver.proofs.regions import Region

_FEWEST = 3  # an odd ring of three halves
_UPHILL = 0.15  # the chance of keeping a step that adds one fraction
_PATIENCE = 60  # steps without a new best, for each column


def count_fractions(units: list[int], one: int) -> int:
    return sum([0 < count < one for count in units])


def tidy(region: Region, one: int, start: list[int], needed: int, effort: Effort) -> list[int]:
    """The units with fewest fractions on a random walk whose total stays at `needed` or more.

    A step raises one column, takes what no longer fits from its rivals, and fills the gaps.
    """
    walk = _Walk(region, one, start)
    best, fewest = start, walk.fractions
    idle = 0
    while effort and fewest > _FEWEST and idle < _PATIENCE * len(start):
        idle += 1
        before = walk.fractions
        effort.spend(walk.step())
        chance = _UPHILL ** min(9, max(0, walk.fractions - before))
        if walk.total < needed or walk.random.random() >= chance:
            walk.undo()
        elif walk.fractions < fewest:
            best, fewest, idle = walk.units[:], walk.fractions, 0
    return best


class _Walk(Packing):
    def __init__(self, region: Region, one: int, start: list[int]) -> None:
        self.random = Random(0)
        self.fractions = 0
        self._changes: list[tuple[int, int]] = []
        super().__init__(region, one, start)

    def add(self, column: int, count: int) -> None:
        if count:
            was = self.units[column]
            self.fractions += bool((was + count) % self.one) - bool(was % self.one)
            self._changes.append((column, count))
            super().add(column, count)

    def undo(self) -> None:
        for column, count in self._changes[::-1]:
            self.add(column, -count)

    def step(self) -> int:
        """Return the work done."""
        _, rows, rows_of = self.region
        units, room, random = self.units, self.room, self.random.random
        self._changes.clear()
        column = int(random() * len(units))
        if units[column] == self.one:
            return 5
        self.add(column, self.one - units[column] if random() < 0.6 else 1)
        for row in rows_of[column]:
            while room[row] < 0:
                rivals = [c for c in rows[row] if units[c] and c != column]
                rival = rivals[int(random() * len(rivals))]
                self.add(rival, max(room[row], -units[rival]))
        eased = {row for rival, _ in self._changes[1:] for row in rows_of[rival] if room[row]}
        near = sorted({c for row in eased for c in rows[row]})
        # Columns that can reach a whole 1 go first.
        gaps = [(-units[c] - gap, random(), c) for c in near if (gap := self.room_for(c))]
        self.fill([c for _, _, c in sorted(gaps)])
        return 40 + (4 * len(self._changes) + len(near) + len(eased)) * (6 + len(rows_of[column]))
