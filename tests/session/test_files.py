"""Lessons, scenes, the autosave and opening files: nothing is lost."""

import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.formats.files import home, write_text
from explorer.formats.reading import InputError
from explorer.lessons.panels import Panel
from explorer.lessons.slides import Prose
from explorer.lessons.writer import append_slide, lesson_text
from explorer.puzzles.examples import examples
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.autosave import Autosaver, autosave_path, resume
from explorer.session.dialogs import Field, Menu, Message
from explorer.session.library import LESSON_READER
from explorer.session.settings import Settings
from tests.sessions import do, finish_task, session_on

CASES = Path(__file__).parents[1] / "cases"
FORMAT_1 = (CASES / "saved/lesson-format-1.toml").read_text("utf-8")


def reopened(session):
    other = session_on("judge-1")
    other.open_lesson(LESSON_READER.parse(lesson_text([session.scene()]), "scene.toml"))
    return do(other)


def answer_prompt(session, text):
    session.dialog.field = Field(str(text))
    return finish_task(do(session, commands.Accept()))


def test_a_lesson_of_format_1_opens_whole():
    lesson = LESSON_READER.read(CASES / "saved/lesson-format-1.toml")
    session = session_on("camp")
    session.open_lesson(lesson)
    assert do(session).activity.moment.when == ("prune", 2)
    assert (session.view.panels, session.document.grain) == (("board", "tree"), "cover")
    assert session.course.slide.text == Prose("Second prune.", "第二次剪枝。")
    assert do(session, commands.TurnSlide(1)).activity.chosen == (1,)
    assert do(session, commands.TurnSlide(1)).activity.rival == "leftmost"
    assert do(session, commands.TurnSlide(1)).activity.moment.event.kind == "fault"
    assert LESSON_READER.parse(lesson_text(lesson.slides), "again.toml").slides == lesson.slides


def test_settings_of_format_1_open_whole():
    home().mkdir()
    shutil.copy(CASES / "saved/settings-format-1.toml", Settings.path())
    assert Settings.load() == Settings("zh", "dark", 1.3, True, float("inf"), 0.5, "pruning", 3)


@pytest.mark.parametrize("name", [e.name for e in examples() if e.name not in ("6x10", "3x20")])
def test_every_example_survives_saving(name):
    session = session_on(name, commands.GoTo(9), commands.TogglePanel(Panel.CODE))
    again = reopened(session)
    assert (again.document.setup, again.view.panels) == (
        session.document.setup,
        session.view.panels,
    )
    assert again.activity.moment.position == session.activity.moment.position
    session.document.solver.cancel(), again.document.solver.cancel()


@pytest.mark.parametrize("grain", ["link", "cover", "node", "solution"])
@pytest.mark.parametrize(
    "move",
    [commands.GoTo(4), commands.ToLandmark(Count.CUT, 1), commands.Scrub(0.4), commands.ToEnd()],
)
def test_a_scene_keeps_its_moment(grain, move):
    session = session_on("camp", commands.SetGrain(grain), move)
    assert reopened(session).activity.moment.position == session.activity.moment.position


@given(text=st.text(st.characters(exclude_categories=["Cs"])).map(str.strip))
def test_a_teachers_text_stays_text(text):
    slide = replace(LESSON_READER.parse(FORMAT_1, "x").slides[0], text=Prose(text, text))
    assert LESSON_READER.parse(lesson_text([slide]), "x").slides == (slide,)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format = 1", "format = 2", 1, "format 2"),
        ("format = 1", "", 1, "format = 1"),
        ('strategy = "bound"', 'stratgy = "bound"', 13, "did you mean strategy"),
        ('strategy = "bound"', 'strategy = "fewest"', 13, "plain, bound"),
        ('at = "prune 2"', 'at = "third prune"', 16, "prune 3"),
        ('at = "prune 2"', 'at = "prune 99"', 16, "without reaching"),
        ('grain = "cover"', "grain = cover", 15, "TOML"),
        ("0 1 1 0\n0 1 1 0", "0 1 1 0\n0 1 7 0", 26, "7"),
        ("rows = [1, 3]", "rows = [1, 9]", 34, "1..4"),
        ('example = "knuth"', 'example = "knut"', 38, "knut"),
    ],
)
def test_a_mistake_in_a_lesson_is_reported_with_its_line(old, new, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        LESSON_READER.parse(FORMAT_1.replace(old, new), "mine.toml")
    assert str(caught.value).startswith(f"mine.toml:{line}: ")


@given(
    st.integers(0, len(FORMAT_1)),
    st.integers(0, 30),
    st.sampled_from(["", "[", "1", '"', "\n", "= [[1]]", "{}", "true"]),
)
def test_a_damaged_lesson_opens_or_raises_the_input_error(start, length, junk):
    try:
        assert LESSON_READER.parse(FORMAT_1[:start] + junk + FORMAT_1[start + length :], "x").slides
    except InputError as error:
        assert error.say("en") != error.say("zh")


def test_adding_a_slide_keeps_the_teachers_own_text(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("# my notes\n" + FORMAT_1, "utf-8")
    session = session_on("camp", commands.GoTo(12), commands.AskAddSlide())
    answer_prompt(answer_prompt(session, 'Look "here"'), path)
    assert path.read_text("utf-8").startswith("# my notes\n" + FORMAT_1)
    assert LESSON_READER.read(path).slides[-1].text.en == 'Look "here"'


def test_a_slide_is_not_added_to_a_file_that_is_no_lesson(tmp_path):
    path = tmp_path / "other.toml"
    path.write_text("[tool]\n")
    with pytest.raises(InputError):
        append_slide(path, session_on("camp").scene(), LESSON_READER)
    assert path.read_text() == "[tool]\n"


def test_saving_over_a_file_asks_first(tmp_path):
    path = tmp_path / "scene.toml"
    path.write_text("old")
    session = answer_prompt(session_on("camp", commands.AskSave()), path)
    assert path.read_text() == "old"
    do(session, session.dialog.choices[0].command)
    assert LESSON_READER.read(path).is_scene


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "scene.toml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match=cause):
        write_text(path, "new")
    assert (path.read_text(), [*tmp_path.iterdir()]) == ("old", [path])


def test_the_scene_the_settings_and_earlier_work_come_back():
    session = do(resume())
    saver = Autosaver(session)
    do(
        session,
        commands.Press((0, 0)),
        commands.ChoosePuzzle("queens"),
        commands.GoTo(20),
        commands.ToggleTheme(),
    )
    saver.close()
    again = do(resume())
    assert (again.puzzle.name, again.activity.position, again.settings.theme) == (
        "queens",
        20,
        "dark",
    )
    assert (0, 0) in do(again, commands.ChoosePuzzle("monsters")).puzzle.cells


def test_the_open_lesson_comes_back_at_its_slide():
    session = do(resume())
    saver = Autosaver(session)
    do(session, commands.OpenLesson("pruning"), commands.TurnSlide(2))
    saver.close()
    assert resume().course.slide == session.course.slide


@pytest.mark.parametrize(
    "content", [b"", b"\x00\xff\xfe", b"format = 99\n", b"format = 1\n[[slide]]\nat"]
)
@pytest.mark.parametrize("path", [autosave_path, Settings.path])
def test_a_damaged_file_is_set_aside(content, path):
    home().mkdir()
    path().write_bytes(content)
    session = resume()
    assert session.notice
    assert [p.read_bytes() for p in home().glob("*.damaged-1.toml")] == [content]


def test_a_file_of_many_cases_gets_a_picker():
    session = finish_task(session_on("camp", commands.OpenFile(CASES / "monsters-hard.in")))
    assert isinstance(session.dialog, Menu)
    assert do(session, session.dialog.choices[2].command).puzzle == session.cases[2]
    session.document.solver.cancel()


def test_bad_input_leaves_the_work_and_offers_the_right_puzzle():
    session = session_on("camp", commands.GoTo(5))
    before = session.puzzle
    finish_task(do(session, commands.OpenText("4 4\n2 1 2\n1 4\n3 2 3 4\n2 1 3\n")))
    assert isinstance(session.dialog, Message)
    assert (session.puzzle, session.activity.position) == (before, 5)
    assert finish_task(do(session, session.dialog.choices[0].command)).puzzle.name == "experts"


def test_what_is_copied_can_be_pasted():
    session = session_on("wide-fireball", commands.Copy())
    [request] = session.requests
    assert finish_task(session_on("camp", commands.OpenText(request.text))).puzzle == session.puzzle
