"""Weights in whole units, where a row has room for `one` of them: 1 for witnesses, 2 for halves."""

from collections.abc import Iterable, Sequence

from explorer.solver.proofs.regions import Region


class Packing:
    def __init__(self, region: Region, one: int, units: Iterable[int] = ()) -> None:
        """Start from as much of `units` as fits."""
        self.region, self.one = region, one
        self.units = [0] * len(region.rows_of)  # for each column
        self.room = [one] * len(region.rows)  # for each row
        self.total = 0
        for column, count in enumerate(units):
            if count:
                self.add(column, min(count, self.room_for(column)))

    def room_for(self, column: int) -> int:
        return min(map(self.room.__getitem__, self.region.rows_of[column]), default=0)

    def add(self, column: int, count: int) -> None:
        if count:
            self.units[column] += count
            self.total += count
            room = self.room
            for row in self.region.rows_of[column]:
                room[row] -= count

    def fill(self, columns: Iterable[int]) -> None:
        """Give each of these in turn all that it has room for."""
        for column in columns:
            self.add(column, self.room_for(column))


def greedy_witnesses(region: Region) -> list[int]:
    """1 for a witness and 0 for the rest. Columns in few rows come first: they block few others."""
    packing = Packing(region, 1)
    rows_of = region.rows_of
    packing.fill(sorted(range(len(rows_of)), key=lambda column: len(rows_of[column])))
    return packing.units


def rounded(region: Region, weights: Sequence[float], one: int) -> list[int]:
    """Round down, and then up where there is room, starting with the columns that lost most."""
    wanted = [weight * one for weight in weights]
    packing = Packing(region, one, [int(each + 1e-4) for each in wanted])
    order = sorted(range(len(wanted)), key=lambda column: packing.units[column] - wanted[column])
    for column in order:
        packing.add(column, min(1, packing.room_for(column)))
    packing.fill(order)
    return packing.units
