"""Is there a cover of so many rows? Sweep across the region to find out.

Cover the columns in a fixed order. Partial covers that leave the same columns merge, and the
prices rule out most of the rest. Branching tries every combination of choices in far-apart
corners of a board; a sweep has forgotten one corner by the time it reaches the next.

Only the most promising partial covers, the *beam*, go on at each column. A sweep that never had
to drop one has tried everything.
"""

from typing import NamedTuple

from explorer.solver.bits import bitset_of, members
from explorer.solver.indexed_matrix import IndexedMatrix
from explorer.solver.prices import MARGIN, Prices
from explorer.solver.progress import Progress, ticking


class Swept(NamedTuple):
    cover: int | None
    complete: bool  # if so, and there is no cover, then none exists
    steps: int  # the work that it took


class Beam:
    def __init__(
        self, matrix: IndexedMatrix, left: int, live: int, prices: Prices, progress: Progress
    ) -> None:
        self._prices, self._progress = prices, progress
        # The columns are renumbered so that the next to cover is always the top bit.
        order, self.front = _narrow_order(matrix, left, live, progress)
        order.reverse()
        place = {column: index for index, column in enumerate(order)}
        self._price = [prices.of_column[column] for column in order]
        self._rows_of = [matrix.rows_of[column] & live for column in order]
        self._columns_of = {
            row: bitset_of([place[column] for column in members(matrix.columns_of[row] & left)])
            for row in ticking(members(live), progress)
        }
        self._overload = [0.0] * len(order)  # of the rows that end at each column
        for row, columns in self._columns_of.items():
            self._overload[(columns & -columns).bit_length() - 1] += max(0.0, prices.load[row] - 1)

    def sweep(self, budget: int, width: int) -> Swept:
        """Look for a cover of at most `budget` rows, with a beam of `width` partial covers."""
        size = len(self._price)
        useful = ~self._prices.useless_rows(budget)
        ceiling = budget + sum(self._overload) + MARGIN
        # By top bit: the columns left -> (the rows used plus the price of those columns, the rows).
        waiting: list[dict[int, tuple[float, int]]] = [{} for _ in range(size + 1)]
        waiting[size][(1 << size) - 1] = sum(self._price), 0
        complete, steps = True, 0
        for column in reversed(range(size)):
            ceiling -= self._overload[column]
            states = list(waiting.pop().items())
            if not states:
                continue
            self._progress.tick()
            if len(states) > width:
                states.sort(key=lambda state: state[1][0])
                del states[width:]
                complete = False
            rows = members(self._rows_of[column] & useful)
            near = 0
            for row in rows:
                near |= self._columns_of[row]
            moves: dict[int, list[tuple[int, float, int]]] = {}
            for left, (cost, cover) in ticking(states, self._progress):
                if (nearby := left & near) not in moves:
                    moves[nearby] = self._moves(rows, nearby)
                for covered, waste, taken in moves[nearby]:
                    if (new_cost := cost + waste) <= ceiling:
                        rest = left ^ covered
                        rivals = waiting[rest.bit_length()]
                        if rest not in rivals or new_cost < rivals[rest][0]:
                            rivals[rest] = new_cost, cover | taken
            steps += len(states) + len(moves) * len(rows)
        if waiting[0] and (cover := waiting[0][0][1]).bit_count() <= budget:
            return Swept(cover, complete, steps)
        return Swept(None, complete, steps)

    def _moves(self, rows: list[int], left: int) -> list[tuple[int, float, int]]:
        """For each row that no other outdoes: what it covers, 1 less the price of that, its bit."""
        row_for = {self._columns_of[row] & left: row for row in rows}
        moves: list[tuple[int, float, int]] = []
        for covered in sorted(row_for, reverse=True):  # a set comes before its subsets
            for larger, _, _ in moves:
                if covered & larger == covered:
                    break
            else:
                worth = sum(map(self._price.__getitem__, members(covered)))
                moves.append((covered, 1 - worth, 1 << row_for[covered]))
        return moves


def _narrow_order(
    matrix: IndexedMatrix, left: int, live: int, progress: Progress
) -> tuple[list[int], int]:
    """The columns in order, and the *front*: the most that are half decided at one time.

    Next comes the column whose rows reach fewest new ones, which keeps the front short.
    """
    near = {
        column: matrix.columns_in(matrix.rows_of[column] & live) & left
        for column in ticking(members(left), progress)
    }
    order, front = [], 0
    unreached = left
    for _ in ticking(near, progress):
        reached = members(left ^ unreached or left)
        _, column = min([((near[each] & unreached).bit_count(), each) for each in reached])
        order.append(column)
        left ^= 1 << column
        unreached &= ~near[column]
        front = max(front, (left ^ unreached).bit_count())
    return order, front
