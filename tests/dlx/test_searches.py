import json
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings

from explorer.dlx import best_first
from explorer.dlx.events import GRAINS
from explorer.dlx.links import Links, walk
from explorer.dlx.problem import Problem
from explorer.dlx.strategies import STRATEGIES, search, strategies_for
from explorer.puzzles import read_text
from tests.problems import KNUTH, exact_covers, minimum_size, problems
from tests.tiers import quick_sample

RECORDED = json.loads((Path(__file__).parents[1] / "cases/searches.json").read_text())


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: f"{case['name']} {case['strategy']}")
def test_recorded_searches(case):
    [puzzle] = read_text(case["input"], case["puzzle"])
    events = list(search(puzzle.problem, case["strategy"]))
    tried = [event.row for event in of_kind(events, "try")]
    assert tried[: len(case["first_rows_tried"])] == case["first_rows_tried"]
    assert [len(event.rows) for event in of_kind(events, "solution")] == case["solution_sizes"]
    assert (events[-1].nodes, events[-1].prunes) == (case["nodes"], case["prunes"])


@pytest.mark.parametrize("strategy", strategies_for("minimum"))
@given(problem=problems())
def test_minimum_cover_agrees_with_brute_force(strategy, problem):
    found = [event.rows for event in of_kind(search(problem, strategy), "solution")]
    assert (len(found[-1]) if found else None) == minimum_size(problem)
    assert all(problem.covered_by(rows) >= set(problem.primary) for rows in found)


@pytest.mark.parametrize("strategy", strategies_for("exact"))
@given(problem=problems())
def test_exact_covers_agree_with_brute_force(strategy, problem):
    found = [event.rows for event in of_kind(search(problem, strategy), "solution")]
    assert sorted(found) == exact_covers(problem)


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=40)
@given(problem=problems())
def test_links_come_back_in_reverse_order(strategy, problem):
    engine = STRATEGIES[strategy]
    running = engine(engine.build_links(problem))
    fresh, out, unlinks = running.links.copy(), [], 0
    for event in running.explore():
        if event.kind == "unlink":
            out.append((event.node, event.axis))
            unlinks += 1
        elif event.kind == "relink":
            assert out.pop() == (event.node, event.axis)
        links = running.links
        assert all(links.size[c] == len([*walk(links.down, c)]) for c in links.live_columns())
    assert not out
    assert vars(running.links) == vars(fresh)
    assert event.updates == unlinks


@pytest.mark.parametrize("strategy", quick_sample(zip(STRATEGIES), 3))
@given(problem=problems())
def test_a_coarser_trace_is_the_finer_one_filtered(strategy, problem):
    finest = list(search(problem, strategy))
    for index, grain in enumerate(GRAINS):
        expected = [event for event in finest if event.grain in GRAINS[index:]]
        assert list(search(problem, strategy, grain)) == expected


@given(problem=problems())
def test_no_row_covers_two_witnesses(problem):
    for event in of_kind(search(problem, "bound"), "bound"):
        for pair in combinations(event.witnesses, 2):
            assert not any(set(pair) <= set(row) for row in problem.rows)


@given(problem=problems())
def test_each_drop_has_a_true_reason(problem):
    engine = STRATEGIES["reduce"]
    running = engine(engine.build_links(problem))
    for event in running.explore():
        if event.kind == "drop":
            links = running.links
            ones = {(links.row[x], c) for c in links.live_columns() for x in walk(links.down, c)}
            if event.row:
                assert all((event.because, c) in ones for r, c in ones if r == event.row)
            else:
                assert all((r, event.column) in ones for r, c in ones if c == event.because)


def test_knuths_example():
    assert [event.rows for event in of_kind(search(KNUTH, "fewest"), "solution")] == [(1, 4, 5)]


@pytest.mark.parametrize("strategy", ["fewest", "plain", "reduce"])
def test_a_solution_deeper_than_the_recursion_limit(strategy):
    problem = Problem(1500, [[column] for column in range(1, 1501)])
    solution, _ = search(problem, strategy, "solution")
    assert solution.rows == tuple(range(1, 1501))


def test_best_first_stops_at_its_cap_with_a_true_bound(monkeypatch):
    monkeypatch.setattr(best_first, "QUEUE_CAP", 3)
    problem = Problem(6, combinations(range(1, 7), 2))
    [done] = search(problem, "best-first", "solution")
    assert 1 <= done.at_least <= 3


def test_secondary_headers_stay_out_of_the_root_list():
    assert [*Links(Problem(3, [[1, 2, 3]], secondary=[2])).live_columns()] == [1, 3]


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="row 2"):
        Problem(2, [[1], [0]])
    with pytest.raises(ValueError, match="greedy"):
        search(KNUTH, "greedy")
