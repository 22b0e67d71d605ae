"""Algorithm X on bitsets.

A node of the search is a list with one bitset for each column left: the rows that could still
cover it. Choosing a row is one AND for each column, and there is nothing to undo.
"""

from collections import Counter
from collections.abc import Iterator
from operator import length_hint

from explorer.solver.bits import members, transpose, union
from explorer.solver.bitsets import Bitsets
from explorer.solver.exact.symmetry import Twins
from explorer.solver.progress import Progress, ticking

MEMO_BYTES = 100_000_000
_MANY_COLUMNS = 30  # With more columns left, it pays to take all the forced rows in one step.

# A node is its columns, its untried rows, its number of branches, the columns filled, the rows
# chosen, and the number of covers found before it. A named tuple would be slower to make.
_Node = tuple[list[int], Iterator[int], int, int, int, int]


class TooManyNodes(Exception):
    """The search has passed its `node_limit`."""


class BitsetSearch:
    """A search for exact covers. Inside it, rows count from 0."""

    def __init__(self, matrix: Bitsets, progress: Progress, listing: bool) -> None:
        self.progress = progress
        self.listing = listing  # If false, the search only counts, in `progress.solutions`.
        self.columns_of = list(matrix.rows)
        self.rows_of = transpose(self.columns_of, matrix.width())
        self.required = matrix.required
        self.every_row = (1 << len(self.columns_of)) - 1
        self.nodes = 0
        self.node_limit: int | None = None
        self._root = [self.rows_of[column] for column in members(self.required)]
        self._compatible: dict[int, int] = {}
        # Different rows often fill the same columns, and the rest of the search is then the same.
        # This memo holds the number of covers that follow each set of filled columns. A listing
        # has to visit its covers, so it remembers only the zeros.
        self._covers_after: dict[int, int] = {}

    def covers(self) -> Iterator[tuple[int, ...]]:
        """Search each branch of the root, and save work on those that mirror an earlier one."""
        progress, covers_after = self.progress, self._covers_after
        if not self._root:
            progress.solutions += 1
            yield ()
            return
        twins = Twins(self.columns_of, self.required, progress)
        branches = members(min(self._root, key=int.bit_count))
        for done, row in enumerate(ticking(branches, progress)):
            filled = self.columns_of[row]
            if filled in covers_after:
                progress.solutions += covers_after[filled]
                continue
            live = self._compatible_with(filled)
            twin = twins.find(row, live)
            solutions, nodes = progress.solutions, self.nodes
            rows_used: set[int] = set()
            if twin and not self.listing:
                progress.solutions += twin.solutions
            else:
                # A twin's covers show which rows matter here. Trying only those keeps the order.
                worth_trying = twin.rows_used if twin else self.every_row
                for cover in self._search_branch(row, worth_trying, done, len(branches)):
                    rows_used.update(cover)
                    yield tuple([each + 1 for each in cover])
            found = progress.solutions - solutions
            if not twin:
                twins.add(row, live, self.nodes - nodes, found, rows_used)
            if not (found and self.listing):
                covers_after[filled] = found

    def first_level(self) -> dict[int, int]:
        """Return the columns that each branch of the root fills, with how many branches do so.

        Of branches that mirror each other, the first stands for all.
        """
        alike: dict[tuple[int, ...], dict[int, int]] = {}
        for row in ticking(members(min(self._root, key=int.bit_count)), self.progress):
            live = self._compatible_with(self.columns_of[row])
            # Twins have columns of the same sizes, which is far quicker to test.
            sizes = tuple(sorted([(rows & live).bit_count() for rows in self._root]))
            alike.setdefault(sizes, {})[row] = live
        twins = Twins(self.columns_of, self.required, self.progress)
        return Counter(
            self.columns_of[row] for group in alike.values() for row in twins.first_of_each(group)
        )

    def _search_branch(
        self, first_row: int, worth_trying: int, branch: int, branches: int
    ) -> Iterator[list[int]]:
        """Yield the covers that include `first_row`. Nearly all of the time is spent here."""
        progress, listing, required = self.progress, self.listing, self.required
        columns_of, compatible, covers_after = self.columns_of, self._compatible, self._covers_after
        size = int.bit_count
        nodes_per_tick = 1 + 30_000 // (len(self._root) * (1 + len(columns_of) // 2000))
        countdown = 1

        stack: list[_Node] = [(self._root, iter([first_row]), 1, 0, 0, 0)]
        while True:
            columns, untried, choices, filled, chosen, solutions_before = stack[-1]
            forcing = choices == 1 and len(columns) > _MANY_COLUMNS
            for row in untried:
                countdown -= 1
                if not countdown:
                    countdown = nodes_per_tick
                    self.nodes += nodes_per_tick
                    self._tick((branch + _share_done(stack)) / branches)
                its_columns = columns_of[row]
                now_filled = filled | its_columns
                if now_filled in covers_after:
                    progress.solutions += covers_after[now_filled]
                    continue
                keep = compatible.get(its_columns) or self._compatible_with(its_columns)
                if forcing:
                    forced, keep, now_filled = self._take_forced(columns, keep, now_filled)
                    chosen |= forced
                if now_filled & required == required:
                    progress.solutions += 1
                    if listing:
                        yield sorted([row, *members(chosen)])
                    continue

                taken = chosen | 1 << row if forcing else 1 << row
                rest = []
                for rows in columns:
                    if kept := rows & keep:
                        rest.append(kept)
                    elif not rows & taken:
                        break  # This column is not covered, and it has no row left.
                else:
                    to_try = members(min(rest, key=size) & worth_trying)
                    now_chosen, before = chosen | taken, progress.solutions
                    stack.append((rest, iter(to_try), len(to_try), now_filled, now_chosen, before))
                    break  # Go down to the new node.
            else:  # This node has no row left to try, so go back up.
                stack.pop()
                if not stack:
                    return
                found = progress.solutions - solutions_before
                if not (found and listing):
                    covers_after[filled] = found

    def _take_forced(self, columns: list[int], keep: int, filled: int) -> tuple[int, int, int]:
        """Take each row that is a column's only one. Return those, and the new `keep` and `filled`.

        DLX would take these rows next anyway, so the order of the covers stays the same.
        """
        forced = 0
        for rows in columns:
            if rows.bit_count() == 1 and rows & keep:
                its_columns = self.columns_of[rows.bit_length() - 1]
                forced |= rows
                keep &= self._compatible_with(its_columns)
                filled |= its_columns
        return forced, keep, filled

    def _compatible_with(self, columns: int) -> int:
        """Return the rows that have none of these columns."""
        rows = self._compatible.get(columns)
        if rows is None:
            if len(self._compatible) * (100 + len(self.columns_of) // 8) > MEMO_BYTES:
                self._compatible.clear()
            rows = self._compatible[columns] = self.every_row ^ union(self.rows_of, columns)
        return rows

    def _tick(self, share: float) -> None:
        if len(self._covers_after) * (100 + len(self.rows_of) // 8) > MEMO_BYTES:
            self._covers_after.clear()
        self.progress.share = max(self.progress.share, share)
        self.progress.tick()
        if self.node_limit is not None and self.nodes > self.node_limit:
            if self.progress.solutions <= self.nodes:
                raise TooManyNodes
            # With more covers than nodes, the memo is doing better than batches would.
            self.node_limit = None


def _share_done(stack: list[_Node]) -> float:
    """Estimate the part of the tree that is done, as if all branches of a node were of one size."""
    share, weight = 0.0, 1.0
    for _, untried, branches, *_ in stack:
        weight /= branches
        share += weight * (branches - length_hint(untried) - 1)
        if weight < 1e-4:
            break
    return share
