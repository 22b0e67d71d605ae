"""What comes back in the next run."""

import shutil

import pytest

from explorer import clock
from explorer.controls.actions import run
from explorer.lessons.course import Course
from explorer.puzzles.matrix.model import Matrix
from explorer.session import answers, commands
from explorer.session.autosave import Autosaver, autosave_path, resume
from explorer.session.autosave import saver as autosave
from explorer.session.jobs import InlineRunner
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.session.settings import Settings
from explorer.storage.files import home
from explorer.words import phrase
from tests.screens import User
from tests.session.matrices import TRIANGLE, on_matrix
from tests.sessions import do, finish_task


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


def test_a_failed_autosave_is_tried_again_and_its_warning_stays_until_then(monkeypatch):
    home().write_text("a file where the folder should be")
    session, now = on_matrix(TRIANGLE, "plain"), 100
    monkeypatch.setattr(clock, "now", lambda: now)
    saver = Autosaver(session)
    for _ in range(3):
        now += 60
        saver.poll()
        session.advance(60, now)
    assert any(text.startswith("The autosave failed") for text in User(session).texts())
    home().unlink()
    for _ in range(2):
        now += 60
        saver.poll()
    assert (saved_strategies(), session.warning) == (["plain"], None)


def test_a_failed_autosave_is_tried_again_at_quit():
    home().write_text("a file where the folder should be")
    saver = Autosaver(on_matrix(TRIANGLE, "plain"))
    saver.poll()
    home().unlink()
    saver.close()
    assert saved_strategies() == ["plain"]


def window(*given):
    session = do(resume(InlineRunner()))
    saver = Autosaver(session)
    saver.poll()
    do(session, *given)
    return saver


def painted(session):
    return {cell for cell in ((0, 0), (0, 1)) if cell in session.puzzle.cells}


@pytest.mark.parametrize("closing", [(0, 1), (1, 0)])
def test_a_window_that_only_looks_never_displaces_an_edit(closing, monkeypatch):
    monkeypatch.setattr(autosave, "INTERVAL", -60)
    windows = window(), window()
    for saver, command in zip(windows, (commands.Press((0, 0)), commands.Step(1)), strict=True):
        do(saver.session, command)
        saver.poll()
    for index in closing:
        windows[index].close()
    again = resume()
    assert (painted(again), again.kept.entries) == ({(0, 0)}, [])


@pytest.mark.parametrize("killed", [False, True])
def test_of_two_windows_that_edit_one_comes_back_and_the_other_is_kept(killed, monkeypatch):
    monkeypatch.setattr(autosave, "INTERVAL", -60)
    for saver in window(commands.Press((0, 0))), window(commands.Press((0, 1))):
        saver.poll() if killed else saver.close()
    assert resume().notice == phrase("files.other_window")
    window().close()  # the kept work outlasts runs that do not ask for it
    window().close()
    again = resume(InlineRunner())
    assert (painted(again), len(again.kept.entries)) == ({(0, 1)}, 1)
    assert painted(finish_task(do(again, commands.OpenKept(0)))) == {(0, 0)}
    assert len([*home().glob("windows/*")]) == 0
    do(again, commands.ChoosePuzzle("queens"), commands.AskKept())
    (choice,) = again.dialog.choices
    assert choice.label.say("en").startswith("Monsters:  15 × 15")
    assert painted(finish_task(do(again, choice.command))) == {(0, 1)}
    assert painted(finish_task(do(again, commands.OpenKept(0)))) == {(0, 0)}


@pytest.mark.parametrize("damage", [b"7", b"\xff", b'"""', b"\0"])
def test_one_unreadable_entry_costs_none_of_the_others(damage):
    given = commands.ChoosePuzzle("experts"), commands.ChoosePuzzle("queens"), commands.GoTo(9)
    window(commands.Press((0, 0)), *given).close()
    shutil.rmtree(home() / "windows")
    text = autosave_path().read_bytes()
    autosave_path().write_bytes(text.replace(b"3 2 3 4", b"3 2 3 " + damage))
    again = do(resume())
    assert (again.activity.position, again.notice.key) == (9, "files.set_aside")
    assert painted(do(again, commands.ChoosePuzzle("monsters"))) == {(0, 0)}


def test_a_large_problem_is_not_read_at_the_start_and_is_not_lost(monkeypatch):
    large = Matrix(("a", "b"), ((1,), (2,), (1, 2)) * 40_000)
    saver = window()
    monkeypatch.setattr(answers, "WORKER_SECONDS", 0)
    saver.session.load(large)
    saver.close()
    other = window(commands.LoadExample("camp"))
    assert other.session.kept.left_off.puzzle == "matrix"
    other.close()
    again = resume(InlineRunner())
    assert again.puzzle.name == "monsters"
    assert finish_task(do(again, commands.ChoosePuzzle("matrix"))).puzzle == large


def test_a_column_named_like_the_start_of_an_entry_stays_in_its_problem():
    odd = Matrix(("[[slide]]", "puzzle", "=", '"matrix"'), ((1,), (2, 3, 4)))
    saver = window()
    saver.session.load(odd)
    saver.close()
    assert resume().puzzle == odd


def test_empty_rows_in_a_large_sparse_matrix_are_saved_small_and_come_back(monkeypatch):
    monkeypatch.setattr(answers, "WORKER_SECONDS", 0)
    saver, columns = window(), range(1, 1301)
    saver.session.load(Matrix(tuple(f"c{n}" for n in columns), tuple((n,) for n in columns)))
    for _ in range(11):
        run(saver.session, commands.Resize("rows", 1))
    saver.close()
    again = resume(InlineRunner())
    assert (again.puzzle, len(again.document.undos)) == (saver.session.puzzle, 11)
    assert autosave_path().stat().st_size < 200_000
