"""Writing slides, and adding one to a teacher's file."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.errors import InputError
from explorer.lessons.slides import AfterSteps, Prose, Slide
from explorer.lessons.writer import append_slide, lesson_text
from explorer.replay.counts import END
from explorer.session.library import LESSON_READER
from tests.lessons.saved import FORMAT_1
from tests.session.matrices import PAIRS, TRIANGLE, setup_of
from tests.sessions import session_on


@given(text=st.text(st.characters(exclude_categories=["Cs"])).map(str.strip))
def test_a_teachers_text_stays_text(text):
    slide = replace(LESSON_READER.parse(FORMAT_1, "x").slides[0], text=Prose(text, text))
    assert LESSON_READER.parse(lesson_text([slide]), "x").slides == (slide,)


def test_an_added_slide_comes_last_and_is_told_its_number(tmp_path):
    path = tmp_path / "mine.toml"
    slides = (
        Slide(setup_of(PAIRS, "leftmost"), at=AfterSteps(3), until=END, grain="node"),
        Slide(setup_of(TRIANGLE, "bound"), mode="compare", against="reduce", title=Prose(zh="比")),
    )
    assert [append_slide(path, slide, LESSON_READER) for slide in slides] == [1, 2]
    assert LESSON_READER.read(path).slides == slides


def test_a_slide_is_not_added_to_a_file_that_is_no_lesson(tmp_path):
    path = tmp_path / "other.toml"
    path.write_text("[tool]\n")
    with pytest.raises(InputError):
        append_slide(path, session_on("camp").scene(), LESSON_READER)
    assert path.read_text() == "[tool]\n"
