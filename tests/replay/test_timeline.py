"""However a moment is reached, it is the one that a plain run of the generator passes through."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from explorer.dlx.events import GRAINS
from explorer.dlx.problem import Problem
from explorer.dlx.strategies import STRATEGIES
from explorer.puzzles.examples import example
from explorer.replay.counts import END, Count
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from tests.problems import problems
from tests.replay.timelines import Bare, at, dense_timeline, plain_run, state_of
from tests.session.matrices import PAIRS, setup_of
from tests.tiers import quick_sample


def everything(moment):
    record = moment.record
    counts = record.counts
    return (
        moment.event,
        state_of(moment.links),
        counts,
        record.place.root(),
        moment.path,
        record.best,
        sorted(moment.waiting),
    )


@pytest.mark.parametrize("strategy", quick_sample(zip(STRATEGIES), 3))
@settings(max_examples=25)
@given(problem=problems())
def test_seeking_and_stepping_both_ways_match_a_plain_run(strategy, problem):
    timeline = dense_timeline(Bare(problem), strategy)
    expected = plain_run(timeline.setup)[:400]
    forward = [at(timeline, "link step", step) for step in range(len(expected))]
    assert [(moment.event, state_of(moment.links)) for moment in forward] == expected
    for step in reversed(range(len(expected) - 1)):
        timeline.go_back("link")
        timeline.work()
        assert everything(timeline.moment) == everything(forward[step])
    for step in Random(1).choices(range(len(expected)), k=20):
        assert everything(at(timeline, *forward[step].when)) == everything(forward[step])


@pytest.mark.parametrize(("strategy", "grain"), quick_sample(product(STRATEGIES, GRAINS), 3))
def test_a_coarse_step_shows_the_links_of_its_position(strategy, grain):
    timeline = dense_timeline(example("six-by-six").load(), strategy)
    expected = plain_run(timeline.setup)
    steps = [event for event, _ in expected[1:] if event.belongs_to(grain)]
    for step in Random(2).sample(range(len(steps)), min(len(steps), 60)):
        moment = at(timeline, f"{grain} step", step + 1, grain)
        assert moment.event == steps[step]
        assert state_of(moment.links) == expected[moment.position][1]
        if moment.event.kind == "cover" and grain == "cover":
            assert moment.links.unlinked[moment.event.column]


@pytest.mark.parametrize("grain", GRAINS)
def test_a_step_back_from_between_two_steps_goes_back(grain):
    timeline = dense_timeline(example("four-experts").load(), "bound")
    steps = range(timeline.history.known(Count(f"{grain} step")) + 1)
    stops = [at(timeline, f"{grain} step", step, grain).position for step in steps]
    for position in range(1, timeline.history.known(Count.LINK_STEP)):
        at(timeline, "link step", position)
        timeline.go_back(grain)
        timeline.work()
        assert timeline.moment.position == max(stop for stop in stops if stop < position)


def test_time_travel_in_a_solution_1500_rows_deep():
    timeline = Timeline(Setup(Bare(Problem(1500, [[c] for c in range(1, 1501)])), "leftmost"))
    assert len(at(timeline, "solution", 1).path) == 1500
    assert len(at(timeline, "try", 1200).path) == 1200


def test_work_stops_at_its_deadline_on_a_search_that_will_not_end():
    timeline = Timeline(Setup(example("half-full").load(), "plain"))
    timeline.go(END)
    for _ in range(50):
        timeline.work(deadline=0)
    assert timeline.travelling
    assert timeline.moment.position > 0


def test_stopping_a_trip_stays_at_the_moment_shown():
    timeline = Timeline(setup_of(PAIRS, "leftmost"))
    at(timeline, "link step", 5)
    timeline.go(END)
    timeline.stop("link")
    timeline.work()
    assert (timeline.moment.position, timeline.travelling) == (5, False)
