"""Make a proof easier to read: as few fractions as possible, and weights of 1 for the rest."""

from random import Random

from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.packing import Packing
from explorer.solver.proofs.regions import Region

_FEWEST = 3  # No proof that needs fractions has fewer than a triangle of halves.
_UPHILL = 0.15  # The chance of keeping a step that adds one fraction.
_PATIENCE = 60  # The walk ends after this many steps for each column without a new best.


def count_fractions(units: list[int], denominator: int) -> int:
    return sum([0 < count < denominator for count in units])


def tidy(
    region: Region, denominator: int, start: list[int], needed: int, effort: Effort
) -> list[int]:
    """Return the units with fewest fractions on a random walk that keeps a total of `needed`."""
    walk = _Walk(region, denominator, start)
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
    """A packing that counts its fractions, and can undo its last step."""

    def __init__(self, region: Region, denominator: int, start: list[int]) -> None:
        self.random = Random(0)
        self.fractions = 0
        self._changes: list[tuple[int, int]] = []
        super().__init__(region, denominator, start)

    def add(self, column: int, count: int) -> None:
        if count:
            was = self.units[column]
            self.fractions += bool((was + count) % self.denominator) - bool(was % self.denominator)
            self._changes.append((column, count))
            super().add(column, count)

    def undo(self) -> None:
        for column, count in self._changes[::-1]:
            self.add(column, -count)

    def step(self) -> int:
        """Raise a random column, lower others until its rows fit, and fill the room that frees.

        Return the work done.
        """
        _, rows, rows_of = self.region
        units, room, random = self.units, self.room, self.random.random
        self._changes.clear()
        column = int(random() * len(units))
        if units[column] == self.denominator:
            return 5
        self.add(column, self.denominator - units[column] if random() < 0.6 else 1)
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
