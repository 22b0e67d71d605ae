from itertools import combinations
from random import Random

import pytest

from explorer.dlx.problem import Problem
from explorer.dlx.rules import EXACT, MINIMUM, RULES
from explorer.dlx.strategies import search

# The fourth column is secondary.
SMALL = Problem(4, [[1, 2], [2, 3, 4], [3], [1, 4]], secondary=[4])


def problems():
    random = Random(1)
    for _ in range(60):
        rows = [[random.randint(1, 4), *random.sample([5, 6], random.randrange(2))] for _ in "abc"]
        rows += [random.sample(range(1, 5), 2) for _ in "abcd"]
        yield Problem(6, rows, secondary=[5, 6])


def is_cover(rules, problem, chosen):
    clashing = any(rules.rivals(problem, row, chosen) for row in chosen)
    return not clashing and not rules.uncovered(problem, chosen)


def covers(rules, problem):
    rows = [number for number, row in enumerate(problem.rows, 1) if row]
    subsets = (subset for size in range(len(rows) + 1) for subset in combinations(rows, size))
    return {subset for subset in subsets if is_cover(rules, problem, subset)}


def test_rows_clash_only_in_an_exact_cover_and_also_over_a_secondary_column():
    assert EXACT.rivals(SMALL, 2, [1, 2, 4]) == {1: (2,), 4: (4,)}
    assert MINIMUM.rivals(SMALL, 2, [1, 2, 4]) == {}


def test_the_rows_left_for_each_uncovered_column():
    assert EXACT.rows_left(SMALL, [4]) == {2: (), 3: (3,)}
    assert MINIMUM.rows_left(SMALL, [4]) == {2: (1, 2), 3: (2, 3)}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_search_finds_what_the_rules_ask_for(rules):
    for problem in problems():
        events = search(problem, rules.default_strategy, "solution")
        found, right = {e.rows for e in events if e.kind == "solution"}, covers(rules, problem)
        if rules.seeks_fewest:
            assert found <= right
            assert min(map(len, found), default=None) == min(map(len, right), default=None)
        else:
            assert found == right


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_covers_of_what_remains_complete_the_chosen_row(rules):
    for problem in problems():
        completed = {frozenset({1, *rest}) for rest in covers(rules, rules.remaining(problem, [1]))}
        assert completed == {frozenset(rows) for rows in covers(rules, problem) if 1 in rows}


def test_a_derived_problem_keeps_its_names_and_leaves_the_first_alone():
    team = Problem.from_names({"Ann": ["SQL", "C"], "Bo": ["C"]})
    derived = team.without_rows({2}).with_secondary([1]).without_secondary()
    assert derived == Problem(2, [[2], []], [1])
    assert (derived.row_names, derived.column_names) == (("Ann", "Bo"), ("SQL", "C"))
    assert team == Problem(2, [[1, 2], [2]])
