"""A character that the fonts lack is reported when its lesson opens, and no other is."""

import pytest

from explorer.cli import main
from explorer.lessons.glyphs import missing_characters
from explorer.session import commands
from explorer.session.library import SHIPPED_LESSONS
from tests.sessions import finish_task, session_on

LESSON = """format = 1
[[slide]]
text = "S ⊆ ⌈x₁⌉ ∪ ∅, λ, Erdős, 张喆"
example = "knuth"
[[slide]]
answer.zh = "한 🙂 한"
example = "knuth"
"""
SAID = "will show as boxes: U+D55C on slide 2, U+1F642 on slide 2."


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "mine.toml").write_text(LESSON, "utf-8")
    return tmp_path / "mine.toml"


def test_the_window_says_so_and_opens_the_lesson(lesson):
    session = finish_task(session_on("camp", commands.OpenFile(lesson)))
    assert session.dialog.text.say("en").endswith(SAID) and session.course.index == 0


def test_render_says_so(lesson, capsys):
    assert main(["render", str(lesson), "--lang", "en", "-o", str(lesson.with_suffix(".png"))]) == 0
    assert SAID in capsys.readouterr().err


def test_no_shipped_lesson_lacks_any():
    assert [*filter(missing_characters, SHIPPED_LESSONS.all())] == []
