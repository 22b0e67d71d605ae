"""Every minimum cover, listed or counted.

Both start from one minimum cover. The covers of a region then fall into those with a chosen row
of that cover and those without it. The first kind exists; the ordinary search says whether the
second does, so no time goes into a branch that holds no cover. No row is dropped for being
dominated here, because it may well be in some minimum cover.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from explorer.solver.bits import bitset_of, members
from explorer.solver.bitsets import Bitsets
from explorer.solver.branching import Branching
from explorer.solver.copies import many_copies
from explorer.solver.minimum import minimum_cover
from explorer.solver.pieces import cut_into_pieces
from explorer.solver.prices import find_prices
from explorer.solver.progress import Progress, ticking
from explorer.solver.recursion import Task, run
from explorer.solver.sweep import count_by_sweep

_MOST_STATES = 30_000
_MEMO_BITS = 100_000_000


class _Region(NamedTuple):
    piece: int  # an index
    left: int
    live: int
    cover: int  # one of its minimum covers


class _Split(NamedTuple):
    """Rows that are settled, by number, and independent regions that are still to be covered."""

    rows: list[int]
    regions: list[_Region]


# A linked list, so that the branches of the search share what they have yet to do.
_Agenda: TypeAlias = "tuple[_Region, _Agenda] | None"


def minimum_covers(matrix: Bitsets, progress: Progress | None = None) -> Iterator[tuple[int, ...]]:
    """Each minimum cover once, as rising row numbers. Equal rows count separately."""
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    # The order of the list follows from its first cover, so it must not depend on the sweeps.
    if (first := minimum_cover(matrix, progress, sweeping=False)) is not None:
        progress.solutions = 1
        yield first
        for cover in _Ties(matrix, first, progress).covers():
            if cover != first:
                progress.solutions += 1
                yield cover
    progress.share = 1.0


def count_minimum_covers(matrix: Bitsets, progress: Progress | None = None) -> int:
    """How many covers `minimum_covers` would list."""
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    if (first := minimum_cover(matrix, progress)) is not None:
        # Each region has a cover, so the product so far is a true "at least".
        progress.solutions = 1
        ties = _Ties(matrix, first, progress)
        settled, regions = ties.split_first()
        progress.solutions = ties.ways_to_take(settled)
        for done, region in enumerate(regions):
            progress.share = done / len(regions)
            progress.solutions *= run(ties.count(region))
    progress.share = 1.0
    return progress.solutions


class _Ties:
    def __init__(self, matrix: Bitsets, first: tuple[int, ...], progress: Progress) -> None:
        # Where equal rows abound, the search sees one of each, and numbers them afresh.
        self._copies: Sequence[Sequence[int]] | None = None
        if found := many_copies(matrix, "minimum", progress):
            matrix, self._copies = found
            used = set(first)
            groups = enumerate(ticking(found.numbers, progress), 1)
            first = tuple([number for number, group in groups if not used.isdisjoint(group)])
        cut = cut_into_pieces(matrix, progress, keep_ties=True)
        assert cut, "the problem has a cover"
        self.forced, self.pieces = cut
        self.first, self.progress = first, progress
        bits = max((p.left.bit_length() + len(p.row_numbers) for p in self.pieces), default=0)
        self._memo_size = _MEMO_BITS // (bits + 2000)
        self._counts: dict[tuple[int, int, int], int] = {}
        self._times = lru_cache(1)(self._copies_in_piece)
        self._with_pivot = lru_cache(self._memo_size)(self._take_pivot)
        self._without_pivot = lru_cache(self._memo_size)(self._ban_pivot)

    def split_first(self) -> _Split:
        whole = _Split(self.forced[:], [])
        numbers = set(self.first)
        for index, piece in enumerate(ticking(self.pieces, self.progress)):
            cover = bitset_of([row for row, n in enumerate(piece.row_numbers) if n in numbers])
            rows, regions = self._split(_Region(index, piece.left, piece.live, cover))
            whole.rows.extend(rows)
            whole.regions.extend(regions)
        return whole

    def ways_to_take(self, numbers: list[int]) -> int:
        return prod([len(self._copies[n - 1]) for n in numbers]) if self._copies else 1

    def covers(self) -> Iterator[tuple[int, ...]]:
        if not self._copies:
            yield from self._distinct_covers()
            return
        for cover in self._distinct_covers():
            choices = product(*[self._copies[number - 1][::-1] for number in cover])
            for rows in ticking(choices, self.progress):
                yield tuple(sorted(rows))

    def _distinct_covers(self) -> Iterator[tuple[int, ...]]:
        chosen: list[int] = []
        agenda: _Agenda = None
        forks: list[tuple[_Region, _Agenda, int, float]] = []
        share = 1.0  # of the whole tree, below the present node, if every fork halves it
        split: _Split | None = self.split_first()
        while True:
            self.progress.tick()
            if split:
                chosen += split.rows
                for region in reversed(split.regions):
                    agenda = region, agenda
                if agenda:
                    region, agenda = agenda
                    share /= 2
                    forks.append((region, agenda, len(chosen), share))
                    split = self._with_pivot(region)
                    continue
                yield tuple(sorted(chosen))
            self.progress.share = min(1.0, self.progress.share + share)
            if not forks:
                return
            region, agenda, settled, share = forks.pop()
            del chosen[settled:]
            split = self._without_pivot(region)

    def count(self, region: _Region) -> Task[int]:
        """Sweep the region, or if that needs too many states, cut it down by branching."""
        piece, left, live, cover = region
        size = cover.bit_count()
        times = self._times(piece)
        if left.bit_count() == 1:
            return sum([times[row] for row in members(live)])
        if (piece, left, live) in self._counts:
            return self._counts[piece, left, live]

        matrix = self.pieces[piece].matrix
        prices = find_prices(matrix, left, live, size, self.progress)
        splits: list[_Split | None] = []
        total = 0
        if useless := prices.useless_rows(size):
            splits = [self._split(region._replace(live=live ^ useless))]
        elif swept := count_by_sweep(
            matrix, left, live, size, times, prices, _MOST_STATES, self.progress
        ):
            total = swept
        else:
            splits = [self._with_pivot(region), self._without_pivot(region)]
        for split in filter(None, splits):
            ways = self.ways_to_take(split.rows)
            for part in split.regions:
                ways *= yield self.count(part)
            total += ways

        if len(self._counts) >= self._memo_size:
            self._counts.clear()
        self._counts[piece, left, live] = total
        return total

    def _copies_in_piece(self, piece: int) -> list[int]:
        numbers = self.pieces[piece].row_numbers
        return [len(self._copies[n - 1]) for n in numbers] if self._copies else [1] * len(numbers)

    def _take_pivot(self, region: _Region) -> _Split:
        piece, pivot = self.pieces[region.piece], _pivot(region)
        left = region.left & ~piece.matrix.columns_of[pivot]
        bit = 1 << pivot
        split = self._split(_Region(region.piece, left, region.live ^ bit, region.cover ^ bit))
        split.rows.append(piece.row_numbers[pivot])
        return split

    def _ban_pivot(self, region: _Region) -> _Split | None:
        live = region.live ^ 1 << _pivot(region)
        search = Branching(self.pieces[region.piece].matrix, self.progress)
        cover = run(search.within(region.left, live, region.cover.bit_count()))
        return None if cover is None else self._split(region._replace(live=live, cover=cover))

    def _split(self, region: _Region) -> _Split:
        """A minimum cover of the whole is, within each part, a minimum cover of that part."""
        piece = self.pieces[region.piece]
        reduced = piece.matrix.reduce(region.left, region.live, keep_ties=True)
        assert reduced, "the region has a cover"
        left, live, taken = reduced
        parts = [
            _Region(region.piece, its_left, its_live, region.cover & its_live)
            for its_left, its_live in piece.matrix.regions(left, live)
        ]
        return _Split(piece.numbers_of(taken), parts)


def _pivot(region: _Region) -> int:
    """The middle row of the known cover, which tends to cut the region in two."""
    rows = members(region.cover)
    return rows[len(rows) // 2]
