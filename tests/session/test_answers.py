"""The fast solver's answers, at once and from a worker process."""

from itertools import combinations
from math import inf
from time import sleep

from hypothesis import given

from explorer.dlx.problem import Problem
from explorer.jobs import Runner
from explorer.session.explore import answers
from explorer.session.explore.answers import Answer, SolverJob
from explorer.solver import Bitsets
from tests.problems import exact_covers, minimum_size, problems


def solved(problem, cover, runner):
    job = SolverJob(Bitsets.of(problem), cover, runner)
    while job.working:
        sleep(0.01)
    return job.known


def test_a_worker_counts_the_exact_covers_of_a_large_problem():
    copies = answers.AT_ONCE_ROWS
    problem = Problem(2, [[1]] * copies + [[2]] * 3 + [[1, 2]])
    assert solved(problem, "exact", Runner()) == Answer(exact_covers=3 * copies + 1, counted=True)


def test_a_worker_finds_the_only_minimum_of_a_large_problem():
    pairs = [*combinations(range(1, 31), 2)]
    assert len(pairs) > answers.AT_ONCE_ROWS
    problem = Problem(30, [range(1, 16), *pairs, range(16, 31)])
    known = solved(problem, "minimum", Runner())
    assert sorted(known.best) == [1, len(pairs) + 2]
    assert (known.at_least, known.minimal) == (2, True)


def test_a_small_problem_needs_no_worker(monkeypatch):
    monkeypatch.setattr(answers, "AT_ONCE_SECONDS", inf)
    assert solved(Problem(2, [[1], [1, 2]]), "minimum", runner=None) == Answer((2,), 1, True)


@given(problem=problems())
def test_the_answers_are_those_of_brute_force(problem):
    known, size = solved(problem, "minimum", Runner()), minimum_size(problem)
    assert (known.minimal, known.at_least, known.best is None) == (True, size or 0, size is None)
    known = solved(problem, "exact", Runner())
    assert (known.counted, known.exact_covers) == (True, len(exact_covers(problem)))


def test_no_matrix_means_no_exact_cover():
    assert SolverJob(None, "exact", Runner()).known == Answer(counted=True)
