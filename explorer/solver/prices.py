"""A lower bound from prices on the columns, close to that of the linear relaxation.

Give each column any price from 0 up, and call a row's *load* the total price of its columns.
A cover pays for every column at least once, so

    rows in a cover  >=  total price + the sum of (1 - load) over the rows of that cover.

The sum is least when it takes just the overloaded rows, and that gives a bound on every cover.
It holds for *any* prices, so a poor search for them costs time and never a wrong answer.
"""

from math import ceil
from typing import NamedTuple

from explorer.solver.bits import bitset_of, members
from explorer.solver.indexed_matrix import IndexedMatrix
from explorer.solver.progress import Progress

# Taken off every bound. The sums have at most a million terms of about 1 or less, and so their
# rounding errors stay below 1e-4.
MARGIN = 1e-3
_PASSES_A_ROUND = 4  # working out the bound costs about as much as one pass


class Prices(NamedTuple):
    bound: float  # no cover has fewer rows
    of_column: list[float]
    load: dict[int, float]  # for each live row
    amount: list[float]  # how much of each row a nearly best fractional cover takes

    @property
    def needed(self) -> int:
        return ceil(self.bound)

    def useless_rows(self, budget: int) -> int:
        """The rows so lightly loaded that taking one would lift the bound over the budget."""
        least_load = 1 - (budget - self.bound)
        return bitset_of([row for row, load in self.load.items() if load < least_load])


def find_prices(
    matrix: IndexedMatrix,
    left: int,
    live: int,
    budget: int,
    progress: Progress,
    start: Prices | None = None,
    rounds: int = 10,
) -> Prices:
    """Adjust prices until they rule out a cover of `budget` rows, or stop getting closer to that.

    This is the method of multipliers. Each row in turn is bought or sold until its load is 1,
    which lowers or raises the prices of its columns. After each pass a column that is covered
    less than once gets dearer, and one that is covered more than once gets cheaper.
    """
    columns = members(left)
    rows = [(row, members(matrix.columns_of[row] & left)) for row in members(live)]
    if start:
        price, amount = start.of_column[:], start.amount[:]
    else:
        price, amount = [0.0] * left.bit_length(), [0.0] * live.bit_length()
    ones = sum([len(its_columns) for _, its_columns in rows])
    stiffness = 0.5 * len(rows) / ones  # how far a price moves for one row too few

    asking = price[:]  # may go below zero, unlike a price
    for column in columns:
        asking[column] += stiffness
    for row, its_columns in rows:
        if relief := stiffness * amount[row]:
            for column in its_columns:
                asking[column] -= relief

    best = None
    for _ in range(rounds):
        for _ in range(_PASSES_A_ROUND):
            progress.tick()
            _trade(rows, asking, amount, stiffness)
            for column in columns:
                asked = asking[column]
                settled = asked if asked > 0 else 0.0
                asking[column] = settled + asked - price[column]
                price[column] = settled
        price_of = price.__getitem__
        load = {row: sum(map(price_of, its_columns)) for row, its_columns in rows}
        overload = sum([each - 1 for each in load.values() if each > 1])
        bound = sum(map(price_of, columns)) - overload - MARGIN
        if best is None or bound > best.bound:
            best = Prices(bound, price[:], load, amount)
        if bound > budget:
            break
        fractional = sum([amount[row] for row, _ in rows])
        if start and fractional < budget and fractional - bound < (budget - bound) / 6:
            break  # the relaxation has nearly settled, and below the budget
    assert best
    return best


def _trade(
    rows: list[tuple[int, list[int]]], asking: list[float], amount: list[float], stiffness: float
) -> None:
    """One pass over the rows. Most of the time of a hard solve is spent here."""
    for row, columns in rows:
        load = 0.0
        priced = 0
        for column in columns:
            asked = asking[column]
            if asked > 0.0:
                load += asked
                priced += 1
        held = amount[row]
        if held or load > 1.0:
            relief = (load - 1.0) / (priced or 1)
            now_held = held + relief / stiffness
            if now_held < 0.0:
                now_held, relief = 0.0, -held * stiffness
            amount[row] = now_held
            for column in columns:
                asking[column] -= relief
