"""The two engines share no code, so each is a test of the other."""

from random import Random

import pytest

from explorer import search
from explorer.dlx.problem import Problem
from explorer.solver import Bitsets, exact_covers
from explorer.solver.exact.covers import count_exact_covers
from explorer.solver.minimum.one_cover import minimum_cover

SEEDS = [range(20), pytest.param(range(20, 400), marks=pytest.mark.slow)]


def random_problem(seed):
    """Rows of two to four columns, some of them repeated, and up to three secondary columns."""
    random = Random(seed)
    columns = range(1, random.randint(10, 20))
    rows = [random.sample(columns, random.randint(2, 4)) for _ in range(random.randint(15, 45))]
    rows += random.choices(rows, k=random.randint(0, 5))
    return Problem(len(columns), rows, random.sample(columns, random.randint(0, 3)))


def found_by_dlx(problem, strategy):
    events = search(problem, strategy, "solution")
    return [tuple(sorted(event.rows)) for event in events if event.kind == "solution"]


@pytest.mark.parametrize("seeds", SEEDS)
def test_exact_covers_come_in_the_same_order(seeds):
    for problem in map(random_problem, seeds):
        matrix, expected = Bitsets.of(problem), found_by_dlx(problem, "fewest")
        assert list(exact_covers(matrix)) == expected
        assert count_exact_covers(matrix) == len(expected)


@pytest.mark.parametrize("seeds", SEEDS)
def test_minimum_covers_have_the_same_size(seeds):
    for problem in map(random_problem, seeds):
        size = min(map(len, found_by_dlx(problem, "bound")), default=0)
        assert len(minimum_cover(Bitsets.of(problem)) or ()) == size
