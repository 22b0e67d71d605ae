"""Branch and bound for minimum cover. A cover here is a bitset of rows."""

from explorer.solver.bits import members
from explorer.solver.minimum.indexed_matrix import EVERY, IndexedMatrix
from explorer.solver.minimum.prices import Prices, find_prices
from explorer.solver.progress import Progress
from explorer.solver.recursion import Task


class Branching:
    """A search whose methods are tasks (see recursion.py), since it can go very deep."""

    def __init__(self, matrix: IndexedMatrix, progress: Progress) -> None:
        self.matrix = matrix
        self.progress = progress

    def cover_within(
        self,
        left: int,
        live: int,
        budget: int,
        prices: Prices | None = None,
        suspect_columns: int = EVERY,
        suspect_rows: int = EVERY,
    ) -> Task[int | None]:
        """Find any cover of at most `budget` rows, or return None if there is none.

        Each turn of the loop shrinks the problem in the cheapest way that still works: by the
        rules of `reduce`, by prices, by solving its small regions, or by trying a row. The
        suspects are those of `IndexedMatrix.reduce`.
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
            if budget < 2:  # If one row were enough, `reduce` would have taken it.
                return None

            if not priced:
                if len(matrix.witnesses(left, live)) > budget:
                    return None
                if budget > 2:  # With a smaller budget, branching is quicker than pricing.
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
                # Two rows of the budget are kept for the largest region.
                cover = yield self._smallest(*region, budget - 2, prices)
                if cover is None:
                    return None
                chosen |= cover
                budget -= cover.bit_count()
            if small_regions:
                suspect_columns = suspect_rows = 0
                continue

            row = self._branching_row(left, live, prices)
            live ^= 1 << row  # If its branch fails, no later branch needs to try it.
            covered = matrix.columns_of[row] & left
            cover = yield self.cover_within(
                left ^ covered, live, budget - 1, prices, 0, matrix.rows_touching(covered)
            )
            if cover is not None:
                return int(chosen | cover | 1 << row)
            suspect_columns, suspect_rows = covered, 0

    def _smallest(self, left: int, live: int, most: int, prices: Prices | None) -> Task[int | None]:
        """Find a minimum cover of a reduced region, or None if that has more than `most` rows."""
        for budget in range(len(self.matrix.witnesses(left, live)), most + 1):
            cover: int | None = yield self.cover_within(left, live, budget, prices, 0, 0)
            if cover is not None:
                return cover
        return None

    def _branching_row(self, left: int, live: int, prices: Prices | None) -> int:
        """Return the most promising row of the column that has fewest rows."""
        columns_of, rows_of = self.matrix
        rows = min([rows_of[column] & live for column in members(left)], key=int.bit_count)
        if prices:
            return max(members(rows), key=prices.amount.__getitem__)
        return max(members(rows), key=lambda row: (columns_of[row] & left).bit_count())
