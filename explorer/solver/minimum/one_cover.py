"""Find one minimum cover: shrink the problem, then close the gap between two bounds."""

from collections.abc import Iterator
from math import ceil

from explorer.solver.bits import members
from explorer.solver.bitsets import Bitsets
from explorer.solver.minimum.beam_search import BeamSearch
from explorer.solver.minimum.branching import Branching
from explorer.solver.minimum.heuristics import LocalSearch, greedy_cover
from explorer.solver.minimum.pieces import Piece, cut_into_pieces
from explorer.solver.minimum.prices import Prices, find_prices
from explorer.solver.progress import Progress, ticking
from explorer.solver.recursion import run

_BEAM_WIDTHS = 32, 128, 512, 2048, 8192
_SHORT_FRONT = 24  # With a longer front, few partial covers merge.
_MOST_BEAM_COLUMNS, _MOST_BEAM_ROWS_PER_COLUMN = 1000, 40


def minimum_cover(matrix: Bitsets, progress: Progress | None = None) -> tuple[int, ...] | None:
    """Return the rising numbers of the fewest rows that cover every required column, or None."""
    progress = progress or Progress()
    progress.best, progress.lower = None, 0
    cut = cut_into_pieces(matrix, progress, keep_ties=False)
    return None if cut is None else _Search(*cut, progress).solve()


class _Region:
    """What is known of one region: a cover, and a size that no cover is below."""

    def __init__(self, piece: Piece, left: int, live: int) -> None:
        self.piece, self.matrix, self.left, self.live = piece, piece.matrix, left, live
        self.cover = greedy_cover(self.matrix, left, live)
        widest = max([(self.matrix.columns_of[row] & left).bit_count() for row in members(live)])
        self.lower = max(len(self.matrix.witnesses(left, live)), ceil(left.bit_count() / widest))
        self.prices: Prices | None = None

    @property
    def gap(self) -> int:
        """Return how many rows the cover may have too many. At 0 the region is solved."""
        return self.cover.bit_count() - self.lower


class _Search:
    def __init__(self, forced: list[int], pieces: list[Piece], progress: Progress) -> None:
        self.progress = progress
        self.forced = forced[:]
        self.regions: list[_Region] = []
        for piece in ticking(pieces, progress):
            reduced = piece.matrix.reduce(piece.left, piece.live)
            assert reduced, "every piece has a cover"
            left, live, taken = reduced
            self.forced += piece.numbers_of(taken)
            for region in piece.matrix.regions(left, live):
                self.regions.append(_Region(piece, *region))
        progress.lower = len(self.forced) + sum(region.lower for region in self.regions)
        self.best = self._report_best()

    def solve(self) -> tuple[int, ...]:
        self.progress.tick()
        # One search may use up all the time, so every region gets its cheap bounds first.
        for stage in self._bound_by_prices, self._close_gap:
            for region in self.regions:
                if region.gap:
                    stage(region)
            if len(self.best) > self.progress.lower:
                self.best = self._report_best()
        return self.best

    def _bound_by_prices(self, region: _Region) -> None:
        """Improve the prices while their bound keeps rising, and round them to better covers."""
        matrix, left, live = region.matrix, region.left, region.live
        while region.gap:
            before = region.prices
            budget = region.cover.bit_count() - 1
            prices = find_prices(matrix, left, live, budget, self.progress, before, rounds=4)
            region.prices = prices
            self._raise_lower(region, prices.needed)
            if region.gap:
                cover = greedy_cover(matrix, left, live, prices.amount)
                region.cover = min(region.cover, cover, key=int.bit_count)
            if before and prices.bound < before.bound + 0.05:
                return

    def _close_gap(self, region: _Region) -> None:
        """Look for a cover as small as the lower bound. Each failure raises the bound by one.

        The tightest budget prunes best, but it finds no cover until the very end. So at each node
        of the branching a local search has a turn, and improves the best cover. The beam search
        has turns too, and it solves most regions before the first node.
        """
        beam_turns = self._beam_turns(region)
        next(beam_turns, None)
        if not region.gap:
            return
        branching = Branching(region.matrix, self.progress)
        local = LocalSearch(region.matrix, region.left, region.live, region.cover)
        steps_per_tick = 1 + 10_000 // (region.left.bit_count() + region.live.bit_count())

        def swap_rows() -> int | None:
            """Give the local search a turn. Return its cover if that meets the lower bound."""
            for step in range(1, region.left.bit_count() // 8):
                if not step % steps_per_tick:
                    self.progress.tick()
                cover = local.step()
                if cover is not None and cover.bit_count() < region.cover.bit_count():
                    region.cover = cover
                    self.best = self._report_best()
                    if not region.gap:
                        return cover
            return None

        def take_turns() -> int | None:
            next(beam_turns, None)
            # If the beam search has settled this budget, returning a cover stops the branching.
            return region.cover if region.lower > budget or not region.gap else swap_rows()

        while region.gap:
            budget = region.lower
            task = branching.cover_within(region.left, region.live, budget, region.prices, 0, 0)
            cover = run(task, take_turns)
            if cover is None:
                self._raise_lower(region, budget + 1)
            else:
                region.cover = cover

    def _beam_turns(self, region: _Region) -> Iterator[None]:
        """Search with ever wider beams. Each `yield` lets the branching visit one node."""
        matrix, left, live = region.matrix, region.left, region.live
        if left.bit_count() > _MOST_BEAM_COLUMNS:
            return
        ones = sum([(matrix.rows_of[column] & live).bit_count() for column in members(left)])
        if ones > _MOST_BEAM_ROWS_PER_COLUMN * left.bit_count():
            return
        assert region.prices, "a region with a gap has been priced"
        beam = BeamSearch(matrix, left, live, region.prices, self.progress)
        for width in _BEAM_WIDTHS:
            while True:
                cover, complete, steps = beam.sweep(region.lower, width)
                if cover is not None:
                    region.cover = cover
                elif complete:
                    self._raise_lower(region, region.lower + 1)
                else:
                    break
                if not region.gap:
                    return
            # Give the branching as much work as the next sweep will take, which is four times
            # this one's. A node costs about as many steps as the region has ones.
            nodes = 4 * steps // ones
            if beam.front > _SHORT_FRONT:
                nodes *= 10  # Branching is then more likely to finish first.
            elif width == _BEAM_WIDTHS[0]:
                continue
            for _ in range(nodes):
                yield

    def _raise_lower(self, region: _Region, lower: int) -> None:
        if lower > region.lower:
            self.progress.lower += lower - region.lower
            region.lower = lower

    def _report_best(self) -> tuple[int, ...]:
        """Return the regions' covers put together, and report that cover if it is the best yet."""
        rows = self.forced[:]
        for region in self.regions:
            rows += region.piece.numbers_of(region.cover)
        cover = tuple(sorted(rows))
        if self.progress.best is None or len(cover) <= len(self.progress.best):
            self.progress.best = cover
        return cover
