"""The log holds the tree that the search's own events describe, and stays within its bound."""

from random import Random

import pytest

from explorer.dlx.strategies import STRATEGIES
from explorer.puzzles.examples import example
from explorer.replay import node_log
from explorer.replay.counts import END, Count, When
from explorer.replay.depth_profile import DepthProfile
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from tests.replay.trees import rebuilt


def explored_in_fits_and_starts(setup):
    timeline, random = Timeline(setup, scouts=False), Random(1)
    timeline.history.spacing = 0
    for reach in range(40, 4000, 90):
        timeline.go(When(Count.LINK_STEP, random.randrange(reach)))
        timeline.work()
    timeline.go(END)
    timeline.work()
    return timeline.history


LARGE = [pytest.param(name, marks=pytest.mark.slow) for name in ("ring", "queens-6")]


@pytest.mark.parametrize("name", ["six-by-six", "fano", *LARGE])
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_log_is_the_tree_of_the_events(name, strategy):
    setup = Setup(example(name).load(), strategy)
    log, nodes = explored_in_fits_and_starts(setup).nodes, rebuilt(setup)
    entries = (log[number] for number in range(1, len(log) + 1))
    assert [
        (parent, rank, n.row, n.used, n.needed, n.column, n.choices, n.outcome, n.ordinal)
        for n, parent, rank in entries
    ] == [tuple(vars(node).values()) for node in nodes]
    assert log.depths.peaks(1, len(nodes), len(nodes)).depths == [node.used for node in nodes]
    solutions = [(n, node.used) for n, node in enumerate(nodes, 1) if node.outcome == "solution"]
    assert [*zip(log.solution_nodes, log.solution_sizes, strict=True)] == solutions


def test_past_its_bound_the_log_keeps_only_a_coarser_profile(monkeypatch):
    monkeypatch.setattr(node_log, "MOST_NODES", 64)
    setup = Setup(example("queens-8").load(), "fewest")
    log, depths = explored_in_fits_and_starts(setup).nodes, [n.used for n in rebuilt(setup)]
    assert (len(log), len(log.solution_nodes), len(depths)) == (64, 64, 1199)
    assert log.depths.peaks(200, 256, 1000) == (
        197,
        4,
        [max(depths[n : n + 4]) for n in range(196, 256, 4)],
    )


def test_a_peak_is_the_deepest_of_its_run_and_of_nothing_later():
    random, profile = Random(2), DepthProfile(10_000)
    depths = [random.randrange(n // 10 + 2) for n in range(3000)]
    for number, depth in enumerate(depths, 1):
        profile.note(number, depth)
    for _ in range(200):
        first, last = sorted(random.sample(range(1, 3001), 2))
        start, stride, peaks = profile.peaks(first, last, 50)
        assert start <= first < start + stride
        assert len(peaks) <= 51
        assert peaks == [
            max(depths[n : min(n + stride, last)]) for n in range(start - 1, last, stride)
        ]
        assert profile.deepest(last) == max(depths[:last])
