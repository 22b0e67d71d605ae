"""The solver's answers are the very sets of rows that trying everything finds."""

import random
from itertools import islice, takewhile

import pytest
from hypothesis import given, settings

from explorer.dlx.problem import Problem
from explorer.solver import Bitsets, Progress, exact_covers
from explorer.solver.bits import members, transpose
from explorer.solver.exact import batch_count, batch_step, bitset_search, covers, list_search
from explorer.solver.exact.covers import count_exact_covers
from explorer.solver.minimum import all_covers, one_cover, pieces, sweep_count
from explorer.solver.minimum.all_covers import count_minimum_covers, minimum_covers
from explorer.solver.minimum.beam_search import BeamSearch
from explorer.solver.minimum.branching import Branching
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.minimum.one_cover import minimum_cover
from explorer.solver.minimum.prices import find_prices
from explorer.solver.recursion import run
from tests import problems
from tests.solver.oracles import algorithm_x, all_smallest, dominoes, is_cover, queens


def give_up(search, share):
    if search.node_limit is not None:
        raise bitset_search.TooManyNodes


# Paths that only large problems take, opened to small ones by moving their thresholds.
MINIMUM_PATHS = {
    "usual": [],
    "lists": [(pieces, "_LONGEST_SIDE", -1)],
    "lazy matrices": [(pieces, "_LONGEST_SIDE", -1), (pieces, "MOST_CELLS", -1)],
    "no sweep": [(sweep_count, "_MOST_STATES", 1), (all_covers, "_MEMO_BITS", 10_000)],
    "narrow beams": [(one_cover, "_BEAM_WIDTHS", (1, 1, 2, 3))],
}
IN_LISTS = [(covers, "_MOST_STACK_BYTES", -1)]
IN_BATCHES = [(bitset_search.BitsetSearch, "_tick", give_up)]
EXACT_PATHS = {
    "usual": [],
    "lists": IN_LISTS,
    "lists without a memo": [*IN_LISTS, (list_search, "_MOST_MEMO_COLUMNS", -1)],
    "forced together": [(bitset_search, "_MANY_COLUMNS", 0)],
    "no memory": [(bitset_search, "MEMO_BYTES", 0)],
    "batches": IN_BATCHES,
    "rough batches": [*IN_BATCHES, (batch_step, "_SMALL_BATCH", 0), (batch_step, "_GROUPS", 3)],
    "crowded batches": [*IN_BATCHES, (batch_count, "_ROOM_BYTES", 1000)],
}


def moved(settings):
    with pytest.MonkeyPatch.context() as patch:
        for setting in settings:
            patch.setattr(*setting)
        yield


@pytest.fixture(scope="class", params=MINIMUM_PATHS)
def minimum_path(request):
    yield from moved(MINIMUM_PATHS[request.param])


@pytest.fixture(scope="class", params=EXACT_PATHS)
def exact_path(request):
    yield from moved(EXACT_PATHS[request.param])


def random_problem(rng, columns, rows, most_ones, secondary=0):
    names = range(1, columns + 1)
    lines = [rng.sample(names, rng.randint(2, most_ones)) for _ in range(rows)]
    return Problem(columns, lines, rng.sample(names, secondary))


def with_copies(rng, problem):
    rows = [row for row in problem.rows for _ in range(rng.choice([1, 2, 2, 4]))]
    return Problem(problem.columns, rng.sample(rows, len(rows)), problem.secondary)


def check_minimum(problem, expected):
    matrix, progress = Bitsets.of(problem), Progress()
    cover = minimum_cover(matrix, progress)
    assert cover in (expected or [None])
    assert (progress.best, progress.lower) == (cover, len(cover or ()))
    assert sorted(minimum_covers(matrix)) == expected
    assert count_minimum_covers(matrix) == len(expected)


def check_exact(problem):
    matrix, expected = Bitsets.of(problem), list(algorithm_x(problem))
    assert list(exact_covers(matrix)) == expected
    assert count_exact_covers(matrix) == len(expected)
    return expected


@pytest.mark.usefixtures("minimum_path")
class TestMinimum:
    @given(problems.problems())
    @settings(max_examples=25)
    def test_small_problems(self, problem):
        size = problems.minimum_size(problem)
        smallest = takewhile(lambda rows: len(rows) == size, problems.covers(problem))
        check_minimum(problem, list(smallest))

    @pytest.mark.parametrize("cases", [6, pytest.param(60, marks=pytest.mark.slow)])
    def test_problems_that_need_prices_and_branching(self, cases):
        rng = random.Random(1)
        for _ in range(cases):
            problem = random_problem(rng, rng.randint(12, 20), 28, 4, secondary=1)
            check_minimum(problem, all_smallest(problem))

    def test_equal_rows(self):
        rng = random.Random(4)
        for _ in range(8):
            problem = with_copies(rng, random_problem(rng, 9, 11, 4, rng.randint(0, 2)))
            check_minimum(problem, all_smallest(problem))

    def test_regions_that_appear_during_the_search(self):
        """Odd rings have a gap between the bounds, and a shared column ties them together."""
        rings = [[at + n, at + (n + 1) % 5] for at in (1, 6, 11) for n in range(5)]
        problem = Problem(16, [*rings, [1, 16], [6, 16], [11, 16]])
        check_minimum(problem, all_smallest(problem))


@pytest.mark.parametrize("rounds", [1, 10], ids=["poor prices", "good prices"])
def test_a_complete_sweep_finds_a_cover_just_when_there_is_one(rounds):
    rng = random.Random(5)
    for _ in range(40):
        problem = random_problem(rng, 14, 24, 4)
        if not (smallest := all_smallest(problem)):
            continue
        matrix, size = Bitsets.of(problem), len(smallest[0])
        indexed = IndexedMatrix(matrix.rows, transpose(matrix.rows, matrix.width()))
        region = indexed, matrix.required, (1 << len(matrix.rows)) - 1
        prices = find_prices(*region, size, Progress(), rounds=rounds)
        beam = BeamSearch(*region, prices, Progress())
        assert beam.sweep(size - 1, 10_000)[:2] == (None, True)
        cover = [row + 1 for row in members(beam.sweep(size, 10_000).cover)]
        assert len(cover) == size
        assert is_cover(matrix, cover)
        assert beam.sweep(size, 1)[:2] != (None, True)


def test_branching_may_give_a_small_region_all_that_the_largest_can_spare():
    two_triangles = [0b011, 0b110, 0b101, 0b011_000, 0b110_000, 0b101_000]
    search = Branching(IndexedMatrix(two_triangles, transpose(two_triangles, 6)), Progress())
    everything = 0b111_111
    assert run(search.cover_within(everything, everything, 4)).bit_count() == 4
    assert run(search.cover_within(everything, everything, 3)) is None


@pytest.mark.usefixtures("exact_path")
class TestExact:
    @given(problems.problems())
    @settings(max_examples=25)
    def test_small_problems(self, problem):
        assert sorted(check_exact(problem)) == problems.exact_covers(problem)

    @pytest.mark.parametrize("cases", [8, pytest.param(80, marks=pytest.mark.slow)])
    def test_larger_problems_come_in_knuths_order(self, cases):
        rng = random.Random(2)
        for _ in range(cases):
            check_exact(random_problem(rng, 14, 45, 4, secondary=rng.randint(0, 4)))

    def test_equal_rows(self):
        rng = random.Random(4)
        for _ in range(10):
            check_exact(with_copies(rng, random_problem(rng, 10, 20, 3, rng.randint(0, 3))))

    @pytest.mark.parametrize("problem", [queens(8), dominoes(4, 6)], ids=["queens", "dominoes"])
    def test_symmetric_problems(self, problem):
        check_exact(problem)


def test_lists_choose_rightly_among_columns_of_hundreds_of_rows(monkeypatch):
    monkeypatch.setattr(*IN_LISTS[0])
    # Column 2 has fewer rows than column 1, so it is chosen first and its row changes last.
    matrix = Bitsets([0b01] * 270 + [0b10] * 260, 0b11)
    assert list(islice(exact_covers(matrix), 2)) == [(1, 271), (2, 271)]
