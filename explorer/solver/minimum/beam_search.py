"""Beam search: sweep across a region, to find a cover within a budget or show there is none.

It covers the columns in a fixed order. Partial covers that leave the same columns merge, and the
prices rule out most of the rest. Branching tries every combination of choices in far-apart
corners of a board, but a sweep has forgotten one corner by the time it reaches the next.

Only the most promising partial covers, the *beam*, go on at each column. A sweep that never had
to drop one has tried everything.
"""

from typing import NamedTuple

from explorer.solver.bits import bitset_of, members
from explorer.solver.minimum.column_order import sweep_order
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.minimum.prices import MARGIN, Prices
from explorer.solver.progress import Progress, ticking


class Outcome(NamedTuple):
    cover: int | None
    complete: bool  # It tried everything, so if it found no cover then none exists.
    steps: int  # The work that it took.


class BeamSearch:
    def __init__(
        self, matrix: IndexedMatrix, left: int, live: int, prices: Prices, progress: Progress
    ) -> None:
        self._prices, self._progress = prices, progress
        # The columns are renumbered so that the next to cover is always the top bit.
        order, self.front = sweep_order(matrix, left, live, progress)
        order.reverse()
        place = {column: index for index, column in enumerate(order)}
        self._price = [prices.of_column[column] for column in order]
        self._rows_of = [matrix.rows_of[column] & live for column in order]
        self._columns_of = {
            row: bitset_of([place[column] for column in members(matrix.columns_of[row] & left)])
            for row in ticking(members(live), progress)
        }
        # This is the total overload (see prices.py) of the rows that end at each column.
        self._overload = [0.0] * len(order)
        for row, columns in self._columns_of.items():
            self._overload[(columns & -columns).bit_length() - 1] += max(0.0, prices.load[row] - 1)

    def sweep(self, budget: int, width: int) -> Outcome:
        """Look for a cover of at most `budget` rows, with a beam of `width` partial covers."""
        size = len(self._price)
        useful = ~self._prices.useless_rows(budget)
        # A state that costs more than this cannot be completed within the budget.
        ceiling = budget + sum(self._overload) + MARGIN
        # A state maps the columns left to a cost and the rows chosen. The cost is the number of
        # those rows plus the price of those columns. States wait in groups, by their next column.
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
                for covered, added_cost, taken in moves[nearby]:
                    if (new_cost := cost + added_cost) <= ceiling:
                        rest = left ^ covered
                        rivals = waiting[rest.bit_length()]
                        if rest not in rivals or new_cost < rivals[rest][0]:
                            rivals[rest] = new_cost, cover | taken
            steps += len(states) + len(moves) * len(rows)
        if waiting[0] and (cover := waiting[0][0][1]).bit_count() <= budget:
            return Outcome(cover, complete, steps)
        return Outcome(None, complete, steps)

    def _moves(self, rows: list[int], left: int) -> list[tuple[int, float, int]]:
        """Return (columns covered, added cost, row as a bit) for each row that is not dominated."""
        row_for = {self._columns_of[row] & left: row for row in rows}
        moves: list[tuple[int, float, int]] = []
        for covered in sorted(row_for, reverse=True):  # A set comes before its subsets.
            for larger, _, _ in moves:
                if covered & larger == covered:
                    break
            else:
                worth = sum(map(self._price.__getitem__, members(covered)))
                moves.append((covered, 1 - worth, 1 << row_for[covered]))
        return moves
