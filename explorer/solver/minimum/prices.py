"""A lower bound from prices on the columns, close to that of the linear relaxation.

Give each column any price from 0 up, and call a row's *load* the total price of its columns.
A cover pays for every column at least once, so

    rows in a cover  >=  total price + the sum of (1 - load) over the rows of that cover.

The sum is least when it takes just the *overloaded* rows, whose load is over 1. That gives a bound
on every cover, known as the Lagrangian bound. It holds for *any* prices, so a poor search for them
costs time and never gives a wrong answer.
"""

from math import ceil
from typing import NamedTuple

from explorer.solver.bits import bitset_of, members
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.progress import Progress

# This is taken off every bound, for rounding errors. The sums have at most a million terms of
# about 1 or less, so their errors stay below 1e-4.
MARGIN = 1e-3
_PASSES_PER_ROUND = 4  # Working out the bound, once a round, costs about as much as one pass.


class Prices(NamedTuple):
    bound: float  # No cover has fewer rows.
    of_column: list[float]
    load: dict[int, float]  # The load of each live row.
    amount: list[float]  # How much of each row a good cover takes, if it may take fractions.

    @property
    def needed(self) -> int:
        """Return the bound as a whole number of rows."""
        return ceil(self.bound)

    def useless_rows(self, budget: int) -> int:
        """Return the rows whose load is so low that taking one lifts the bound over the budget."""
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

    This is the method of multipliers. It keeps a cover that may take any `amount` of each row.
    A column that this covers less than once gets dearer, and one that it covers more than once
    gets cheaper. In turn, it takes more of each overloaded row, and less of each other row.
    """
    columns = members(left)
    rows = [(row, members(matrix.columns_of[row] & left)) for row in members(live)]
    if start:
        price, amount = start.of_column[:], start.amount[:]
    else:
        price, amount = [0.0] * left.bit_length(), [0.0] * live.bit_length()
    ones = sum([len(its_columns) for _, its_columns in rows])
    step = 0.5 * len(rows) / ones  # How far a price moves for one row too few.

    # These are the prices that the present amounts lead to. They may go below zero.
    proposed = price[:]
    for column in columns:
        proposed[column] += step
    for row, its_columns in rows:
        if discount := step * amount[row]:
            for column in its_columns:
                proposed[column] -= discount

    best = None
    for _ in range(rounds):
        for _ in range(_PASSES_PER_ROUND):
            progress.tick()
            _adjust_amounts(rows, proposed, amount, step)
            for column in columns:
                its_price = proposed[column]
                new_price = its_price if its_price > 0 else 0.0
                proposed[column] = new_price + its_price - price[column]
                price[column] = new_price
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
            break  # The bound has nearly stopped rising, and it will stay below the budget.
    assert best
    return best


def _adjust_amounts(
    rows: list[tuple[int, list[int]]], proposed: list[float], amount: list[float], step: float
) -> None:
    """Change each row's amount so as to bring its load to 1. A hard solve is mostly spent here."""
    for row, columns in rows:
        load = 0.0
        priced = 0
        for column in columns:
            its_price = proposed[column]
            if its_price > 0.0:
                load += its_price
                priced += 1
        old_amount = amount[row]
        if old_amount or load > 1.0:
            discount = (load - 1.0) / (priced or 1)
            new_amount = old_amount + discount / step
            if new_amount < 0.0:
                new_amount, discount = 0.0, -old_amount * step
            amount[row] = new_amount
            for column in columns:
                proposed[column] -= discount
