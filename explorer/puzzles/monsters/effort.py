"""Whether the usual contest program answers a board quickly.

Many a dense 15 × 15 board takes a correct program hours, and would show nothing about it. The work
is counted, not timed, so that a seed gives the same boards on any machine.
"""

from explorer.puzzles.monsters.model import Monsters

_MOST_LINKS = 300_000  # followed by one search: a few hundredths of a second in Python


def is_quick(board: Monsters) -> bool:
    """Tell whether a search that prunes by witnesses is quick, top-down and bottom-up alike."""
    columns, rows = board.problem.columns, board.problem.rows
    masks = [sum(1 << column - 1 for column in row) for row in rows]
    rows_of: list[list[int]] = [[] for _ in range(columns)]
    for mask, row in zip(masks, rows, strict=True):
        for column in row:
            rows_of[column - 1].append(mask)
    return all(_Search(order).is_quick() for order in (rows_of, [own[::-1] for own in rows_of]))


class _Search:
    """The contest program's search on bitsets, which estimates the links that it would follow."""

    def __init__(self, rows_of: list[list[int]]) -> None:
        self.rows_of = rows_of
        self.fewest_first = sorted(range(len(rows_of)), key=lambda column: len(rows_of[column]))
        self.reach = [0] * len(rows_of)
        for column, rows in enumerate(rows_of):
            for row in rows:
                self.reach[column] |= row
        self.ones = [sum(map(int.bit_count, rows)) for rows in rows_of]
        self.best = len(rows_of) + 1
        self.links = 0

    def is_quick(self) -> bool:
        self._search((1 << len(self.rows_of)) - 1, 0)
        return self.links <= _MOST_LINKS

    def _search(self, live: int, depth: int) -> None:
        if self.links > _MOST_LINKS or depth + self._witnesses(live) >= self.best:
            return
        if not live:
            self.best = depth
            return
        rows = self.rows_of[next(c for c in self.fewest_first if live >> c & 1)]
        for row in rows:
            self.links += 4 * len(rows) * (row & live).bit_count()
            self._search(live & ~row, depth + 1)

    def _witnesses(self, live: int) -> int:
        count = 0
        self.links += 20 + 2 * live.bit_count()
        while live:
            column = (live & -live).bit_length() - 1
            live &= ~self.reach[column]
            self.links += self.ones[column]
            count += 1
        return count
