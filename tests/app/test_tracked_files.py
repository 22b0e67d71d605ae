"""A lesson's or a homework's file is taken away, replaced or cannot be written."""

from pathlib import Path

import pytest

from explorer.marking.homework.assignment import Answers
from explorer.marking.homework.file import homework_text, read_homework
from explorer.session import commands
from explorer.session.edit import commands as edit
from explorer.session.explore.commands.files import AskKept
from explorer.session.explore.commands.teaching import OpenLesson
from explorer.session.framing import frame_of
from explorer.session.homework.commands import LeaveHomework
from explorer.session.kept import kept_folder
from tests.homeworks import assignments
from tests.hosts import start
from tests.sessions import do, finish_task

FOLDER = Path("/mine").absolute()
LESSON, HOMEWORK = FOLDER / "week.toml", FOLDER / "ann.toml"
TEXT = '# Mine.\nformat = 1\n\n[[slide]]\nexample = "knuth"\ntitle = "Größe"\n'


def opened(store, path):
    app = start(store)
    finish_task(do(app.session, commands.OpenFile(path)))
    return app


def editing(store, content=TEXT):
    store.write(LESSON, content)
    app = opened(store, LESSON)
    do(app.session, edit.EditLesson(), edit.FocusField("text"))
    return app


@pytest.mark.parametrize("trouble", ["moved", "full", "changed"])
def test_typed_text_outlives_a_kill_one_second_later(store, second, trouble):
    app = second(editing(store))
    if trouble == "moved":
        store.remove(LESSON)
    elif trouble == "changed":
        store.write(LESSON, TEXT.replace("Mine", "Theirs"))
    else:
        store.full.add(FOLDER)
    before = store.read(LESSON)
    app.keyboard.type_text("precious")
    assert frame_of(second(app).session).front.warning
    again = start(store).session
    assert (again.course.slide.text.en, again.notices.notice.key) == ("precious", "editor.in_copy")
    assert store.read(LESSON) == before


def test_the_spare_goes_once_the_file_is_back(store, second):
    app = editing(store)
    store.remove(LESSON)
    app.keyboard.type_text("precious")
    second(app)
    store.write(LESSON, TEXT)
    assert frame_of(second(app).session).front.warning is None
    assert b"precious" in store.read(LESSON)
    assert store.files_in(kept_folder(store)) == []


def test_edits_that_the_file_lacks_are_in_kept_work_when_another_lesson_is_opened(store, second):
    app = editing(store)
    store.full.add(FOLDER)
    app.keyboard.type_text("precious")
    do(app.session, OpenLesson("pruning"))
    assert "week-rescued.toml" in second(app).session.notices.notice.say("en")
    [choice] = finish_task(do(app.session, AskKept())).dialog.choices
    assert finish_task(do(app.session, choice.command)).course.slide.text.en == "precious"


def test_quitting_asks_first_only_if_the_edits_are_nowhere(store, second):
    safe, at_risk = editing(store), editing(store)
    for app, folder in (safe, FOLDER), (at_risk, store.home):
        store.full.add(folder)
        app.keyboard.type_text("precious")
        app.quit()
    assert (safe.running, at_risk.running) == (False, True)
    assert "they are lost" in at_risk.session.dialog.text.say("en")
    at_risk.quit()
    assert not at_risk.running


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edited_lesson_is_utf_8_with_its_own_line_ends(store, second, encoding, line_end):
    app = editing(store, TEXT.replace("\n", line_end).encode(encoding))
    app.keyboard.type_text("汉字")
    second(app)
    assert store.read(LESSON) == f'{TEXT}text = "汉字"\n'.replace("\n", line_end).encode()


def test_a_legacy_encoding_is_named_in_a_notice(store):
    store.write(LESSON, TEXT.encode("cp1252"))
    assert opened(store, LESSON).session.notices.notice.startswith(
        "week.toml:6: read as Windows-1252"
    )


def download(store, path=HOMEWORK, answers=Answers()):  # noqa: B008
    store.write(path, homework_text(assignments()[0], answers))
    return path


def held(store, path=HOMEWORK):
    return read_homework(store.read(path).decode(), "")[1]


def answer_with_the_file_gone(store):
    app = opened(store, download(store))
    store.remove(HOMEWORK)
    app.session.homework.file.keep(Answers((1,), (2,)))
    return app


@pytest.mark.parametrize("path", [HOMEWORK, FOLDER / "ann (1).toml"])
def test_waiting_answers_go_into_a_fresh_download(store, path):
    answer_with_the_file_gone(store)
    opened(store, download(store, path))
    assert held(store, path) == Answers((1,), (2,))
    assert store.files_in(store.home / "unsaved") == []


def test_waiting_answers_go_into_a_download_that_arrives_while_the_window_is_open(store, second):
    app = second(answer_with_the_file_gone(store))
    download(store, answers=Answers((1,)))
    assert second(app).session.homework.state().failure is None
    assert held(store) == Answers((1,), (2,))


def test_of_two_sets_of_answers_the_student_chooses_and_neither_is_lost(store, second):
    answer_with_the_file_gone(store)
    app = second(opened(store, download(store, answers=Answers((2,)))))
    assert held(store) == Answers((2,))
    [use_waiting] = app.session.dialog.choices
    do(app.session, use_waiting.command, LeaveHomework())
    assert held(store) == Answers((1,), (2,))
    copies = [held(store, path) for path in store.files_in(kept_folder(store))]
    assert copies == [Answers((1,), (2,)), Answers((2,))]
