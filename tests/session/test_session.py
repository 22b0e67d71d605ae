"""The session: notices, long tasks, motion, and what outlasts a change."""

from math import inf

import pytest

from explorer import clock
from explorer.controls.actions import run
from explorer.replay.counts import Count, When
from explorer.session.dialogs import Task
from explorer.session.explore.activities.bound import InsideBound
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.commands import changing, playing, teaching
from explorer.session.framing import frame_of
from explorer.session.notices import LEAST_SECONDS
from explorer.words import phrase
from tests.session.matrices import PAIRS, on_matrix
from tests.sessions import do, session_on


def test_a_notice_goes_when_its_time_is_up_and_only_then_needs_a_new_picture():
    session, notice = on_matrix(PAIRS, "leftmost"), phrase("files.cancelled")
    session.tell(notice)
    session.advance(0, inf)
    assert (session.advance(LEAST_SECONDS - 1, inf), session.notices.notice) == (False, notice)
    assert (session.advance(1, inf), session.notices.notice) == (True, None)


def test_a_task_works_until_the_deadline_and_cleans_up_when_it_is_closed(monkeypatch):
    session, log = on_matrix(PAIRS, "leftmost"), []

    def steps():
        try:
            yield from (0.25, 0.5, 0.75)
        finally:
            log.append("cleaned up")

    task = session.dialog = Task("Working", steps())
    monkeypatch.setattr(clock, "now", iter([1, 3]).__next__)
    session.advance(0, deadline=2)
    assert (task.share, log) == (0.5, [])
    session.close_dialog()
    assert (session.dialog, session.notices.notice, log) == (
        None,
        phrase("files.cancelled"),
        ["cleaned up"],
    )


@pytest.mark.parametrize(("counted", "arriving"), [(Count.TRY, 0), (Count.UNTRY, 1)])
def test_a_row_starts_to_arrive_from_nothing_and_to_leave_from_whole(counted, arriving):
    session = on_matrix("1 1\n1 0\n", "leftmost", playing.Jump(When(counted, 1)), playing.Step(-1))
    run(session, playing.Step(1))
    session.advance(0, inf)
    marks = frame_of(session).marks
    assert (marks.path, marks.arriving) == ((1,), arriving)


def test_a_moving_twin_steps_without_moving_the_session():
    session = on_matrix(PAIRS, "leftmost", playing.GoTo(5))
    twin = do(session.twin(moving=True), playing.Step(1))
    assert (do(session).activity.position, twin.activity.position) == (5, 6)


def test_an_activity_that_needs_a_minimum_cover_gives_way_to_watching():
    session = on_matrix(PAIRS, "bound", teaching.Begin(InsideBound), changing.SetCover("exact"))
    assert type(session.activity) is Watch


def test_a_bug_stays_through_edits_but_not_for_another_problem():
    session = session_on("camp", teaching.SetMistake("unlink-self"), changing.Press((0, 0)))
    assert "Bug on" in session.activity.caption().aside.say("en")
    assert do(session, changing.LoadExample("judge-2")).document.setup.mistake is None


def test_a_quick_second_click_is_not_lost():
    calm, hasty = (
        session_on("camp", teaching.OpenLesson("exact-cover"), teaching.TurnSlide(1))
        for _ in range(2)
    )
    do(calm, teaching.Click(1), teaching.Click(1))
    run(hasty, teaching.Click(1))
    assert do(hasty, teaching.Click(1)).activity.position == calm.activity.position
