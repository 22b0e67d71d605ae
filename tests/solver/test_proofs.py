import pickle
from fractions import Fraction
from itertools import combinations, product
from math import ceil
from pathlib import Path
from random import Random

import pytest

from explorer.dlx.problem import Problem
from explorer.puzzles import read_file
from explorer.solver import Bitsets, OutOfTime, Progress
from explorer.solver.minimum.one_cover import minimum_cover
from explorer.solver.proofs import Proof, effort, find_proof, prover, relaxation
from explorer.solver.proofs.local_search import add_units, add_witnesses
from explorer.solver.proofs.regions import Region

CASES = Path(__file__).parents[1] / "cases"
HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
FANO = Problem(7, [[1, 2, 3], [1, 4, 5], [1, 6, 7], [2, 4, 6], [2, 5, 7], [3, 4, 7], [3, 5, 6]])


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(n, marks=pytest.mark.slow) for n in range(quick, slow))]


def ring(size, first=1):
    return [[first + step, first + (step + 1) % size] for step in range(size)]


def table(seed, columns, rows, widest):
    random, every = Random(seed), range(1, columns + 1)
    lines = [random.sample(every, random.randint(2, widest)) for _ in range(rows)]
    return Problem(columns, lines + [[column] for column in every])


def region_of(problem):
    rows = [[column - 1 for column in row] for row in problem.rows]
    rows_of = [[r for r, row in enumerate(rows) if c in row] for c in range(problem.columns)]
    return Region(problem.primary, rows, rows_of)


def boards(name):
    answers = map(int, (CASES / f"monsters-{name}.out").read_text().split())
    puzzles = read_file(str(CASES / f"monsters-{name}.in"), "monsters")
    return [(puzzle.problem, size) for puzzle, size in zip(puzzles, answers, strict=True)]


def checked(problem, goal, progress=None):
    proof = find_proof(problem, goal, progress)
    weights = dict(proof.weights)
    assert [column for column, _ in proof.weights] == sorted(weights.keys() & problem.primary)
    assert all(type(weight) is Fraction and weight > 0 for weight in weights.values())
    assert all(sum(weights.get(column, 0) for column in row) <= 1 for row in problem.rows)
    assert proof.total == sum(weights.values())
    assert proof.at_least == ceil(proof.total)
    assert proof.by_witnesses == (set(weights.values()) <= {1})
    return proof


def heaviest(problem, one):
    """The best total in parts of size 1/one, by trying every way."""
    ways = product(range(one + 1), repeat=problem.columns)
    fitting = (w for w in ways if all(sum(w[c - 1] for c in row) <= one for row in problem.rows))
    return Fraction(max(map(sum, fitting)), one)


def test_a_chain_has_witnesses():
    assert checked(Problem(5, ring(5)[:-1]), 3).weights == ((1, 1), (3, 1), (5, 1))


def test_an_odd_ring_needs_halves():
    assert checked(Problem(5, ring(5)), 3).weights == tuple((c, HALF) for c in range(1, 6))


@pytest.mark.parametrize("goal", [3, 7, None])
def test_fanos_plane_needs_thirds(goal):
    assert checked(FANO, goal).weights == tuple((c, THIRD) for c in range(1, 8))


def test_a_modest_goal_gets_a_simpler_proof():
    proof = checked(Problem(5, ring(5)), 2)
    assert (proof.total, proof.by_witnesses) == (2, True)


def test_two_odd_rings_fall_short_and_only_the_smaller_has_fractions():
    proof = checked(Problem(12, ring(7) + ring(5, first=8)), 7)
    assert (proof.total, proof.at_least) == (Fraction(11, 2), 6)
    assert [column for column, weight in proof.weights if weight != 1] == [8, 9, 10, 11, 12]


def test_fractions_are_kept_to_a_few_columns():
    """Halves everywhere are the heaviest weights, but one triangle of them is enough."""
    triangles = [row for first in range(1, 9, 3) for row in ring(3, first)]
    proof = checked(Problem(9, [*triangles, [3, 4], [6, 7]]), 4)
    assert sorted(weight for _, weight in proof.weights) == [HALF, HALF, HALF, 1, 1]


def test_columns_that_need_no_cover_or_have_none_get_no_weight():
    assert checked(Problem(4, [[1, 2], [2, 3], [2]], secondary=[2]), None).weights == (
        (1, 1),
        (3, 1),
    )
    assert checked(Problem(0, []), 0).weights == ()


@pytest.mark.parametrize("seed", seeds(12, 60))
def test_no_smaller_denominator_proves_as_much(seed):
    problem = table(seed, columns=6, rows=9, widest=3)
    proof = checked(problem, len(minimum_cover(Bitsets.of(problem))))
    bounds = [ceil(heaviest(problem, one)) for one in range(1, max(3, proof.denominator) + 1)]
    assert (proof.at_least, proof.denominator) == (max(bounds), bounds.index(max(bounds)) + 1)


@pytest.mark.parametrize("seed", seeds(5, 20))
def test_the_local_search_finds_the_most_witnesses(seed):
    problem = table(seed, columns=11, rows=12, widest=3)
    region, ample = region_of(problem), effort.Effort(10**6, Progress())
    found = add_witnesses(region, [0] * 11, 11, ample)
    assert sum(found) == heaviest(problem, 1)
    assert all(found[a] + found[b] <= 1 for row in region.rows for a, b in combinations(row, 2))


@pytest.mark.parametrize("one", [1, 2, 3])
@pytest.mark.parametrize("seed", seeds(2, 5))
def test_the_local_search_finds_the_heaviest_weights_from_nothing(seed, one):
    problem = table(seed, columns=7, rows=9, widest=3)
    region = region_of(problem)
    units = add_units(region, one, [0] * 7, 7 * one, effort.Effort(50_000, Progress()))
    assert Fraction(sum(units), one) == heaviest(problem, one)
    assert all(sum(units[column] for column in row) <= one for row in region.rows)


@pytest.mark.parametrize(
    ("name", "by_witnesses"), [("painted", 97), pytest.param("random", 196, marks=pytest.mark.slow)]
)
def test_every_board_is_proved(name, by_witnesses):
    cases = boards(name)
    proofs = [checked(problem, size) for problem, size in cases]
    assert [proof.at_least for proof in proofs] == [size for _, size in cases]
    assert sum(proof.by_witnesses for proof in proofs) == by_witnesses
    assert {proof.denominator for proof in proofs} == {1, 2}


def test_prices_stand_in_for_the_simplex_method(monkeypatch):
    monkeypatch.setattr(relaxation, "_MOST_SIMPLEX_CELLS", 0)
    assert checked(Problem(7, [*FANO.rows, [1, 2, 4]]), 3).total == Fraction(7, 3)


def test_with_no_effort_to_spend_there_is_still_a_proof(monkeypatch):
    for stage in "SHRINKING", "RELAXING", "WITNESSES", "FRACTIONS", "ROUNDING", "TIDYING":
        monkeypatch.setattr(prover, f"_{stage}", 0)
    assert checked(FANO, 3).at_least == 3


def test_a_stop_at_any_moment_leaves_a_proof(monkeypatch):
    monkeypatch.setattr(effort, "_BETWEEN_TICKS", 100)
    bounds = []
    for ticks in range(30):
        countdown = iter(range(ticks))

        def watcher(_, countdown=countdown):
            if next(countdown, None) is None:
                raise OutOfTime

        progress = Progress(watcher=watcher)
        bounds.append(checked(FANO, 3, progress).at_least)
        assert (progress.best, progress.lower) == (None, 0)
    assert bounds == sorted(bounds)
    assert set(bounds) == {1, 3}


def test_a_proof_is_a_repeatable_value():
    problem = table(1, columns=20, rows=30, widest=4)
    assert len({pickle.loads(pickle.dumps(checked(problem, None))), checked(problem, None)}) == 1


@pytest.mark.parametrize(
    "weights",
    [
        [(1, HALF), (2, HALF + Fraction(1, 10**30))],
        [(1, Fraction(2)), (2, Fraction(-1))],
        [(1, HALF), (1, HALF)],
        [(3, HALF)],
        [(4, HALF)],
    ],
)
def test_the_check_refuses_a_false_proof(weights):
    assert not Proof(tuple(weights)).holds_for(Problem(3, [[1, 2], [3]], secondary=[3]))


def test_a_false_proof_is_never_returned(monkeypatch):
    monkeypatch.setattr(prover, "greedy_witnesses", lambda region: [0] + [1] * 7)
    with pytest.raises(AssertionError, match="more than 1"):
        find_proof(FANO, 3)
