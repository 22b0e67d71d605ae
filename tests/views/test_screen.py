"""Drawing changes nothing."""

from copy import deepcopy

import pytest

from explorer.session import commands
from explorer.session.activities.compare import Compare
from explorer.session.activities.predict import Predict
from explorer.session.commands import Choice
from explorer.session.dialogs import Field, Menu, Prompt
from explorer.session.library import SHIPPED_LESSONS
from explorer.views.screen import Canvas
from tests.screens import rough_width
from tests.sessions import session_on


def state(session):
    """A deep copy of all that a view could reach and change."""
    frame = session.frame()
    moments = [frame.moment, frame.before, *(run.moment for run in frame.activity.contenders)]
    links = [frame.fresh, *(moment.links for moment in moments)]
    return deepcopy(
        (
            session.view,
            session.settings,
            session.dialog,
            [
                {name: value for name, value in vars(one).items() if name != "problem"}
                for one in links
            ],
            [moment.record.counts for moment in moments],
        )
    )


def assert_drawing_changes_nothing(session):
    before = state(session)
    for size in ((1440, 900), (1024, 700)):
        canvas = Canvas(size, lambda scale: rough_width)
        canvas.draw(session.frame(), 60)
        assert state(session) == before


@pytest.mark.parametrize(
    "given",
    [
        [],
        [commands.GoTo(40)],
        [commands.ToEnd(), commands.Present()],
        [commands.SetStrategy("best-first"), commands.GoTo(200)],
        [commands.SetMistake("same-order")],
        [commands.Begin(Compare)],
        [commands.Begin(Predict), commands.Step(1)],
        [commands.OpenLesson(SHIPPED_LESSONS.all()[0].name), commands.ScrollText(500)],
        [commands.OpenMenu("view")],
        [commands.ShowHelp()],
    ],
)
def test_drawing_changes_nothing(given):
    assert_drawing_changes_nothing(session_on("camp", *given))


@pytest.mark.parametrize(("first", "current"), [(40, None), (500, None), (0, 90), (80, 3)])
def test_drawing_does_not_scroll_a_long_menu(first, current):
    session = session_on("camp", commands.GoTo(40))
    choices = [Choice(f"Item {n}", commands.GoTo(n)) for n in range(100)]
    session.dialog = Menu(choices, current=current, first=first)
    assert_drawing_changes_nothing(session)


def test_drawing_leaves_a_prompt_as_it_was_typed():
    session = session_on("camp")
    session.dialog = Prompt("Title", "Advice.", print, Field("x" * 300, 200, composing="ni"))
    assert_drawing_changes_nothing(session)
