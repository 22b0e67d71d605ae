import pytest

from explorer.controls.actions import run
from explorer.replay.counts import Count
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.looking import TurnPage
from tests.sessions import do


def answer(user, key, text):
    user.keys(key).keyboard.type_text(text)
    return user.keys("return").session


def test_play_starts_again_from_the_end_and_a_step_pauses_it(knuth):
    session = knuth.keys("end", "space").session
    assert (session.workspace.player.playing, session.activity.position) == (True, 0)
    knuth.keys("right")
    assert (session.workspace.player.playing, session.activity.position) == (False, 1)
    assert not knuth.keys("space", "space").session.workspace.player.playing


def test_a_step_leaves_the_optimum_and_a_jump_leaves_the_build(user):
    assert user.keys("a").session.activity.mode == "optimum"
    assert user.keys("right").session.activity.mode == "watch"
    assert user.keys("b", "right").session.activity.mode == "build"
    assert user.keys("s").session.activity.mode == "watch"


def test_there_is_no_solution_after_the_last(knuth):
    session = knuth.keys("s").session
    assert (session.activity.moment.event.kind, session.notices.notice) == ("solution", None)
    step = session.activity.position
    knuth.keys("s")
    assert (session.activity.position, session.notices.notice.key) == (
        step,
        "window.no_more.solution_1",
    )


def test_going_to_a_step_and_to_a_node(knuth):
    assert answer(knuth, "g", " 0,042 ").activity.position == 42
    assert answer(knuth, "shift+g", "3").activity.moment.count(Count.NODE) == 3
    assert knuth.session.dialog is None


@pytest.mark.parametrize("text", ["", "ten", "-1", "²", "1" * 16])
def test_what_is_no_step_number_keeps_the_prompt_open(user, text):
    prompt = answer(user, "g", text).dialog
    assert (prompt.field.text, bool(prompt.error)) == (text, True)


def test_predicting_refuses_a_grain_that_would_skip_its_questions(user):
    session = user.keys("q", "3").session
    assert (session.document.grain, session.notices.notice.key) == (
        "link",
        "teaching.predict_grain",
    )


def test_the_speed_goes_up_and_down(user):
    assert [user.keys(key).session.settings.speed for key in ("up", "down", "down")] == [8, 4, 2]


def test_space_gives_up_a_trip(user):
    run(user.session, playing.ToEnd())
    session = user.keys("space").session
    assert (session.workspace.player.playing, session.activity.at_end) == (False, False)


def test_a_step_returns_the_solutions_to_the_page_of_the_search(user):
    assert do(user.session, TurnPage(2)).workspace.view.page == 2
    assert user.keys("right").session.workspace.view.page is None


def test_play_goes_on_from_a_question(user):
    session = user.keys("q", "2").session
    for _ in range(20):
        if not session.activity.asking:
            do(session, playing.Step(1))
    question = session.activity.question
    assert question and do(session, playing.Play()).activity.verdict.question is question
