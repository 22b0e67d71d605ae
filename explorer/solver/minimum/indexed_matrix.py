"""A matrix that can be read by row and by column, and the cheap reasoning that shrinks it."""

from collections.abc import Sequence
from typing import NamedTuple

from explorer.solver.bits import members, union

EVERY = -1  # As a bitset, this has every bit.


class IndexedMatrix(NamedTuple):
    columns_of: Sequence[int]  # A bitset for each row.
    rows_of: Sequence[int]  # A bitset for each column.

    def rows_touching(self, columns: int) -> int:
        """Return the rows that have any of these columns."""
        return union(self.rows_of, columns)

    def columns_in(self, rows: int) -> int:
        """Return the columns that any of these rows has."""
        return union(self.columns_of, rows)

    def reduce(
        self,
        left: int,
        live: int,
        suspect_columns: int = EVERY,
        suspect_rows: int = EVERY,
        keep_ties: bool = False,
    ) -> tuple[int, int, int] | None:
        """Shrink a subproblem. Return (left, live, rows taken), or None if it has no cover.

        Three rules are applied until none applies:

        1. Take a row that is the only one of some column.
        2. Drop an *implied* column: one that is covered whenever some other column is.
        3. Drop a *dominated* row: one whose columns all lie in another row. This keeps the size of
           the minimum but loses some covers of that size, so `keep_ties` turns it off.

        A rule can newly apply only at a column that lost a row or at a row that lost a column,
        so only these *suspects* are looked at.
        """
        columns_of, rows_of = self
        taken = 0
        while True:
            suspect_columns &= left
            while suspect_columns:
                column = suspect_columns.bit_length() - 1
                bit = 1 << column
                suspect_columns ^= bit
                rows = rows_of[column] & live
                if not rows:
                    return None
                # A column that this one implies is in each of its rows, so start from any one.
                implied = columns_of[rows.bit_length() - 1] & left
                if rows.bit_count() == 1:  # Rule 1.
                    taken |= rows
                    live ^= rows
                    left ^= implied
                    suspect_columns &= left
                    while implied and suspect_rows != EVERY:
                        other = implied.bit_length() - 1
                        implied ^= 1 << other
                        suspect_rows |= rows_of[other]
                    continue
                implied ^= bit
                while implied:  # Rule 2.
                    # Either this candidate is implied, or a row that misses it rules out others.
                    other = implied.bit_length() - 1
                    shared = rows & rows_of[other]
                    if shared == rows:
                        bit = 1 << other
                        implied ^= bit
                        left ^= bit
                        suspect_columns &= left
                        suspect_rows |= rows_of[other]
                    else:
                        implied &= columns_of[(rows ^ shared).bit_length() - 1]
            if keep_ties or not left:
                return left, live, taken

            suspect_rows &= live
            while suspect_rows:  # Rule 3.
                row = suspect_rows.bit_length() - 1
                bit = 1 << row
                suspect_rows ^= bit
                columns = columns_of[row] & left
                if not columns:
                    live ^= bit
                    continue
                rivals = rows_of[columns.bit_length() - 1] & live ^ bit
                while rivals:
                    shared = columns & columns_of[rivals.bit_length() - 1]
                    if shared == columns:
                        live ^= bit
                        suspect_columns |= columns
                        break
                    rivals &= rows_of[(columns ^ shared).bit_length() - 1]
            if not suspect_columns:
                return left, live, taken

    def regions(self, left: int, live: int) -> list[tuple[int, int]]:
        """Split a subproblem into (left, live) regions, smallest first."""
        columns_of, rows_of = self
        found = []
        while left:
            left_before, live_before = left, live
            frontier = 1 << left.bit_length() - 1
            left ^= frontier
            while frontier:
                column = frontier.bit_length() - 1
                frontier ^= 1 << column
                rows = rows_of[column] & live
                live ^= rows
                for row in members(rows):
                    reached = columns_of[row] & left
                    left ^= reached
                    frontier |= reached
            found.append((left_before ^ left, live_before ^ live))
        found.sort(key=lambda region: region[0].bit_count())
        return found

    def witnesses(self, left: int, live: int) -> list[int]:
        """Return columns of which no two share a row. A cover needs a row for each of them."""
        rows_of = self.rows_of
        found = []
        claimed = 0
        for _, column in sorted([((rows_of[c] & live).bit_count(), c) for c in members(left)]):
            if not rows_of[column] & claimed:
                claimed |= rows_of[column] & live
                found.append(column)
        return found
