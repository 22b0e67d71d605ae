"""Good covers without proof. They give the search its upper bound and the user an early answer."""

from collections.abc import Sequence
from heapq import heapify, heappop, heapreplace
from random import Random

from explorer.solver.bits import bitset_of, members
from explorer.solver.indexed_matrix import IndexedMatrix


def greedy_cover(
    matrix: IndexedMatrix, left: int, live: int, amount: Sequence[float] | None = None
) -> int:
    """Keep taking the row that covers most, favouring those that a fractional cover takes."""
    columns_of, rows_of = matrix

    def rank(row: int, columns: int) -> float:
        favour = amount[row] + 0.01 if amount else 1
        return -(columns_of[row] & columns).bit_count() * favour

    queue = [(rank(row, left), row) for row in members(live)]
    heapify(queue)
    chosen = []
    uncovered = left
    while uncovered:
        # Ranks only get worse, so it is enough to bring the first one up to date.
        old_rank, row = queue[0]
        if (new_rank := rank(row, uncovered)) > old_rank:
            heapreplace(queue, (new_rank, row))
        else:
            heappop(queue)
            chosen.append(row)
            uncovered &= ~columns_of[row]

    cover = bitset_of(chosen)
    for row in chosen:  # later rows can make an early one needless
        others = cover ^ 1 << row
        if all(rows_of[column] & others for column in members(columns_of[row] & left)):
            cover = others
    return cover


class LocalSearch:
    """Hold one row fewer than the best cover, and swap rows until they cover everything.

    A column gains weight for each step that it stays uncovered, which pushes the search out of
    dead ends. A row's `stake` is the weight that would change hands if the row were flipped.
    """

    def __init__(self, matrix: IndexedMatrix, left: int, live: int, cover: int) -> None:
        self._columns_of = {row: members(matrix.columns_of[row] & left) for row in members(live)}
        self._rows_of = {column: members(matrix.rows_of[column] & live) for column in members(left)}
        self._weight = dict.fromkeys(self._rows_of, 1)
        self._holders: dict[int, list[int]] = {column: [] for column in self._rows_of}
        self._uncovered = set(self._rows_of)
        self._stake = {row: len(columns) for row, columns in self._columns_of.items()}
        self._flipped_at = dict.fromkeys(self._columns_of, 0)
        self._chosen: dict[int, None] = {}  # a set that keeps its oldest member first
        self._steps = 0
        self._random = Random(0)
        for row in members(cover):
            self._add(row)

    def step(self) -> int | None:
        """Make one swap. Return a cover if that gave one; each is smaller than the last."""
        stake, chosen = self._stake, self._chosen
        self._steps += 1
        if not self._uncovered:
            cover = bitset_of(chosen)
            self._remove(min(chosen, key=stake.__getitem__))
            return cover
        if len(chosen) < 2:
            return None
        *older, _ = chosen  # dropping the newest row would undo the last step
        dropped = min(older, key=stake.__getitem__)
        self._remove(dropped)
        rows = self._rows_of[self._random.choice(list(self._uncovered))]
        self._add(max(rows, key=lambda row: (row != dropped, stake[row], -self._flipped_at[row])))
        for column in self._uncovered:
            self._weight[column] += 1
            for row in self._rows_of[column]:
                stake[row] += 1
        return None

    def _add(self, row: int) -> None:
        stake = self._stake
        gained = stake[row]
        for column in self._columns_of[row]:
            holders, weight = self._holders[column], self._weight[column]
            if not holders:
                self._uncovered.remove(column)
                for other in self._rows_of[column]:
                    stake[other] -= weight
            elif len(holders) == 1:
                stake[holders[0]] -= weight
            holders.append(row)
        stake[row] = gained
        self._chosen[row] = None

    def _remove(self, row: int) -> None:
        stake = self._stake
        lost = stake[row]
        for column in self._columns_of[row]:
            holders, weight = self._holders[column], self._weight[column]
            holders.remove(row)
            if not holders:
                self._uncovered.add(column)
                for other in self._rows_of[column]:
                    stake[other] += weight
            elif len(holders) == 1:
                stake[holders[0]] += weight
        stake[row] = lost
        del self._chosen[row]
        self._flipped_at[row] = self._steps
