"""Drawing changes nothing."""

from copy import deepcopy

import pytest

from explorer.session.choice import Choice
from explorer.session.dialogs import Field, Menu, Prompt
from explorer.session.explore.activities.compare import Compare
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.commands import changing, looking, menus, playing, teaching
from explorer.session.framing import frame_of
from explorer.session.library import SHIPPED_LESSONS
from explorer.views.screen import Canvas
from tests.screens import rough_width
from tests.sessions import session_on


def state(session):
    """A deep copy of all that a view could reach and change."""
    frame = frame_of(session)
    moments = [
        frame.moment,
        frame.motion.before,
        *(run.moment for run in frame.activity.contenders),
    ]
    links = [frame.fresh, *(moment.links for moment in moments)]
    return deepcopy(
        (
            session.workspace.view,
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
        canvas.draw(frame_of(session), 60)
        assert state(session) == before


@pytest.mark.parametrize(
    "given",
    [
        [],
        [playing.GoTo(40)],
        [playing.ToEnd(), looking.Present()],
        [changing.SetStrategy("best-first"), playing.GoTo(200)],
        [teaching.SetMistake("same-order")],
        [teaching.Begin(Compare)],
        [teaching.Begin(Predict), playing.Step(1)],
        [teaching.OpenLesson(SHIPPED_LESSONS.all()[0].name), looking.ScrollText(500)],
        [menus.OpenMenu("view")],
        [menus.ShowHelp()],
    ],
)
def test_drawing_changes_nothing(given):
    assert_drawing_changes_nothing(session_on("camp", *given))


@pytest.mark.parametrize(("first", "current"), [(40, None), (500, None), (0, 90), (80, 3)])
def test_drawing_does_not_scroll_a_long_menu(first, current):
    session = session_on("camp", playing.GoTo(40))
    choices = [Choice(f"Item {n}", playing.GoTo(n)) for n in range(100)]
    session.dialog = Menu(choices, current=current, first=first)
    assert_drawing_changes_nothing(session)


def test_drawing_leaves_a_prompt_as_it_was_typed():
    session = session_on("camp")
    session.dialog = Prompt("Title", "Advice.", print, Field("x" * 300, 200, composing="ni"))
    assert_drawing_changes_nothing(session)
