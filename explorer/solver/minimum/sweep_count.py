"""Count the minimum covers of a region without visiting them one by one.

This is dynamic programming. It takes or skips each row, in a fixed order. Two partial covers that
leave the same columns can be completed in the same ways, so they merge into one state with a count.
The prices rule out most states.
"""

from explorer.solver.bits import members
from explorer.solver.minimum.column_order import sweep_order
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.minimum.prices import MARGIN, Prices
from explorer.solver.progress import Progress

_MOST_STATES = 30_000
_STATES_PER_TICK = 2000

# For each set of columns left: the rows used, the price of those columns, and the number of ways.
_State = tuple[int, float, int]


def count_by_sweep(
    matrix: IndexedMatrix, left: int, live: int, size: int, prices: Prices, progress: Progress
) -> int | None:
    """Count the covers of `size` rows, which is the minimum. Return None if states get too many."""
    columns_in_order, _ = sweep_order(matrix, left, live, progress)
    rows = (row for column in columns_in_order for row in members(matrix.rows_of[column] & live))
    order = list(dict.fromkeys(rows))
    last_chance = []  # For each row, the columns that no later row covers.
    seen = 0
    for row in reversed(order):
        last_chance.append(matrix.columns_of[row] & left & ~seen)
        seen |= matrix.columns_of[row]

    price_of = prices.of_column.__getitem__
    overload = {row: max(0.0, prices.load[row] - 1) for row in order}
    # A state whose rows and price add up to more than this cannot become a minimum cover.
    ceiling = size + sum(overload.values()) + MARGIN
    states = {left: (0, sum(map(price_of, members(left))), 1)}
    for row in order:
        ceiling -= overload[row]
        columns, due = matrix.columns_of[row], last_chance.pop()
        prices_of: dict[int, float] = {}
        following: dict[int, _State] = {}
        pending = list(states.items())
        for start in range(0, len(pending), _STATES_PER_TICK):
            progress.tick()
            for rest, state in pending[start : start + _STATES_PER_TICK]:
                used, price_left, ways = state
                if not rest & due and used + price_left <= ceiling:  # Skip the row.
                    _merge(following, rest, state)
                if covered := rest & columns:  # Take the row.
                    if covered not in prices_of:
                        prices_of[covered] = sum(map(price_of, members(covered)))
                    price_left -= prices_of[covered]
                    if used + 1 + price_left <= ceiling:
                        _merge(following, rest ^ covered, (used + 1, price_left, ways))
        if len(following) > _MOST_STATES:
            return None
        states = following
    _, _, ways = states[0]
    return ways


def _merge(states: dict[int, _State], rest: int, state: _State) -> None:
    """Add a state. Only the ways that reach it with fewest rows can lead to a minimum cover."""
    old = states.setdefault(rest, state)
    if old is not state:
        if state[0] == old[0]:
            states[rest] = old[0], old[1], old[2] + state[2]
        elif state[0] < old[0]:
            states[rest] = state
