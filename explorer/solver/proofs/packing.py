"""Weights in whole units, with the room that they leave in each row."""

from collections.abc import Iterable, Sequence

from explorer.solver.proofs.regions import Region


class Packing:
    """Units on the columns of a region. A row has room for `denominator` of them."""

    def __init__(self, region: Region, denominator: int, units: Iterable[int] = ()) -> None:
        """Start from as much of `units` as fits."""
        self.region, self.denominator = region, denominator
        self.units = [0] * len(region.rows_of)  # One number for each column.
        self.room = [denominator] * len(region.rows)  # One number for each row.
        self.total = 0
        for column, count in enumerate(units):
            if count:
                self.add(column, min(count, self.room_for(column)))

    def room_for(self, column: int) -> int:
        """Return how many more units the column can take."""
        return min(map(self.room.__getitem__, self.region.rows_of[column]), default=0)

    def add(self, column: int, count: int) -> None:
        if count:
            self.units[column] += count
            self.total += count
            room = self.room
            for row in self.region.rows_of[column]:
                room[row] -= count

    def fill(self, columns: Iterable[int]) -> None:
        """Give each of these columns in turn all the units that it has room for."""
        for column in columns:
            self.add(column, self.room_for(column))


def greedy_witnesses(region: Region) -> list[int]:
    """Pick witnesses, and return 1 for each of them and 0 for each other column.

    Columns in few rows come first, because they block few others.
    """
    packing = Packing(region, 1)
    rows_of = region.rows_of
    packing.fill(sorted(range(len(rows_of)), key=lambda column: len(rows_of[column])))
    return packing.units


def rounded(region: Region, weights: Sequence[float], denominator: int) -> list[int]:
    """Turn weights into units that fit.

    Each is rounded down, and then up where there is room, starting with those that lost most.
    """
    wanted = [weight * denominator for weight in weights]
    packing = Packing(region, denominator, [int(each + 1e-4) for each in wanted])
    order = sorted(range(len(wanted)), key=lambda column: packing.units[column] - wanted[column])
    for column in order:
        packing.add(column, min(1, packing.room_for(column)))
    packing.fill(order)
    return packing.units
