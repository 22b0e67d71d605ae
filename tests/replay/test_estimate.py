"""The estimate of a search's final size."""

from itertools import product

import pytest
from hypothesis import given

from explorer.dlx.strategies import STRATEGIES
from explorer.puzzles import read_text
from explorer.puzzles.examples import example
from explorer.replay.counts import Count, When
from explorer.replay.estimate import Estimate, estimate_nodes
from explorer.replay.record import Record
from explorer.replay.sampling import Sampler
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.replay.tree import Node, Place
from tests.problems import minimum_size, problems

QUEENS = Setup(example("queens-8").load(), "fewest")
HALF_FULL = Setup.usual(example("half-full").load())


def record_at(visited, root):
    """Under way in a child of the root."""
    record = Record(depth_first=True)
    record.counts[Count.NODE] = visited
    record.place = Place(Place(None, root), Node(visited, 9, 1, size=visited - root.size))
    return record


def root_with(*children, choices):
    root = Node(1, 0, 0, needed=3, choices=choices)
    for size, solutions in children:
        root = root.adopt(Node(root.size + 1, 1, 1, size=size, solutions=solutions))
    return root


def estimate_at(setup, number, fewest=0):
    timeline = Timeline(setup, scouts=False)
    timeline.go(When(Count.NODE, number))
    timeline.work()
    return estimate_nodes(setup, timeline.moment.record, fewest)


def test_rows_still_to_try_cost_what_their_siblings_did():
    record = record_at(901, root_with((200, 0), (400, 0), choices=5))
    assert estimate_nodes(QUEENS, record) == Estimate(901 + 2 * 300)


def test_there_is_none_at_the_start_or_for_best_first():
    assert estimate_nodes(QUEENS, record_at(499, root_with(choices=5))) is None
    record = record_at(901, root_with(choices=5))
    record.depth_first = False
    assert estimate_nodes(HALF_FULL._replace(strategy="best-first"), record) is None


def test_half_way_through_eight_queens_it_is_within_a_tenth():
    assert estimate_at(QUEENS, 600).nodes == pytest.approx(1199, rel=0.1)


@pytest.mark.parametrize("number", [500, 4181])
def test_a_plain_search_of_a_block_has_hundreds_of_millions_of_nodes(number):
    cells = {*product(range(5, 12), range(4, 12)), *product([4], range(6, 10))}
    lines = (" ".join(str(int((r, c) in cells)) for c in range(1, 16)) for r in range(1, 16))
    [block] = read_text("\n".join(["15 15", *lines, "3 3"]), "monsters")
    estimate = estimate_at(Setup(block, "plain", order="most-first"), number, fewest=9)
    assert estimate == (pytest.approx(435_848_050, rel=0.1), False)


def test_half_full_has_tens_of_millions_and_no_more_is_claimed_before_its_minimum():
    nodes, at_least = estimate_at(HALF_FULL, 600, fewest=46)
    assert at_least
    assert 5_000_000 < nodes < 94_862_116


def test_without_the_minimum_it_is_only_a_floor():
    nodes, at_least = estimate_at(HALF_FULL, 600)
    assert at_least
    assert 600 < nodes < 94_862_116


def test_reduce_counts_only_what_is_certain():
    record = record_at(901, root_with((200, 0), (400, 0), choices=5))
    assert estimate_nodes(HALF_FULL._replace(strategy="reduce"), record) == (901 + 2, True)


@pytest.mark.parametrize("strategy", ["plain", "bound"])
@given(problem=problems())
def test_a_sample_of_every_node_counts_the_engines_tree(strategy, problem):
    best, engine = minimum_size(problem), STRATEGIES[strategy]
    if not best:
        return
    search, sampler = engine(engine.build_links(problem)), Sampler(problem, strategy == "bound")
    search.best = best
    *_, done = search.explore()
    if done.nodes > 1:  # the sample takes the path to have branched
        assert 1 + sampler.nodes_to_come([(0, ())], best) == pytest.approx(done.nodes)
