"""List or count every minimum cover.

Both start from one minimum cover, and call one of its rows the *pivot*. The covers of a region
either have the pivot or do not. The first kind exists, and the ordinary search says whether the
second does, so no time goes into a branch that holds no cover. No row is dropped for being
dominated here, because it may well be in some minimum cover.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from explorer.solver.bits import bitset_of, members
from explorer.solver.bitsets import Bitsets
from explorer.solver.minimum.branching import Branching
from explorer.solver.minimum.one_cover import minimum_cover
from explorer.solver.minimum.pieces import cut_into_pieces
from explorer.solver.minimum.prices import find_prices
from explorer.solver.minimum.sweep_count import count_by_sweep
from explorer.solver.progress import Progress, ticking
from explorer.solver.recursion import Task, run

_MEMO_BITS = 100_000_000


class _Region(NamedTuple):
    piece: int  # An index into the list of pieces.
    left: int
    live: int
    cover: int  # One of its minimum covers.


class _Split(NamedTuple):
    """The numbers of some rows that are chosen, and the regions that they leave to be covered."""

    rows: list[int]
    regions: list[_Region]


# The regions still to cover are a linked list, so that the branches of the search can share it.
_ToDo: TypeAlias = "tuple[_Region, _ToDo] | None"
# Each branch comes with its estimated share of the work. None is a branch that holds no cover.
_Branches: TypeAlias = Iterator[tuple[_Split | None, float]]


def minimum_covers(matrix: Bitsets, progress: Progress | None = None) -> Iterator[tuple[int, ...]]:
    """Yield each minimum cover once, as rising row numbers. Equal rows count separately."""
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    if (first := minimum_cover(matrix, progress)) is not None:
        progress.solutions = 1
        yield first
        for cover in _AllCovers(matrix, first, progress).covers():
            if cover != first:
                progress.solutions += 1
                yield cover
    progress.share = 1.0


def count_minimum_covers(matrix: Bitsets, progress: Progress | None = None) -> int:
    """Count the covers that `minimum_covers` would yield."""
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    if (first := minimum_cover(matrix, progress)) is not None:
        # Each region has a cover, so there are at least as many as the product so far.
        progress.solutions = 1
        search = _AllCovers(matrix, first, progress)
        regions = search.split_whole().regions
        for done, region in enumerate(regions):
            progress.share = done / len(regions)
            progress.solutions *= run(search.count(region))
    progress.share = 1.0
    return progress.solutions


class _AllCovers:
    """A search for all covers that are as small as `first`, which is a minimum cover."""

    def __init__(self, matrix: Bitsets, first: tuple[int, ...], progress: Progress) -> None:
        cut = cut_into_pieces(matrix, progress, keep_ties=True)
        assert cut, "the problem has a cover"
        self.forced, self.pieces = cut
        self.first, self.progress = first, progress
        bits = max((p.left.bit_length() + len(p.row_numbers) for p in self.pieces), default=0)
        self._memo_size = _MEMO_BITS // (bits + 2000)
        self._counts: dict[tuple[int, int, int], int] = {}
        self._with_pivot = lru_cache(self._memo_size)(self._take_pivot)
        self._without_pivot = lru_cache(self._memo_size)(self._ban_pivot)

    def split_whole(self) -> _Split:
        """Split the whole problem into the rows that every cover has, and regions."""
        whole = _Split(self.forced[:], [])
        numbers = set(self.first)
        for index, piece in enumerate(ticking(self.pieces, self.progress)):
            cover = bitset_of([row for row, n in enumerate(piece.row_numbers) if n in numbers])
            rows, regions = self._split(_Region(index, piece.left, piece.live, cover))
            whole.rows.extend(rows)
            whole.regions.extend(regions)
        return whole

    def covers(self) -> Iterator[tuple[int, ...]]:
        """Yield the covers, depth first."""
        chosen: list[int] = []
        # A node is its untried branches, its other regions, its rows so far and its share.
        stack: list[tuple[_Branches, _ToDo, int, float]]
        stack = [(iter([(self.split_whole(), 1.0)]), None, 0, 1.0)]
        while stack:
            self.progress.tick()
            branches, to_do, rows_so_far, share = stack[-1]
            if (branch := next(branches, None)) is None:
                stack.pop()
                continue
            split, fraction = branch
            if split:
                chosen[rows_so_far:] = split.rows
                for region in reversed(split.regions):
                    to_do = region, to_do
                if to_do:
                    region, to_do = to_do
                    stack.append((self._branches(region), to_do, len(chosen), share * fraction))
                    continue
                yield tuple(sorted(chosen))
            self.progress.share = min(1.0, self.progress.share + share * fraction)

    def count(self, region: _Region) -> Task[int]:
        """Count a region's covers by a sweep. If it is too large for that, branch on the pivot."""
        piece, left, live, cover = region
        size = cover.bit_count()
        if size == 1:
            return self._rows_covering(region).bit_count()
        if (piece, left, live) in self._counts:
            return self._counts[piece, left, live]

        matrix = self.pieces[piece].matrix
        prices = find_prices(matrix, left, live, size, self.progress)
        splits: list[_Split | None] = []
        total = 0
        if useless := prices.useless_rows(size):
            splits = [self._split(region._replace(live=live ^ useless))]
        elif swept := count_by_sweep(matrix, left, live, size, prices, self.progress):
            total = swept
        else:
            splits = [self._with_pivot(region), self._without_pivot(region)]
        for split in filter(None, splits):
            ways = 1
            for part in split.regions:
                ways *= yield self.count(part)
            total += ways

        if len(self._counts) >= self._memo_size:
            self._counts.clear()
        self._counts[piece, left, live] = total
        return total

    def _branches(self, region: _Region) -> _Branches:
        """Branch on the pivot, unless one row is enough: then each such row is a branch."""
        if region.cover.bit_count() > 1:
            yield self._with_pivot(region), 0.5
            yield self._without_pivot(region), 0.5
            return
        piece, others = self.pieces[region.piece], self._rows_covering(region) ^ region.cover
        numbers = piece.numbers_of(region.cover) + piece.numbers_of(others)
        for number in numbers:
            yield _Split([number], []), 1 / len(numbers)

    def _rows_covering(self, region: _Region) -> int:
        """Return the rows that cover the whole region by themselves."""
        rows_of, rows = self.pieces[region.piece].matrix.rows_of, region.live
        for column in members(region.left):
            rows &= rows_of[column]
        return rows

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
        cover = run(search.cover_within(region.left, live, region.cover.bit_count()))
        return None if cover is None else self._split(region._replace(live=live, cover=cover))

    def _split(self, region: _Region) -> _Split:
        """Take the forced rows, and split what is left into smaller regions.

        A minimum cover of the whole is, within each part, a minimum cover of that part.
        """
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
    """Return the middle row of the known cover, which tends to cut the region in two."""
    rows = members(region.cover)
    return rows[len(rows) // 2]
