"""However a moment is reached, it is the one that a plain run of the generator passes through."""

from random import Random

import pytest
from hypothesis import given, settings

from explorer.controls.actions import run
from explorer.dlx.events import GRAINS, Done
from explorer.dlx.links import Links
from explorer.dlx.minimum import Plain
from explorer.dlx.problem import Problem
from explorer.dlx.strategies import STRATEGIES
from explorer.puzzles import read_text
from explorer.puzzles.examples import example
from explorer.replay import history as history_module
from explorer.replay.counts import END, Count, When
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.replay.tree import descend
from explorer.session import commands
from tests.problems import minimum_size, problems
from tests.sessions import do, session_on


class Bare:
    """Just enough of a puzzle for a timeline."""

    def __init__(self, problem):
        self.problem = problem


def dense_timeline(puzzle, strategy):
    timeline = Timeline(Setup(puzzle, strategy))
    timeline.history.spacing = 0  # a checkpoint at every node
    timeline.work()
    return timeline


def plain_run(setup):
    search = setup.engine(setup.engine.build_links(setup.puzzle.problem))
    return [(None, state_of(search.links))] + [
        (e, state_of(search.links)) for e in search.explore()
    ]


def state_of(links):
    return [list(a) for a in (links.left, links.right, links.up, links.down, links.size)]


def at(timeline, counter, number, grain="link"):
    timeline.go(When(Count(counter), number), grain)
    timeline.work()
    return timeline.moment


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


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=25)
@given(problem=problems())
def test_seeking_and_stepping_both_ways_match_a_plain_run(strategy, problem):
    timeline = dense_timeline(Bare(problem), strategy)
    expected = plain_run(timeline.source)[:400]
    forward = [at(timeline, "link step", step) for step in range(len(expected))]
    assert [(moment.event, state_of(moment.links)) for moment in forward] == expected
    for step in reversed(range(len(expected) - 1)):
        timeline.go_back("link")
        timeline.work()
        assert everything(timeline.moment) == everything(forward[step])
    for step in Random(1).choices(range(len(expected)), k=20):
        assert everything(at(timeline, *forward[step].when)) == everything(forward[step])


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("grain", GRAINS)
def test_a_coarse_step_shows_the_links_of_its_position(strategy, grain):
    timeline = dense_timeline(example("six-by-six").load(), strategy)
    expected = plain_run(timeline.source)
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
    for position in range(1, timeline.history.known(Count.LINK_STEP)):
        at(timeline, "link step", position)
        timeline.go_back(grain)
        timeline.work()
        assert timeline.moment.position < position


@pytest.mark.parametrize("strategy", ["plain", "bound", "reduce", "best-first"])
@settings(max_examples=40)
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


def test_checkpoints_are_bounded_and_seeks_stay_right(monkeypatch):
    monkeypatch.setattr(history_module, "MOST_CHECKPOINTS", 8)
    timeline = dense_timeline(example("camp").load(), "plain")
    assert len(timeline.history.checkpoints) <= 8
    assert at(timeline, "solution", 3).event.rows == at(timeline, "solution step", 3).event.rows
    assert len(timeline.moment.event.rows) == 7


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


def test_undoing_an_edit_returns_to_the_step():
    session = session_on("camp", commands.GoTo(300), commands.Press((0, 0)))
    assert (session.activity.position, len(session.document.solver.known.best)) == (0, 6)
    assert do(session, commands.Undo()).activity.position == 300
    assert len(session.document.solver.known.best) == 5
    assert (0, 0) in do(session, commands.Redo()).puzzle.cells


def test_each_puzzle_keeps_its_work_when_another_is_chosen():
    session = session_on(
        "camp", commands.Press((0, 0)), commands.GoTo(7), commands.ChoosePuzzle("queens")
    )
    assert session.document.setup.cover == "exact"
    do(session, commands.ChoosePuzzle("monsters"))
    assert ((0, 0) in session.puzzle.cells, session.activity.position) == (True, 7)


def test_landmarks_go_both_ways():
    session = session_on(
        "camp",
        *[commands.ToLandmark(Count.SOLUTION, 1)] * 3,
        commands.ToLandmark(Count.SOLUTION, -1),
    )
    assert len(session.activity.moment.event.rows) == 8
    assert do(session, commands.ToLandmark(Count.CUT, 1)).activity.moment.when == ("prune", 4)


def test_no_exact_cover_offers_the_minimum_one():
    session = session_on("camp")
    session.load(next(read_text("1 1 0\n0 1 1\n", "matrix")))
    session.document.solver.wait()
    caption = do(session, commands.ToEnd()).activity.caption()
    assert "minimum cover has 2 rows" in caption.aside.say("en")
    assert (
        len(do(session, caption.choices[0].command, commands.ToEnd()).activity.moment.record.best)
        == 2
    )


def test_a_long_search_offers_reduce():
    session = session_on("half-full", commands.Step(1))
    [offer] = session.activity.caption().choices
    assert do(session, offer.command, commands.ToEnd()).activity.moment.event.kind == "done"


def test_keys_that_run_past_the_end_within_one_frame_stay_at_the_end():
    session = session_on("judge-1", commands.SetGrain("solution"))
    for _ in range(4):
        run(session, commands.Step(1))
    assert do(session).activity.moment.event.kind == "done"


class Script:
    """A source that is no search: it takes and takes back the rows that it is told to."""

    cover, depth_first = "minimum", True

    def __init__(self, problem, moves):
        self.problem, self.moves = problem, moves

    def build_links(self):
        return Links(self.problem)

    def run_on(self, links):
        run = Plain(links)

        def explore():
            for row in self.moves:
                yield from run.do("try", links.row_start[row]) if row else run.undo()
            yield Done(0, run.nodes, run.updates, 0, 0)

        run.explore = explore
        return run


def test_time_travel_over_a_source_that_is_no_search():
    timeline = Timeline(Script(Problem(3, [[1], [2], [3]]), [3, 1, None, 2, None, None]))
    paths = [at(timeline, "try", number, "node").path for number in (3, 1, 2)]
    assert paths == [(3, 2), (3,), (3, 1)]
    assert [*timeline.moment.links.live_columns()] == [2]
    assert at(timeline, "end", 1).record.place.root().size == 4
