"""What comes back in the next run. An app that is not wound down has been killed."""

from pathlib import Path

import pytest

from explorer.controls.actions import run
from explorer.lessons.course import Course
from explorer.puzzles.examples import example
from explorer.puzzles.matrix.model import Matrix
from explorer.session import commands
from explorer.session.explore import answers
from explorer.session.explore.commands import changing, files, playing, teaching
from explorer.session.framing import frame_of
from explorer.session.kept import kept_folder
from explorer.session.library import SHIPPED_LESSONS
from explorer.session.saving import autosave
from explorer.session.saving.autosave import autosave_path
from explorer.session.settings import settings_path
from explorer.words import phrase
from tests.hosts import start
from tests.lessons.saved import CASES
from tests.screens import User
from tests.sessions import do, finish_task

ELEVEN_EDITS = [changing.Press(divmod(cell, 6)) for cell in range(6, 17)]


def visit(store, *given):
    """A whole run of the program."""
    app = start(store)
    for command in given:
        finish_task(do(app.session, command))
    assert app.wind_down()
    return app.session


def kept_work(store):
    """The problems that the menu opens, from its top."""
    choices = finish_task(do(start(store).session, files.AskKept())).dialog.choices
    return [finish_task(do(start(store).session, choice.command)).puzzle for choice in choices]


def painted(puzzle):
    return puzzle.cells & {(0, 0), (0, 1)}


def test_the_scene_the_settings_and_earlier_work_come_back(store):
    given = changing.ChoosePuzzle("queens"), playing.GoTo(20), commands.ToggleTheme()
    visit(store, changing.Press((0, 0)), *given)
    again = do(start(store).session)
    assert (again.puzzle.name, again.activity.position) == ("queens", 20)
    assert again.settings.theme == "dark"
    assert painted(do(again, changing.ChoosePuzzle("monsters")).puzzle) == {(0, 0)}


def test_the_open_lesson_comes_back_at_its_slide(store):
    visit(store, teaching.OpenLesson("pruning"), teaching.TurnSlide(2))
    assert start(store).session.course == Course(SHIPPED_LESSONS.named("pruning"), 2)


def test_a_painting_comes_back_after_a_look_at_the_fewest_possible(store):
    last = visit(store, changing.Press((0, 0)), playing.ToEnd(), teaching.ToggleOptimum())
    again = do(start(store).session)
    assert (again.puzzle, again.activity.mode, again.notices.notice) == (
        last.puzzle,
        "optimum",
        None,
    )


def test_the_latest_undos_come_back_in_order(store, monkeypatch):
    monkeypatch.setattr(autosave, "UNDOS_KEPT", 2)
    visit(store, *map(changing.SetStrategy, ["plain", "reduce", "best-first", "bound"]))
    again = start(store).session
    undone = [do(again, changing.Undo()).document.setup.strategy for _ in range(3)]
    assert undone == ["best-first", "reduce", "reduce"]


def test_a_change_outlives_a_kill_one_second_later(store, second):
    app = second(start(store))
    run(app.session, changing.Press((0, 0)))
    second(app)
    assert painted(start(store).session.puzzle) == {(0, 0)}


def test_a_failed_autosave_warns_until_it_succeeds(store, second):
    store.full.add(store.home)
    app = start(store)
    run(app.session, changing.Press((0, 0)))
    texts = User(second(app).session).texts()
    assert any(text.startswith("The autosave failed: the disk is full") for text in texts)
    store.full.clear()
    assert frame_of(second(app).session).front.warning is None
    assert [painted(puzzle) for puzzle in kept_work(store)] == [{(0, 0)}]


@pytest.mark.parametrize(
    "displacing",
    [
        changing.LoadExample("heart"),
        teaching.OpenLesson("pruning"),
        files.OpenText("3 6\n" + "1 " * 18 + "\n1 1\n"),
        commands.OpenFile(Path("/other.txt").absolute()),
        changing.Clear(),
        changing.Randomise(0.05),
    ],
    ids=lambda command: type(command).__name__,
)
@pytest.mark.parametrize("same_run", [pytest.param(True, marks=pytest.mark.slow), False])
def test_a_displaced_painting_is_under_kept_work(store, displacing, same_run, monkeypatch):
    monkeypatch.setattr(answers, "WORKER_SECONDS", 0)
    store.write(Path("/other.txt").absolute(), example("heart").load().text())
    strokes = changing.Press((0, 0)), changing.Press((0, 1))
    painting = visit(type(store)(), *strokes).puzzle
    if not same_run:
        visit(store, *strokes)
    visit(store, *(strokes if same_run else ()), displacing, *ELEVEN_EDITS)
    assert painting in kept_work(store)


def test_kept_work_has_one_entry_for_each_own_problem_and_none_for_a_shipped_one(store):
    others = changing.LoadExample("camp"), changing.SetStrategy("reduce"), changing.Randomise(0.05)
    visit(store, *others, teaching.OpenLesson("pruning"), changing.LoadExample("heart"))
    assert store.files_in(kept_folder(store)) == []
    last = visit(store, *ELEVEN_EDITS[:3], changing.Undo(), changing.SetStrategy("bound"))
    assert kept_work(store) == [last.puzzle]


def test_undoing_too_far_does_not_damage_a_painting_that_was_displaced(store):
    strokes = changing.Press((0, 0)), changing.Press((0, 1))
    heart = changing.LoadExample("heart")
    visit(store, *strokes, heart, changing.Undo(), changing.Undo(), heart)
    assert [painted(puzzle) for puzzle in kept_work(store)] == [{(0, 0)}, {(0, 0), (0, 1)}]


def test_a_painting_that_was_undone_and_redone_is_kept_whole(store):
    strokes = changing.Press((0, 0)), changing.Press((0, 1))
    there_and_back = [changing.Undo()] * 2 + [changing.Redo()] * 2
    visit(store, *strokes, *there_and_back, changing.LoadExample("heart"))
    assert painted(kept_work(store)[0]) == {(0, 0), (0, 1)}


def test_a_pasted_problem_is_kept_though_it_is_never_edited(store):
    pasted = visit(store, files.OpenText("1 3\n1 0 1\n1 2\n")).puzzle
    visit(store, changing.LoadExample("heart"))
    assert kept_work(store) == [pasted]


@pytest.mark.parametrize("closing", [(0, 1), (1, 0)])
def test_a_window_that_only_looks_never_displaces_an_edit(store, second, closing):
    windows = second(start(store)), second(start(store))
    for app, command in zip(windows, (changing.Press((0, 0)), playing.Step(1)), strict=True):
        run(app.session, command)
        second(app)
    for index in closing:
        windows[index].wind_down()
    assert painted(start(store).session.puzzle) == {(0, 0)}


def test_of_two_windows_that_edit_the_last_to_close_comes_back_and_both_are_kept(store, second):
    windows = start(store), start(store)
    for column, app in enumerate(windows):
        run(app.session, changing.Press((0, column)))
        second(app)
    assert [painted(puzzle) for puzzle in kept_work(store)] == [{(0, 1)}, {(0, 0)}]
    windows[0].wind_down()
    assert painted(start(store).session.puzzle) == {(0, 0)}


@pytest.mark.parametrize(
    "content", [b"", b"\x00\xff\xfe", b"format = 99\n", b"format = 1\n[[slide]]\nat"]
)
@pytest.mark.parametrize("path", [autosave_path, settings_path])
def test_a_damaged_file_is_set_aside(store, content, path):
    store.write(path(store), content)
    copy = store.home / f"{path(store).stem}.damaged-1.toml"
    assert start(store).session.notices.notice == phrase("files.set_aside", name=copy.name)
    assert store.files == {copy: content}


@pytest.mark.parametrize("damage", [b"7", b"\xff", b'"""', b"\0"])
def test_a_damaged_slide_costs_no_other_and_is_set_aside_only_once(store, damage):
    given = changing.ChoosePuzzle("experts"), changing.ChoosePuzzle("queens"), playing.GoTo(9)
    visit(store, changing.Press((0, 0)), *given)
    path = autosave_path(store)
    store.write(path, store.read(path).replace(b"3 2 3 4", b"3 2 3 " + damage))
    assert start(store).session.notices.notice.key == "files.set_aside"
    again = do(start(store).session)
    assert (again.activity.position, again.notices.notice) == (9, None)
    assert painted(do(again, changing.ChoosePuzzle("monsters")).puzzle) == {(0, 0)}
    assert sum("damaged" in path.name for path in store.files) == 1


def test_every_problem_of_version_1_goes_to_kept_work(store):
    """That release left one board in the scene, one as kept, and one in another window's copy."""
    saved = CASES / "saved" / "two-windows"
    for path in saved.rglob("*.toml"):
        store.write(store.home / path.relative_to(saved), path.read_bytes())
    assert visit(store).puzzle.cells == {(0, 3)}
    visit(store, changing.LoadExample("heart"), *ELEVEN_EDITS)
    cells = [puzzle.cells for puzzle in kept_work(store)]
    assert all({(0, column)} in cells for column in (0, 2, 3))
    assert store.files_in(store.home / "windows") == []


def test_a_large_problem_is_not_read_at_the_start_and_is_not_lost(store, monkeypatch):
    monkeypatch.setattr(autosave, "READ_AT_ONCE", 2000)
    monkeypatch.setattr(answers, "WORKER_SECONDS", 0)
    large, app = Matrix(("a", "b"), ((1,), (2,), (1, 2)) * 400), start(store)
    app.session.workspace.load(large)
    app.wind_down()
    again = start(store).session
    assert again.puzzle.name == "monsters"
    scene = commands.OpenFile(kept_folder(store) / again.settings.large_scene)
    assert finish_task(do(again, scene)).puzzle == large
    visit(store, changing.LoadExample("camp"))
    assert visit(store, changing.ChoosePuzzle("matrix")).puzzle == large


def test_a_column_named_like_the_start_of_a_slide_stays_in_its_problem(store):
    odd, app = Matrix(("[[slide]]", "puzzle", "=", '"matrix"'), ((1,), (2, 3, 4))), start(store)
    app.session.workspace.load(odd)
    app.wind_down()
    assert start(store).session.puzzle == odd


@pytest.mark.slow
def test_empty_rows_in_a_large_sparse_matrix_are_saved_small_and_come_back(store, monkeypatch):
    monkeypatch.setattr(answers, "WORKER_SECONDS", 0)
    app, columns = start(store), range(1, 1301)
    app.session.workspace.load(
        Matrix(tuple(f"c{n}" for n in columns), tuple((n,) for n in columns))
    )
    for _ in range(11):
        run(app.session, changing.Resize("rows", 1))
    app.wind_down()
    again = start(store).session
    assert (again.puzzle, len(again.document.undos)) == (app.session.puzzle, 11)
    assert len(store.read(autosave_path(store))) < 200_000
