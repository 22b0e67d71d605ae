"""A solve can be stopped at any moment, and what its Progress says is then true."""

import random

import pytest

from explorer.solver import Bitsets, OutOfTime, Progress, exact_covers
from explorer.solver.bits import transpose
from explorer.solver.exact import batch_count
from explorer.solver.exact import covers as exact
from explorer.solver.exact.covers import count_exact_covers
from explorer.solver.minimum import pieces
from explorer.solver.minimum.all_covers import count_minimum_covers, minimum_covers
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.minimum.one_cover import minimum_cover
from explorer.solver.minimum.prices import find_prices
from tests.benchmarks.solver_boards import CASES, random_experts, read_boards
from tests.solver.oracles import is_cover, queens

HARD = [board.matrix() for board in read_boards(CASES / "monsters-hard.in")]
SIZES = list(map(int, (CASES / "monsters-hard.out").read_text().split()))


def stop_after(ticks, stop):
    countdown = iter(range(ticks))

    def watcher(_):
        if next(countdown, None) is None:
            raise stop

    return Progress(watcher=watcher)


@pytest.mark.parametrize("as_lists", [False, True])
def test_best_and_lower_hold_the_answer_between_them_at_every_tick(as_lists, monkeypatch):
    if as_lists:
        monkeypatch.setattr(pieces, "_LONGEST_SIDE", 0)
    for matrix, size in zip(HARD, SIZES, strict=True):
        seen = []
        progress = Progress(watcher=lambda now, seen=seen: seen.append((now.lower, now.best)))
        cover = minimum_cover(matrix, progress)
        lowers, bests = [lower for lower, _ in seen], [best for _, best in seen if best]
        assert as_lists or len(bests) == len(seen)
        assert lowers == sorted(lowers)
        assert bests == sorted(bests, key=len, reverse=True)
        assert lowers[-1] <= size <= len(bests[-1])
        assert all(is_cover(matrix, best) for best in set(bests))
        assert (progress.lower, progress.best) == (size, cover)


def test_a_large_matrix_has_a_cover_to_report_at_its_first_tick():
    matrix = random_experts(random.Random(1), 1000, 1200, 4)
    progress = stop_after(0, OutOfTime)
    with pytest.raises(OutOfTime):
        minimum_cover(matrix, progress)
    assert is_cover(matrix, progress.best)


@pytest.mark.parametrize(
    "stop", [OutOfTime, pytest.param(KeyboardInterrupt, marks=pytest.mark.slow)]
)
def test_a_hopeless_problem_stops_with_a_whole_cover(stop):
    matrix = random_experts(random.Random(1), 300, 400, 10)
    for solve in minimum_cover, count_minimum_covers, lambda *given: next(minimum_covers(*given)):
        progress = stop_after(100, stop)
        with pytest.raises(stop):
            solve(matrix, progress)
        assert is_cover(matrix, progress.best)
        assert 30 <= progress.lower < len(progress.best)
        assert progress.solutions == 0


def test_no_time_at_all_is_not_taken_for_no_solution():
    for solve in minimum_cover, count_minimum_covers, count_exact_covers:
        with pytest.raises(OutOfTime):
            solve(HARD[0], Progress(seconds=-1))


def test_listing_is_lazy_and_counts_what_it_has_given():
    for covers, matrix in (exact_covers, Bitsets.of(queens(20))), (minimum_covers, HARD[0]):
        progress = Progress()
        for count, _ in zip(range(1, 20), covers(matrix, progress), strict=False):
            assert progress.solutions == count


@pytest.mark.parametrize("as_lists", [False, True])
def test_a_count_only_rises_towards_its_answer(as_lists, monkeypatch):
    if as_lists:
        monkeypatch.setattr(exact, "_MOST_STACK_BYTES", 0)
    for count, matrix in (
        (count_exact_covers, Bitsets.of(queens(9))),
        (count_exact_covers, Bitsets([0b01, 0b10, 0b11] * 4000, 0b11)),
        (count_minimum_covers, HARD[1]),
    ):
        seen = []
        progress = Progress(watcher=lambda now, seen=seen: seen.append((now.solutions, now.share)))
        total = count(matrix, progress)
        solutions, shares = map(list, zip(*seen, strict=True))
        assert solutions == sorted(solutions)
        assert shares == sorted(shares)
        assert 0 < solutions[-1] <= total == progress.solutions
        assert shares[0] == 0
        assert shares[-1] <= progress.share == 1


def test_a_hopeless_count_goes_deep_when_its_memory_is_full(monkeypatch):
    monkeypatch.setattr(batch_count, "_ROOM_BYTES", 1_000_000)
    monkeypatch.setattr(exact, "_ONES_PER_NODE", 1_000_000)
    progress = stop_after(5000, OutOfTime)
    with pytest.raises(OutOfTime):
        count_exact_covers(Bitsets.of(queens(16)), progress)
    assert 100 < progress.solutions < 14_772_512
    assert 0 < progress.share < 0.1


def test_prices_come_close_to_the_answer_and_never_pass_it():
    for matrix, size in zip(HARD, SIZES, strict=True):
        indexed = IndexedMatrix(matrix.rows, transpose(matrix.rows, matrix.width()))
        every_row = (1 << len(matrix.rows)) - 1
        prices = find_prices(indexed, matrix.required, every_row, size, Progress(), rounds=20)
        assert size - 2 < prices.bound <= size
        assert not any(prices.useless_rows(size) >> row - 1 & 1 for row in minimum_cover(matrix))


def test_a_progress_that_is_used_again_forgets_the_solve_before():
    progress = Progress()
    minimum_cover(Bitsets([0b11], 0b11), progress)
    assert minimum_cover(Bitsets([0b01, 0b10], 0b11), progress) == progress.best == (1, 2)
    for count in count_exact_covers, count_exact_covers, count_minimum_covers:
        assert count(Bitsets([1, 1], 1), progress) == 2
    assert count_minimum_covers(Bitsets([], 1), progress) == 0
