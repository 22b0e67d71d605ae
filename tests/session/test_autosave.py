"""What comes back in the next run."""

import pytest

from explorer import clock
from explorer.formats.files import home
from explorer.lessons.course import Course
from explorer.session import autosave, commands
from explorer.session.autosave import Autosaver, autosave_path, resume
from explorer.session.jobs import InlineRunner
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.session.settings import Settings
from explorer.words import phrase
from tests.session.matrices import TRIANGLE, on_matrix
from tests.sessions import do


def saved_strategies():
    return [slide.setup.strategy for slide in LESSON_READER.read(autosave_path()).slides]


def test_the_scene_the_settings_and_earlier_work_come_back():
    session = do(resume(), commands.LoadExample("camp"))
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
    assert resume().course == Course(SHIPPED_LESSONS.named("pruning"), 2)


@pytest.mark.parametrize(
    "content", [b"", b"\x00\xff\xfe", b"format = 99\n", b"format = 1\n[[slide]]\nat"]
)
@pytest.mark.parametrize("path", [autosave_path, Settings.path])
def test_a_damaged_file_is_set_aside(content, path):
    home().mkdir()
    path().write_bytes(content)
    session = resume()
    kept = f"{path().stem}.damaged-1.toml"
    assert session.notice == phrase("files.set_aside", name=kept)
    assert [p.read_bytes() for p in home().glob("*.damaged-1.toml")] == [content]


def test_the_latest_undos_come_back_in_order(monkeypatch):
    monkeypatch.setattr(autosave, "UNDOS_KEPT", 2)
    changes = map(commands.SetStrategy, ["bound", "reduce", "best-first"])
    Autosaver(on_matrix(TRIANGLE, "plain", *changes)).close()
    again = resume(InlineRunner())
    undone = [do(again, commands.Undo()).document.setup.strategy for _ in range(3)]
    assert undone == ["reduce", "bound", "bound"]


def test_a_change_is_saved_once_the_interval_has_passed(monkeypatch):
    session, now = on_matrix(TRIANGLE, "plain"), 100
    monkeypatch.setattr(clock, "now", lambda: now)
    saver = Autosaver(session)
    saver.poll()
    do(session, commands.SetStrategy("bound"))
    now += 0.9 * autosave.INTERVAL
    saver.poll()
    assert saved_strategies() == ["plain"]
    now += 0.2 * autosave.INTERVAL
    saver.poll()
    assert saved_strategies() == ["plain", "bound"]


def test_a_failing_autosave_is_reported_only_once(monkeypatch):
    home().write_text("a file where the folder should be")
    session, now, notices = on_matrix(TRIANGLE, "plain"), 100, []
    monkeypatch.setattr(clock, "now", lambda: now)
    monkeypatch.setattr(session, "tell", notices.append)
    saver = Autosaver(session)
    for _ in range(4):
        do(session, commands.Step(1))
        now += 2 * autosave.INTERVAL
        saver.poll()
    assert [notice.key for notice in notices] == ["files.no_autosave"]
