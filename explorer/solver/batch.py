"""One step of Algorithm X for thousands of nodes at once.

A node is the set of columns filled so far. A batch of nodes is turned on its side, so that bit n
of every integer speaks of node n. One AND then tests a row against the whole batch, and a few
more count the rows of a column.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from explorer.solver.bits import members, transpose
from explorer.solver.progress import Progress, ticking

_GROUPS = 31
_FEW = 2000  # a batch this small is often near the root, where the choice of column matters most


class Brancher:
    def __init__(self, rows: Iterable[int], required: int, width: int, progress: Progress) -> None:
        """The rows are distinct, and each has a required column."""
        self._width, self._progress = width, progress
        listed = sorted([(members(row)[::-1], row) for row in rows])
        self._rows = [row for _, row in listed]
        self._recipes = _recipes([columns for columns, _ in listed])
        self._rows_of: dict[int, list[int]] = {column: [] for column in members(required)}
        for row, (columns, _) in enumerate(listed):
            for column in self._rows_of.keys() & columns:
                self._rows_of[column].append(row)

    def viable(self, nodes: Sequence[int]) -> list[int]:
        """The places of the nodes that have a row for each free column. Often most do not."""
        free, fits = self._turn(nodes)
        stuck = 0
        for column, rows in self._rows_of.items():
            if free[column]:
                self._progress.tick()
                stuck |= free[column] ^ reduce(or_, filter(None, map(fits.__getitem__, rows)), 0)
        return members((1 << len(nodes)) - 1 ^ stuck)

    def branches(self, nodes: Sequence[int], enough: int) -> tuple[list[int], list[int]]:
        """Two lists, with the place of a node and a row that it tries. They end with all the
        branches of the last node, or of the one that brings their length to `enough`.
        """
        free, fits = self._turn(nodes)
        choices = self._choose(free, fits, len(nodes))
        # A row suits few nodes, so the k-th rows of all columns share one bitset, `tries[k]`.
        tries = [0] * max(map(len, self._rows_of.values()))
        menus: list[list[int]] = [[]]
        menu_number = [0] * len(choices).bit_length()  # in binary, as `_add_up` gives its sums
        for column, choosers in choices.items():
            self._progress.tick()
            menu: list[int] = []
            for row in self._rows_of[column]:
                if takers := fits[row] & choosers:
                    tries[len(menu)] |= takers
                    menu.append(self._rows[row])
            for digit in members(len(menus)):
                menu_number[digit] |= choosers
            menus.append(menu)

        # Turned back, that is an order for each node: a menu, and which of its rows to take.
        orders = transpose([*menu_number, *filter(None, tries)], len(nodes))
        digits = len(menu_number)
        low = (1 << digits) - 1
        parents: list[int] = []
        rows: list[int] = []
        for place, order in enumerate(ticking(orders, self._progress)):
            menu = menus[order & low]
            order >>= digits
            while order:
                k = order.bit_length() - 1
                order ^= 1 << k
                parents.append(place)
                rows.append(menu[k])
            if len(rows) >= enough:
                break
        return parents, rows

    def _choose(self, free: list[int], fits: list[int], length: int) -> dict[int, int]:
        """The nodes that branch on each column.

        A node takes a free column with fewest rows. Any column gives the right count, so in a
        large batch a column's rows are merged into a few groups, which are quicker to count.
        """
        most = len(fits) if length < _FEW else _GROUPS
        fewest = [0] * most.bit_length()
        unset = (1 << length) - 1  # the nodes that have met no free column yet
        records = []  # each column, with the nodes at which it beats all before it
        for column, rows in self._rows_of.items():
            if not free[column]:
                continue
            self._progress.tick()
            groups = list(filter(None, map(fits.__getitem__, rows)))
            if len(groups) > most:
                groups = [reduce(or_, groups[at::most]) for at in range(most)]
            size = _add_up(groups, len(fewest))
            smaller = 0
            for ours, theirs in zip(size, fewest, strict=True):  # the highest difference decides
                smaller ^= (ours ^ theirs) & (smaller ^ theirs)
            better = free[column] & (smaller | unset)
            fewest = [old ^ (old ^ new) & better for old, new in zip(fewest, size, strict=True)]
            unset ^= unset & better
            records.append((column, better))

        choices = {}
        undecided = reduce(or_, fewest, 0)  # the others are full, or have a column with no row
        for column, better in reversed(records):
            if choosers := better & undecided:
                undecided ^= choosers
                choices[column] = choosers
        return choices

    def _turn(self, nodes: Sequence[int]) -> tuple[list[int], list[int]]:
        """The nodes at which each column is free, and those that each row fits."""
        batch = (1 << len(nodes)) - 1
        free = [batch ^ filled for filled in transpose(nodes, self._width)]
        fits = []
        partial = [batch]  # the ANDs of the first 0, 1, 2... columns of the row before
        for shared, columns in ticking(self._recipes, self._progress):
            del partial[shared + 1 :]
            fitted = partial[-1]
            for column in columns:
                fitted &= free[column]
                partial.append(fitted)
            fits.append(fitted)
        return free, fits


def _recipes(rows: list[list[int]]) -> list[tuple[int, list[int]]]:
    """Each row as how many leading columns it shares with the one before, and the rest."""
    recipes = []
    for last, row in pairwise([[], *rows]):
        shared = 0
        while shared < min(len(last), len(row)) and last[shared] == row[shared]:
            shared += 1
        recipes.append((shared, row[shared:]))
    return recipes


def _add_up(bitsets: list[int], digits: int) -> list[int]:
    """How many of the bitsets have each bit, in binary: `result[d]` holds every digit d."""
    total = []
    for _ in range(digits):
        digit = bitsets.pop() if len(bitsets) % 2 else 0
        carries = []
        pairs = iter(bitsets)
        for one, other in zip(pairs, pairs, strict=True):  # a full adder, as in a circuit
            odd = one ^ other
            if carry := one & other | odd & digit:
                carries.append(carry)
            digit ^= odd
        total.append(digit)
        bitsets = carries
    return total
