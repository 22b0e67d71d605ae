"""Saving scenes and opening files: nothing is lost."""

import errno
import os

import pytest

from explorer.errors import InputError
from explorer.lessons.panels import Panel
from explorer.lessons.slides import Prose
from explorer.lessons.writer import lesson_text
from explorer.puzzles.examples import examples
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.dialogs import Field, Menu, Message
from explorer.session.explore.commands import files, looking, playing, teaching
from explorer.session.library import LESSON_READER
from explorer.storage.files import write_text
from tests.lessons.saved import CASES, FORMAT_1
from tests.sessions import do, finish_task, session_on
from tests.tiers import quick_sample


def reopened(session):
    other = session_on("judge-1")
    other.workspace.open_lesson(
        LESSON_READER.parse(lesson_text([session.workspace.scene()]), "scene.toml")
    )
    return do(other)


def answer_prompt(session, text):
    session.dialog.field = Field(str(text))
    return finish_task(do(session, commands.Accept()))


def test_a_lesson_of_format_1_opens_whole():
    lesson = LESSON_READER.read(CASES / "saved/lesson-format-1.toml")
    session = session_on("camp")
    session.workspace.open_lesson(lesson)
    assert do(session).activity.moment.when == ("prune", 2)
    assert (session.workspace.view.panels, session.document.grain) == (("board", "tree"), "cover")
    assert session.course.slide.text == Prose("Second prune.", "第二次剪枝。")
    assert do(session, teaching.TurnSlide(1)).activity.chosen == (1,)
    assert do(session, teaching.TurnSlide(1)).activity.rival.strategy == "leftmost"
    assert do(session, teaching.TurnSlide(1)).activity.moment.event.kind == "fault"
    assert LESSON_READER.parse(lesson_text(lesson.slides), "again.toml").slides == lesson.slides


@pytest.mark.parametrize(
    "name", quick_sample([[e.name] for e in examples() if e.name not in ("6x10", "3x20")], 7)
)
def test_every_example_survives_saving(name):
    session = session_on(name, playing.GoTo(9), looking.TogglePanel(Panel.CODE))
    again = reopened(session)
    assert (again.document.setup, again.workspace.view.panels) == (
        session.document.setup,
        session.workspace.view.panels,
    )
    assert again.activity.moment.position == session.activity.moment.position
    session.document.solver.cancel(), again.document.solver.cancel()


@pytest.mark.parametrize("grain", ["link", "cover", "node", "solution"])
@pytest.mark.parametrize(
    "move",
    [playing.GoTo(4), playing.ToLandmark(Count.CUT, 1), playing.Scrub(0.4), playing.ToEnd()],
)
def test_a_scene_keeps_its_moment(grain, move):
    session = session_on("camp", playing.SetGrain(grain), move)
    assert reopened(session).activity.moment.position == session.activity.moment.position


def test_adding_a_slide_keeps_the_teachers_own_text(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("# my notes\n" + FORMAT_1, "utf-8")
    session = session_on("camp", playing.GoTo(12), files.AskAddSlide())
    answer_prompt(answer_prompt(session, 'Look "here"'), path)
    assert path.read_text("utf-8").startswith("# my notes\n" + FORMAT_1)
    assert LESSON_READER.read(path).slides[-1].text.en == 'Look "here"'


def test_saving_over_a_file_asks_first(tmp_path):
    path = tmp_path / "scene.toml"
    path.write_text("old")
    session = answer_prompt(session_on("camp", files.AskSave()), path)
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


@pytest.mark.slow
def test_a_file_of_many_cases_gets_a_picker():
    session = finish_task(session_on("camp", commands.OpenFile(CASES / "monsters-hard.in")))
    assert isinstance(session.dialog, Menu)
    assert (
        do(session, session.dialog.choices[2].command).puzzle == session.workspace.cases.puzzles[2]
    )
    session.document.solver.cancel()


def test_bad_input_leaves_the_work_and_offers_the_right_puzzle():
    session = session_on("camp", playing.GoTo(5))
    before = session.puzzle
    finish_task(do(session, files.OpenText("4 4\n2 1 2\n1 4\n3 2 3 4\n2 1 3\n")))
    assert isinstance(session.dialog, Message)
    assert (session.puzzle, session.activity.position) == (before, 5)
    assert finish_task(do(session, session.dialog.choices[0].command)).puzzle.name == "experts"


def test_what_is_copied_can_be_pasted():
    session = session_on("wide-fireball", files.Copy())
    [request] = session.requests
    assert finish_task(session_on("camp", files.OpenText(request.text))).puzzle == session.puzzle
