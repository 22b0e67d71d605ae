"""Algorithm X on bitsets.

A node of the search is a list with one bitset for each column left: the rows that could still
cover it. Choosing a row is one AND for each column, and there is nothing to undo.
"""

from collections import Counter
from collections.abc import Iterator

from explorer.solver.bits import members, transpose
from explorer.solver.bitsets import Bitsets
from explorer.solver.progress import Progress, ticking
from explorer.solver.twins import Twins

_MEMO_BYTES = 100_000_000  # for each of the two memos
_WIDE = 30  # with more columns left than this, it pays to take all forced rows in one step


class TooLong(Exception):
    """A count has run out of patience."""


class BitsetSearch:
    def __init__(self, matrix: Bitsets, progress: Progress, listing: bool) -> None:
        self.progress = progress
        self.listing = listing  # if not, `covers` only counts, in `progress.solutions`
        # The top bit of an integer is the quickest to find, so it stands for the first row.
        self.columns_of = list(matrix.rows)[::-1]
        self.rows_of = transpose(self.columns_of, matrix.width())
        self.required = matrix.required
        self.every_row = (1 << len(self.columns_of)) - 1
        self.nodes = 0
        self.patience: int | None = None  # in nodes
        self._compatible: dict[int, int] = {}
        # Different rows often fill the same columns, and the rest of the search is then the same.
        self._covers_after: dict[int, int] = {}

    def covers(self) -> Iterator[tuple[int, ...]]:
        """Walk each branch of the root, unless it mirrors one that has been walked."""
        progress = self.progress
        columns = [self.rows_of[column] for column in members(self.required)]
        if not columns:
            progress.solutions += 1
            yield ()
            return
        twins = Twins(self.columns_of, self.required, progress)
        branches = members(min(columns, key=int.bit_count))[::-1]
        for done, row in enumerate(branches):
            live = self._compatible_with(row)
            twin = twins.find(row, live)
            if twin and not self.listing:
                progress.solutions += twin.solutions
                continue
            # A twin's covers show which rows matter here. Trying only those keeps the order.
            worth_trying = twin.rows_used | 1 << row if twin else self.every_row
            solutions, nodes, rows_used = progress.solutions, self.nodes, 0
            for cover in self._walk(columns, row, worth_trying, done, len(branches)):
                rows_used |= cover
                yield tuple([len(self.columns_of) - r for r in reversed(members(cover))])
            if not twin:
                twins.add(row, live, self.nodes - nodes, progress.solutions - solutions, rows_used)

    def first_level(self) -> dict[int, int]:
        """The columns that each branch of the root fills, and how many branches it stands for."""
        columns = [self.rows_of[column] for column in members(self.required)]
        alike: dict[tuple[int, ...], dict[int, int]] = {}
        for row in ticking(members(min(columns, key=int.bit_count)), self.progress):
            live = self._compatible_with(row)
            # Twins have columns of the same sizes, and that is far quicker to see.
            sizes = tuple(sorted([(rows & live).bit_count() for rows in columns]))
            alike.setdefault(sizes, {})[row] = live
        twins = Twins(self.columns_of, self.required, self.progress)
        return Counter(
            self.columns_of[row] for group in alike.values() for row in twins.first_of_each(group)
        )

    def _walk(
        self, columns: list[int], first_row: int, worth_trying: int, branch: int, branches: int
    ) -> Iterator[int]:
        """The covers that include `first_row`, as bitsets. The inner loop of the whole search."""
        progress, listing, columns_of = self.progress, self.listing, self.columns_of
        compatible, covers_after = self._compatible, self._covers_after
        size = int.bit_count
        nodes_a_tick = 1 + 30_000 // (len(columns) * (1 + len(columns_of) // 2000))
        countdown = 1

        stack: list[tuple[list[int], int, int, int, int]] = []
        untried, filled, chosen, solutions_before = 1 << first_row, 0, 0, 0
        while True:
            while untried:
                countdown -= 1
                if not countdown:
                    countdown = nodes_a_tick
                    self.nodes += nodes_a_tick
                    self._tick((branch + _share_done(stack[1:])) / branches)
                row = untried.bit_length() - 1
                taken = 1 << row
                untried ^= taken
                now_filled = filled | columns_of[row]
                if now_filled in covers_after:
                    progress.solutions += covers_after[now_filled]
                    continue
                keep = compatible.get(row) or self._compatible_with(row)
                if len(columns) > _WIDE and not untried and stack:
                    taken, keep, now_filled = self._add_forced(columns, taken, keep, now_filled)

                rest = []
                for rows in columns:
                    if kept := rows & keep:
                        rest.append(kept)
                    elif not rows & taken:
                        break  # this column is neither covered nor coverable
                else:
                    if rest:
                        stack.append((columns, untried, filled, chosen, solutions_before))
                        columns, untried = rest, min(rest, key=size) & worth_trying
                        filled, chosen = now_filled, chosen | taken
                        solutions_before = progress.solutions
                    else:
                        progress.solutions += 1
                        if listing:
                            yield chosen | taken
            if not stack:
                return
            found = progress.solutions - solutions_before
            if not (found and listing):
                covers_after[filled] = found
            columns, untried, filled, chosen, solutions_before = stack.pop()

    def _add_forced(
        self, columns: list[int], taken: int, keep: int, filled: int
    ) -> tuple[int, int, int]:
        """Also take each row that is a column's only one. DLX would take them next anyway."""
        for rows in columns:
            if rows.bit_count() == 1 and rows & keep:
                row = rows.bit_length() - 1
                taken |= rows
                keep &= self._compatible_with(row)
                filled |= self.columns_of[row]
        return taken, keep, filled

    def _compatible_with(self, row: int) -> int:
        """The rows that share no column with this one."""
        if row not in self._compatible:
            clashing = 0
            for column in members(self.columns_of[row]):
                clashing |= self.rows_of[column]
            if len(self._compatible) * (100 + len(self.columns_of) // 8) > _MEMO_BYTES:
                self._compatible.clear()
            self._compatible[row] = self.every_row ^ clashing
        return self._compatible[row]

    def _tick(self, share: float) -> None:
        if len(self._covers_after) * (100 + len(self.rows_of) // 8) > _MEMO_BYTES:
            self._covers_after.clear()
        self.progress.share = max(self.progress.share, share)
        self.progress.tick()
        if self.patience is not None and self.nodes > self.patience:
            if self.progress.solutions <= self.nodes:
                raise TooLong
            self.patience = None  # the memo is doing the work, with many covers at each step


def _share_done(stack: list[tuple[list[int], int, int, int, int]]) -> float:
    """Knuth's estimate, which takes all branches of a node to be of one size."""
    share, weight = 0.0, 1.0
    for columns, untried, *_ in stack:
        branches = min(map(int.bit_count, columns))
        weight /= branches
        share += weight * (branches - untried.bit_count() - 1)
        if weight < 1e-4:
            break
    return share
