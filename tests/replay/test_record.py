"""The counts, the tree and the lower bound that are worked out from a search's events."""

import pytest
from hypothesis import given, settings

from explorer.dlx.problem import Problem
from explorer.dlx.strategies import STRATEGIES, strategies_for
from explorer.puzzles.examples import example
from explorer.replay.counts import Count
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.replay.tree import descend
from tests.problems import minimum_size, problems
from tests.replay.timelines import Bare, at, dense_timeline, moments_of
from tests.session.matrices import TRIANGLE, setup_of


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_counts_at_each_moment_are_those_of_the_events_so_far(strategy):
    kinds = []
    for moment in moments_of(setup_of(TRIANGLE, strategy))[1:]:
        kinds.append(moment.event.kind)
        assert moment.when == (kinds[-1], kinds.count(kinds[-1]))
        assert moment.count(Count.CUT) == kinds.count("prune") + kinds.count("dead_end")


def test_the_first_bound_is_proved_at_once():
    timeline = Timeline(Setup(Bare(Problem(3, [[1], [2], [3]])), "bound"))
    assert at(timeline, "bound", 1).record.at_least() == 3


@pytest.mark.parametrize("strategy", strategies_for("minimum"))
@settings(max_examples=20)
@given(problem=problems())
def test_the_stated_lower_bound_is_never_too_high(strategy, problem):
    timeline, answer = dense_timeline(Bare(problem), strategy), minimum_size(problem)
    if answer is not None:
        steps = range(min(timeline.history.known(Count.COVER_STEP), 300) + 1)
        assert all(at(timeline, "cover step", s).record.at_least() <= answer for s in steps)
        assert at(timeline, "end", 1).record.at_least() == answer


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_tree_holds_every_node_once(strategy):
    end = at(dense_timeline(example("six-by-six").load(), strategy), "end", 1)
    numbers = [node.number for _, node, _ in descend(end.record.place.root())]
    assert sorted(numbers) == list(range(1, end.event.nodes + 1))


def test_a_large_tree_folds_but_keeps_its_totals():
    moment = at(Timeline(Setup(example("half-full").load(), "plain")), "node", 8000)
    root = moment.record.place.root()
    assert root.size == 8000
    assert len([*descend(root)]) < 4000
