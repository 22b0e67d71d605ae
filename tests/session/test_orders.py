"""Which order the window searches in, and what it says about the search's choices."""

import pytest

from explorer.lessons.writer import lesson_text
from explorer.replay.counts import Count, When
from explorer.session import commands
from explorer.session.explore.activities.browse import Browse
from explorer.session.explore.activities.compare import Compare, CompareWith
from explorer.session.explore.activities.predict import Guess, Predict
from explorer.session.explore.commands import changing, menus, playing, teaching
from explorer.session.library import LESSON_READER
from tests.screens import User
from tests.sessions import caption, do, finish_task, resumed, session_on, session_with


def pasted(session):
    return finish_task(do(session, commands.Pasted("1 2\n11\n1 1"))).document.setup.order


def test_the_window_opens_on_a_board_searched_bottom_up():
    done = do(resumed(), playing.ToEnd()).activity.moment
    assert (done.event.nodes, len(done.record.best)) == (97, 12)


def test_a_new_board_is_bottom_up_unless_the_user_chose_otherwise():
    assert pasted(session_on("camp", teaching.OpenLesson("dragon"))) == "bottom-up"
    assert pasted(session_on("camp", changing.SetOrder("most-first"))) == "most-first"


def test_the_order_outlasts_an_edit_and_another_strategy():
    given = changing.Press((0, 0)), changing.SetStrategy("plain"), changing.SetCover("exact")
    session = session_on("camp", changing.SetOrder("most-first"), *given)
    assert session.document.setup.order == "most-first"


@pytest.mark.slow
def test_two_orders_are_compared_and_saved():
    given = (
        changing.SetOrder("bottom-up"),
        teaching.Begin(Compare),
        CompareWith("bound", "top-down"),
    )
    session = session_on("heart", *given)
    said = (
        "Bound, last row first finished in 97 nodes; Bound, first row first finished in 643 nodes."
    )
    assert caption(session) == said
    again = session_on("camp")
    again.workspace.open_lesson(
        LESSON_READER.parse(lesson_text([session.workspace.scene()]), "scene.toml")
    )
    assert caption(do(again)) == said


def test_predict_asks_again_after_the_search_has_been_watched():
    given = playing.ToEnd(), teaching.Begin(Predict), playing.ToStart(), playing.Step(1)
    session = session_on("camp", *given)
    assert session.activity.question.about == "bound"
    assert do(session, Guess(5)).activity.right == 1


def test_predict_shows_the_sizes_that_it_asks_about():
    session = session_with(
        "111\n011\n001", teaching.Begin(Predict), playing.Step(1), puzzle="matrix"
    )
    assert {"A (1)", "B (2)", "C (3)"} <= {*User(session).texts("transport")}


def test_a_tie_for_the_fewest_rows_is_named():
    def aside(text):
        return session_with(text, playing.Step(1), puzzle="matrix").activity.caption().aside

    assert aside("101\n010\n001").say("en") == "It ties with B, and the first of a tie is taken."
    assert aside("111\n011") is None


def test_a_minimum_that_is_proven_before_the_end_is_explained():
    def aside(number):
        return (
            session_on("camp", playing.Jump(When(Count.SOLUTION, number))).activity.caption().aside
        )

    assert (aside(4), aside(5).key) == (None, "window.proven_early")


def test_solutions_opens_on_the_best_cover():
    texts = User(session_on("camp", teaching.Begin(Browse))).texts("solutions")
    assert [text[-7] for text in texts if text.startswith("No.")] == [*"56789"]


def test_choosing_the_same_strategy_as_the_rival_compares_two_orders():
    rival = session_on("camp", teaching.Begin(Compare), CompareWith("bound")).activity.rival
    assert (rival.strategy, rival.order) == ("bound", "bottom-up")


def test_predict_starts_over_when_the_search_has_ended():
    assert session_on("camp", playing.ToEnd(), teaching.Begin(Predict)).activity.position == 0


def test_a_digit_after_a_menu_is_not_typed_into_the_cell_under_it():
    user = User(session_on("sudoku-9"), (1280, 640)).click(command=menus.OpenMenu("examples"))
    user.click(command=changing.LoadExample("sudoku-hard")).keys("2")
    assert (user.session.document.grain, len(user.session.document.undos)) == ("cover", 1)
