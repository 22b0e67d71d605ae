"""Minimum cover that simplifies the matrix at each node before it branches."""

from collections import defaultdict
from collections.abc import Iterator

from explorer.dlx.events import Drop, Restore
from explorer.dlx.links import Links, walk
from explorer.dlx.minimum import Bounded
from explorer.dlx.search import Events, Move, Visit


class Reduce(Bounded):
    strategy = "reduce"

    def visit(self) -> Visit:
        while True:
            trail = self.trail
            yield from self.drop_rows()
            yield from self.drop_columns()
            yield from self.take_forced_rows()
            if self.trail is trail:
                return (yield from super().visit())

    def drop_rows(self) -> Events:
        """Drop each row whose live columns are all covered by one other row."""
        links = self.links
        rows_of, _, node_of = live_matrix(links)
        dropped = 0
        for row, node in sorted(node_of.items(), reverse=True):  # of equal rows, the first stays
            rivals = rows_of[links.column[node]] & ~dropped & ~(1 << row)
            for x in walk(links.right, node):
                rivals &= rows_of[links.column[x]]
            if rivals:
                dropped |= 1 << row
                yield from self.do("drop row", node, because=next(members(rivals)))

    def drop_columns(self) -> Events:
        """Drop each column that every row of some other column covers too."""
        links = self.links
        _, columns_of, _ = live_matrix(links)
        dropped = 0
        for column in links.live_columns():
            if links.size[column] == 0:
                continue
            covered_too = ~dropped & ~(1 << column)
            for x in walk(links.down, column):
                covered_too &= columns_of[links.row[x]]
            dropped |= covered_too
            for other in members(covered_too):
                yield from self.do("drop column", other, because=column)

    def take_forced_rows(self) -> Events:
        links = self.links
        for column in [*links.live_columns()]:
            if links.size[column] == 1 and not links.unlinked[column]:
                yield from self.do("forced", links.down[column])

    def play(self, move: Move) -> Events:
        links, x = self.links, move.node
        if move.kind == "drop row":
            yield Drop(self.depth, move.because, row=links.row[x])
            yield from self.unlink([x, *walk(links.right, x)], "column")
        elif move.kind == "drop column":
            yield Drop(self.depth, move.because, column=x)
            yield from self.unlink([x, *walk(links.down, x)], "row")
        else:
            yield from super().play(move)

    def unplay(self, move: Move) -> Events:
        links, x = self.links, move.node
        if move.kind == "drop row":
            yield Restore(self.depth, move.because, row=links.row[x])
            yield from self.relink([*walk(links.left, x), x], "column")
        elif move.kind == "drop column":
            yield Restore(self.depth, move.because, column=x)
            yield from self.relink([*walk(links.up, x), x], "row")
        else:
            yield from super().unplay(move)


def live_matrix(links: Links) -> tuple[dict[int, int], dict[int, int], dict[int, int]]:
    """Return each column's rows and each row's columns as bits, and each row's first node."""
    rows_of, columns_of = defaultdict[int, int](int), defaultdict[int, int](int)
    node_of: dict[int, int] = {}
    for column in links.live_columns():
        for x in walk(links.down, column):
            rows_of[column] |= 1 << links.row[x]
            columns_of[links.row[x]] |= 1 << column
            node_of.setdefault(links.row[x], x)
    return rows_of, columns_of, node_of


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
