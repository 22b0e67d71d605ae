"""Counting the minimum covers of a region without visiting them one by one.

Decide the rows in a fixed order. Two partial covers that leave the same columns have the same
futures, so they merge into one state with a count. On a board the states differ only along the
line that the sweep has reached, and the prices rule most of those out.
"""

from collections.abc import Sequence

from explorer.solver.bits import members
from explorer.solver.indexed_matrix import IndexedMatrix
from explorer.solver.prices import MARGIN, Prices
from explorer.solver.progress import Progress

_STATES_A_TICK = 2000


def count_by_sweep(
    matrix: IndexedMatrix,
    left: int,
    live: int,
    size: int,
    copies: Sequence[int],
    prices: Prices,
    most: int,
    progress: Progress,
) -> int | None:
    """The number of covers of `size` rows, which is the minimum. None past `most` states.

    Row r stands for `copies[r]` equal rows.
    """
    order = _sweep_order(matrix, left, live)
    last_chance = []  # for each row, the columns that no later row covers
    seen = 0
    for row in reversed(order):
        last_chance.append(matrix.columns_of[row] & left & ~seen)
        seen |= matrix.columns_of[row]

    price_of = prices.of_column.__getitem__
    overload = {row: max(0.0, prices.load[row] - 1) for row in order}
    ceiling = size + sum(overload.values()) + MARGIN
    # columns left -> (rows used, the price of the columns left, ways)
    states = {left: (0, sum(map(price_of, members(left))), 1)}
    for row in order:
        ceiling -= overload[row]
        columns, due = matrix.columns_of[row], last_chance.pop()
        gains: dict[int, float] = {}
        following: dict[int, tuple[int, float, int]] = {}
        pending = list(states.items())
        for start in range(0, len(pending), _STATES_A_TICK):
            progress.tick()
            for rest, state in pending[start : start + _STATES_A_TICK]:
                used, owed, ways = state
                if not rest & due and used + owed <= ceiling:
                    _merge(following, rest, state)
                if covered := rest & columns:
                    if covered not in gains:
                        gains[covered] = sum(map(price_of, members(covered)))
                    owed -= gains[covered]
                    if used + 1 + owed <= ceiling:
                        _merge(following, rest ^ covered, (used + 1, owed, ways * copies[row]))
        if len(following) > most:
            return None
        states = following
    _, _, ways = states[0]
    return ways


def _merge(
    states: dict[int, tuple[int, float, int]], rest: int, state: tuple[int, float, int]
) -> None:
    """Only the shortest ways to reach a state can be part of a minimum cover."""
    old = states.setdefault(rest, state)
    if old is not state:
        if state[0] == old[0]:
            states[rest] = old[0], old[1], old[2] + state[2]
        elif state[0] < old[0]:
            states[rest] = state


def _sweep_order(matrix: IndexedMatrix, left: int, live: int) -> list[int]:
    """An order that keeps few columns half decided: finish the column that opens fewest others."""
    columns_of, rows_of = matrix
    order: list[int] = []
    opened: list[int] = []
    unopened = left

    def cost(column: int) -> int:
        return (matrix.columns_in(rows_of[column] & live) & unopened).bit_count()

    while live:
        column = min(opened or members(unopened), key=cost)
        for row in members(rows_of[column] & live):
            order.append(row)
            live ^= 1 << row
            opened += members(columns_of[row] & unopened)
            unopened &= ~columns_of[row]
        opened = [each for each in opened if rows_of[each] & live]
    return order
