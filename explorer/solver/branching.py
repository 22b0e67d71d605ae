"""Branch and bound for minimum cover. A cover here is a bitset of rows."""

from explorer.solver.bits import members
from explorer.solver.indexed_matrix import EVERY, IndexedMatrix
from explorer.solver.prices import Prices, find_prices
from explorer.solver.progress import Progress
from explorer.solver.recursion import Task


class Branching:
    """Its searches are tasks, for `recursion.run`, because they can go thousands of rows deep."""

    def __init__(self, matrix: IndexedMatrix, progress: Progress) -> None:
        self.matrix = matrix
        self.progress = progress
        self._smallest: dict[tuple[int, int], int] = {}  # the same small regions keep coming up
        self._memo_size = 100_000_000 // (len(matrix.columns_of) + len(matrix.rows_of) + 1000)

    def within(
        self,
        left: int,
        live: int,
        budget: int,
        prices: Prices | None = None,
        suspect_columns: int = EVERY,
        suspect_rows: int = EVERY,
    ) -> Task[int | None]:
        """Any cover of at most `budget` rows, or None if there is none.

        Each turn of the loop shrinks the problem in the cheapest way that still works: by the
        rules of `reduce`, by prices, by solving its small regions, or by trying a row.
        """
        matrix = self.matrix
        chosen = 0
        priced = False
        while True:
            self.progress.tick()
            reduced = matrix.reduce(left, live, suspect_columns, suspect_rows)
            if reduced is None:
                return None
            left, live, taken = reduced
            chosen |= taken
            budget -= taken.bit_count()
            if not left:
                return chosen if budget >= 0 else None
            if budget < 2:  # had one row been enough, it would have dominated all the others
                return None

            if not priced:
                if len(matrix.witnesses(left, live)) > budget:
                    return None
                if budget > 2:  # else branching is quicker than pricing
                    prices = find_prices(matrix, left, live, budget, self.progress, prices)
                    if prices.bound > budget:
                        return None
                    if useless := prices.useless_rows(budget):
                        live ^= useless
                        suspect_columns, suspect_rows = matrix.columns_in(useless), 0
                        priced = True
                        continue
            priced = False

            *small_regions, (left, live) = matrix.regions(left, live)
            for region in small_regions:
                cover = yield self.smallest(*region, budget - 2, prices)  # the last one needs 2
                if cover is None:
                    return None
                chosen |= cover
                budget -= cover.bit_count()
            if small_regions:
                suspect_columns = suspect_rows = 0
                continue

            row = self._branching_row(left, live, prices)
            live ^= 1 << row  # if its branch fails, it is not tried again in any later one
            covered = matrix.columns_of[row] & left
            cover = yield self.within(
                left ^ covered, live, budget - 1, prices, 0, matrix.rows_touching(covered)
            )
            if cover is not None:
                return int(chosen | cover | 1 << row)
            suspect_columns, suspect_rows = covered, 0

    def smallest(self, left: int, live: int, most: int, prices: Prices | None) -> Task[int | None]:
        """A minimum cover of a reduced region, or None if it has more than `most` rows."""
        cover = self._smallest.get((left, live))
        if cover is not None:
            return cover if cover.bit_count() <= most else None
        for budget in range(len(self.matrix.witnesses(left, live)), most + 1):
            cover = yield self.within(left, live, budget, prices, 0, 0)
            if cover is not None:
                if len(self._smallest) >= self._memo_size:
                    self._smallest.clear()
                self._smallest[left, live] = cover
                break
        return cover

    def _branching_row(self, left: int, live: int, prices: Prices | None) -> int:
        """The most promising row of the column that has fewest."""
        columns_of, rows_of = self.matrix
        rows = min([rows_of[column] & live for column in members(left)], key=int.bit_count)
        if prices:
            return max(members(rows), key=prices.amount.__getitem__)
        return max(members(rows), key=lambda row: (columns_of[row] & left).bit_count())
