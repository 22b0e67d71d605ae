"""What is remembered of the explored part of a search."""

import pytest

from explorer.dlx.strategies import search
from explorer.puzzles.examples import example
from explorer.replay import history as history_module
from explorer.replay.history import Sample
from tests.replay.timelines import at, dense_timeline
from tests.session.matrices import PAIRS, TRIANGLE, setup_of


def explored(text, strategy):
    return dense_timeline(*setup_of(text, strategy)[:2]).history


def test_a_full_sample_keeps_the_first_item_and_even_spacing():
    sample = Sample(4)
    for number in range(14):
        if sample.due():
            sample.add(number)
    assert (sample.items, sample.stride) == ([0, 4, 8, 12], 4)


@pytest.mark.parametrize("strategy", ["bound", "leftmost"])
def test_every_prune_and_dead_end_is_a_landmark_at_its_step(strategy):
    events = enumerate(search(setup_of(TRIANGLE, strategy).puzzle.problem, strategy), 1)
    cuts = [step for step, event in events if event.kind in ("prune", "dead_end")]
    assert len(cuts) == 2
    assert [mark.link for mark in explored(TRIANGLE, strategy).cuts.items] == cuts


def test_the_solutions_and_the_depth_of_each_node_are_kept():
    history = explored(PAIRS, "leftmost")
    assert sorted(map(sorted, history.solutions)) == [[1, 4], [2, 3]]
    assert history.nodes.depths.peaks(1, 5, 5).depths == [0, 1, 2, 1, 2]
    assert [mark.nodes for mark in history.finds.items] == [3, 5]


def test_checkpoints_are_bounded_and_seeks_stay_right(monkeypatch):
    monkeypatch.setattr(history_module, "MOST_CHECKPOINTS", 8)
    timeline = dense_timeline(example("camp").load(), "plain")
    assert len(timeline.history.checkpoints) <= 8
    third = [*search(timeline.setup.puzzle.problem, "plain", "solution")][2]
    assert at(timeline, "solution", 3).event == third
    assert at(timeline, "solution step", 3).event == third
