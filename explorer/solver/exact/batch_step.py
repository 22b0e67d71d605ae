"""One step of Algorithm X for thousands of nodes at once.

A node is the set of columns filled so far. A batch of nodes is transposed, so that each integer is
a set of nodes: bit n stands for node n. `free[c]` is then the nodes at which column c is not yet
filled, and `fits[r]` the nodes at which row r can be taken. One AND tests a column against the
whole batch, and a few more count the rows of a column.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from explorer.solver.bits import members, transpose
from explorer.solver.progress import Progress, ticking

_GROUPS = 31
_SMALL_BATCH = 2000  # A smaller batch is often near the root, where a good column matters most.


class BatchStep:
    def __init__(self, rows: Iterable[int], required: int, width: int, progress: Progress) -> None:
        """Prepare the rows, which have to be distinct and to have a required column each."""
        self._width, self._progress = width, progress
        listed = sorted([(members(row)[::-1], row) for row in rows])
        self._rows = [row for _, row in listed]
        self._prefixes = _shared_prefixes([columns for columns, _ in listed])
        self._rows_of: dict[int, list[int]] = {column: [] for column in members(required)}
        for row, (columns, _) in enumerate(listed):
            for column in self._rows_of.keys() & columns:
                self._rows_of[column].append(row)

    def viable(self, nodes: Sequence[int]) -> list[int]:
        """Return the indices of the nodes that have a row for each free column."""
        free, fits = self._free_and_fits(nodes)
        stuck = 0
        for column, rows in self._rows_of.items():
            if free[column]:
                self._progress.tick()
                stuck |= free[column] ^ reduce(or_, filter(None, map(fits.__getitem__, rows)), 0)
        return members((1 << len(nodes)) - 1 ^ stuck)

    def branches(self, nodes: Sequence[int], most: int) -> tuple[list[int], list[int]]:
        """Return the branches of the nodes as two lists: each one's node, by index, and its row.

        It stops after the node that brings the number of branches to `most`.
        """
        free, fits = self._free_and_fits(nodes)
        choices = self._choose_columns(free, fits, len(nodes))
        # A bitset for each row would be slow to transpose back. So each column gets a numbered
        # menu of its rows, and `takes[k]` is the nodes that take the k-th row of their own menu.
        takes = [0] * max(map(len, self._rows_of.values()))
        menus: list[list[int]] = [[]]
        menu_digits = [0] * len(choices).bit_length()  # Each node's menu number, in binary.
        for column, choosers in choices.items():
            self._progress.tick()
            menu: list[int] = []
            for row in self._rows_of[column]:
                if takers := fits[row] & choosers:
                    takes[len(menu)] |= takers
                    menu.append(self._rows[row])
            for digit in members(len(menus)):
                menu_digits[digit] |= choosers
            menus.append(menu)

        # Transposed back, that is an integer for each node. Its low bits are the number of its
        # menu, and the others say which rows of that menu it takes.
        codes = transpose([*menu_digits, *filter(None, takes)], len(nodes))
        digits = len(menu_digits)
        low_bits = (1 << digits) - 1
        parents: list[int] = []
        rows: list[int] = []
        for node, code in enumerate(ticking(codes, self._progress)):
            menu = menus[code & low_bits]
            code >>= digits
            while code:
                k = code.bit_length() - 1
                code ^= 1 << k
                parents.append(node)
                rows.append(menu[k])
            if len(rows) >= most:
                break
        return parents, rows

    def _choose_columns(self, free: list[int], fits: list[int], length: int) -> dict[int, int]:
        """Return, for each column, the nodes that branch on it.

        A node takes a free column with fewest rows. Any column gives the right count, so in a
        large batch a column's rows are merged into a few groups, which are quicker to count.
        """
        most = len(fits) if length < _SMALL_BATCH else _GROUPS
        fewest = [0] * most.bit_length()  # Each node's smallest size so far, in binary.
        no_column_yet = (1 << length) - 1
        improvements = []  # Each column, with the nodes at which it beats all before it.
        for column, rows in self._rows_of.items():
            if not free[column]:
                continue
            self._progress.tick()
            groups = list(filter(None, map(fits.__getitem__, rows)))
            if len(groups) > most:
                groups = [reduce(or_, groups[at::most]) for at in range(most)]
            size = _count_bits(groups, len(fewest))
            smaller = 0  # The nodes at which `size` < `fewest`. The highest unequal digit decides.
            for ours, theirs in zip(size, fewest, strict=True):
                smaller ^= (ours ^ theirs) & (smaller ^ theirs)
            better = free[column] & (smaller | no_column_yet)
            fewest = [old ^ (old ^ new) & better for old, new in zip(fewest, size, strict=True)]
            no_column_yet ^= no_column_yet & better
            improvements.append((column, better))

        choices = {}
        undecided = reduce(or_, fewest, 0)  # The other nodes are solved, or are dead ends.
        for column, better in reversed(improvements):
            if choosers := better & undecided:
                undecided ^= choosers
                choices[column] = choosers
        return choices

    def _free_and_fits(self, nodes: Sequence[int]) -> tuple[list[int], list[int]]:
        """Return the nodes at which each column is free, and the nodes that each row fits."""
        batch = (1 << len(nodes)) - 1
        free = [batch ^ filled for filled in transpose(nodes, self._width)]
        fits = []
        partial = [batch]  # The ANDs of the first 0, 1, 2... columns of the previous row.
        for shared, columns in ticking(self._prefixes, self._progress):
            del partial[shared + 1 :]
            fitted = partial[-1]
            for column in columns:
                fitted &= free[column]
                partial.append(fitted)
            fits.append(fitted)
        return free, fits


def _shared_prefixes(rows: list[list[int]]) -> list[tuple[int, list[int]]]:
    """Return for each row how many leading columns it shares with the previous one, and the rest.

    The ANDs for the shared columns then need not be done again.
    """
    prefixes = []
    for last, row in pairwise([[], *rows]):
        shared = 0
        while shared < min(len(last), len(row)) and last[shared] == row[shared]:
            shared += 1
        prefixes.append((shared, row[shared:]))
    return prefixes


def _count_bits(bitsets: list[int], digits: int) -> list[int]:
    """Count, for each position, the bitsets that have it. `result[d]` has digit d of each count."""
    total = []
    for _ in range(digits):
        digit = bitsets.pop() if len(bitsets) % 2 else 0
        carries = []
        pairs = iter(bitsets)
        for one, other in zip(pairs, pairs, strict=True):  # This is a full adder, as in a circuit.
            odd = one ^ other
            if carry := one & other | odd & digit:
                carries.append(carry)
            digit ^= odd
        total.append(digit)
        bitsets = carries
    return total
