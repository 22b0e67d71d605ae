"""The card with a slide's text."""

import pytest

from explorer.lessons.slides import Lesson, Prose, Slide
from explorer.session.explore.commands.looking import ScrollText
from explorer.session.explore.commands.teaching import Reveal, TurnSlide
from explorer.shapes import Text
from tests.screens import User
from tests.sessions import do, session_on
from tests.views.reading import drawn, offered


def prose(text):
    return Prose(text, text)


def reading(text="Some text.", index=0):
    session = session_on("knuth")
    slide = Slide(
        session.document.setup,
        title=prose("Title"),
        text=prose(text),
        question=prose("How many?"),
        answer=prose("Just one."),
    )
    session.workspace.open_lesson(Lesson("own", prose("A lesson"), (slide, slide, slide)), index)
    return User(session)


def test_the_answer_waits_until_it_is_asked_for():
    user = reading()
    assert {"A lesson", "Title", "Some text.", "How many?"} <= {*user.texts("lesson")}
    assert "Just one." not in user.texts("lesson")
    assert "Just one." in user.click(command=Reveal()).texts("lesson")


@pytest.mark.parametrize(
    ("index", "number", "can_go_back"), [(0, "1 / 3 ", False), (2, "3 / 3 ", True)]
)
def test_slides_are_numbered_from_one(index, number, can_go_back):
    user = reading(index=index)
    assert number in user.texts("lesson")
    assert (TurnSlide(-1) in offered(user, "lesson")) == can_go_back


def test_a_changed_slide_says_how_to_return():
    user = reading()
    assert "Changed: Backspace returns" not in user.texts("lesson")
    assert "Changed: Backspace returns" in user.keys("t").texts("lesson")


def test_lines_are_joined_except_in_code():
    user = reading("one\ntwo\n\n覆盖\n恢复\n\n    if x:\n      y")
    fonts = {text.words: text.font for text in drawn(user, Text, "lesson")}
    assert [fonts[line] for line in ("one two", "覆盖恢复", "if x:", "  y")] == [
        "regular",
        "regular",
        "code",
        "code",
    ]


def test_a_long_text_scrolls_to_its_last_line_and_no_further():
    user = reading("\n\n".join(f"Line {n}" for n in range(80)))
    assert {"Line 0", "↓ more"} <= {*user.texts("lesson")}
    do(user.session, ScrollText(1000))
    texts = {*user.wait().texts("lesson")}
    assert {"Line 79", "How many?"} <= texts
    assert not {"Line 0", "↓ more"} & texts
