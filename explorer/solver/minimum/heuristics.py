"""Quick ways to a good cover, which need not be a minimum. Such a cover is the upper bound."""

from collections.abc import Sequence
from heapq import heapify, heappop, heapreplace
from random import Random

from explorer.solver.bits import bitset_of, members
from explorer.solver.minimum.indexed_matrix import IndexedMatrix


def greedy_cover(
    matrix: IndexedMatrix, left: int, live: int, amount: Sequence[float] | None = None
) -> int:
    """Keep taking the row that covers most. A large `amount` (see prices.py) favours a row."""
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
    for row in chosen:  # Later rows can make an early one needless.
        others = cover ^ 1 << row
        if all(rows_of[column] & others for column in members(columns_of[row] & left)):
            cover = others
    return cover


class LocalSearch:
    """A search that holds one row fewer than the best cover, and swaps rows until they cover all.

    A column gains weight for each step that it stays uncovered, which pushes the search out of
    dead ends. A row's `score` is the weight that adding it would cover, or, if it is chosen, the
    weight that removing it would uncover.
    """

    def __init__(self, matrix: IndexedMatrix, left: int, live: int, cover: int) -> None:
        self._columns_of = {row: members(matrix.columns_of[row] & left) for row in members(live)}
        self._rows_of = {column: members(matrix.rows_of[column] & live) for column in members(left)}
        self._weight = dict.fromkeys(self._rows_of, 1)
        self._covered_by: dict[int, list[int]] = {column: [] for column in self._rows_of}
        self._uncovered = set(self._rows_of)
        self._score = {row: len(columns) for row, columns in self._columns_of.items()}
        self._removed_at = dict.fromkeys(self._columns_of, 0)
        self._chosen: dict[int, None] = {}  # Unlike a set, this keeps the oldest row first.
        self._steps = 0
        self._random = Random(0)
        for row in members(cover):
            self._add(row)

    def step(self) -> int | None:
        """Make one swap. Return a cover if that gave one; each is smaller than the last."""
        score, chosen = self._score, self._chosen
        self._steps += 1
        if not self._uncovered:
            cover = bitset_of(chosen)
            self._remove(min(chosen, key=score.__getitem__))
            return cover
        if len(chosen) < 2:
            return None
        *older, _ = chosen  # Dropping the newest row would undo the last step.
        dropped = min(older, key=score.__getitem__)
        self._remove(dropped)
        rows = self._rows_of[self._random.choice(list(self._uncovered))]
        self._add(max(rows, key=lambda row: (row != dropped, score[row], -self._removed_at[row])))
        for column in self._uncovered:
            self._weight[column] += 1
            for row in self._rows_of[column]:
                score[row] += 1
        return None

    def _add(self, row: int) -> None:
        score = self._score
        gained = score[row]
        for column in self._columns_of[row]:
            covered_by, weight = self._covered_by[column], self._weight[column]
            if not covered_by:
                self._uncovered.remove(column)
                for other in self._rows_of[column]:
                    score[other] -= weight
            elif len(covered_by) == 1:
                score[covered_by[0]] -= weight
            covered_by.append(row)
        score[row] = gained
        self._chosen[row] = None

    def _remove(self, row: int) -> None:
        score = self._score
        lost = score[row]
        for column in self._columns_of[row]:
            covered_by, weight = self._covered_by[column], self._weight[column]
            covered_by.remove(row)
            if not covered_by:
                self._uncovered.add(column)
                for other in self._rows_of[column]:
                    score[other] += weight
            elif len(covered_by) == 1:
                score[covered_by[0]] += weight
        score[row] = lost
        del self._chosen[row]
        self._removed_at[row] = self._steps
