"""Watching a search, and the two activities that are kinds of watching."""

from explorer.controls.actions import run
from explorer.lessons.panels import Panel
from explorer.replay.counts import Count, When
from explorer.session.explore.activities.browse import Browse
from explorer.session.explore.activities.optimum import Optimum
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.commands import looking, playing, teaching
from explorer.session.framing import frame_of
from tests.session.matrices import CHAIN, PAIRS, STUCK, TRIANGLE, on_matrix, setup_of
from tests.sessions import caption, do, session_on


def test_landmarks_go_both_ways():
    session = on_matrix(PAIRS, "leftmost")
    moves = [playing.ToLandmark(Count.SOLUTION, direction) for direction in (1, 1, 1, -1)]
    seen = [do(session, move).activity.moment.when for move in moves]
    assert seen == [("solution", 1), ("solution", 2), ("solution", 2), ("solution", 1)]
    session = on_matrix(TRIANGLE, "bound", playing.ToEnd())
    back = playing.ToLandmark(Count.CUT, -1)
    assert [do(session, back).activity.moment.when for _ in range(2)] == [
        ("prune", 2),
        ("prune", 1),
    ]


def test_finding_more_goes_past_every_solution_that_is_known(monkeypatch):
    monkeypatch.setattr("explorer.replay.timeline.SCOUT_NODES", 1)
    session = session_on("queens-8", playing.Jump(When(Count.SOLUTION, 3)), playing.ToStart())
    history = session.document.timeline.history
    assert (history.known(Count.SOLUTION), history.complete) == (3, False)
    assert do(session, playing.FindMore()).activity.moment.when == ("solution", 4)


def test_a_dropped_row_is_marked_apart_from_the_row_that_beats_it():
    marks = on_matrix(CHAIN, "reduce", playing.Jump(When(Count.DROP, 1))).activity.marks()
    assert (marks.dropped_row, marks.rival_row) == (4, 1)


def test_the_end_of_a_search_shows_its_best_cover():
    marks = on_matrix(CHAIN, "bound", playing.ToEnd()).activity.marks()
    assert (sorted(marks.path), marks.solved, marks.covered) == ([1, 2], True, {1, 2, 3, 4})


def test_keys_that_run_past_the_end_within_one_frame_stay_at_the_end():
    session = session_on("judge-1", playing.SetGrain("solution"))
    for _ in range(4):
        run(session, playing.Step(1))
    assert do(session).activity.moment.event.kind == "done"


def test_the_optimum_is_shown_until_the_next_edit():
    session = on_matrix(CHAIN, "bound", teaching.Begin(Optimum))
    assert caption(session) == "One minimum cover: 2 rows."
    assert sorted(session.activity.marks().path) == [1, 2]
    session.workspace.edit(setup_of(STUCK, "bound").puzzle)
    assert type(session.activity) is Watch
    assert "there is no cover" in caption(do(session, teaching.Begin(Optimum)))


def test_the_solutions_stand_beside_the_board_unless_it_is_hidden():
    session = on_matrix(PAIRS, "leftmost", teaching.Begin(Browse))
    assert frame_of(session).view.panels == (Panel.BOARD, Panel.SOLUTIONS)
    assert frame_of(do(session, looking.TogglePanel(Panel.BOARD))).view.panels == (Panel.SOLUTIONS,)
