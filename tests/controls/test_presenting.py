"""In front of a class: the pen, the lock on the problem, what-ifs, and calling out rows."""

import pytest

from explorer.controls.ink import rescaled
from explorer.controls.keys import KEYS
from explorer.controls.spots import spots
from explorer.lessons.panels import Panel
from explorer.session import commands
from explorer.session.explore.commands.changing import Resize, Undo
from explorer.session.explore.commands.playing import Scrub
from explorer.session.framing import frame_of
from explorer.session.library import LESSON_READER
from explorer.session.overview import OpenSlide
from explorer.session.present.commands import ToggleEditing
from explorer.session.present.presenter import Anchor
from explorer.shapes import Layer, Rect
from tests.screens import User
from tests.sessions import caption, session_with
from tests.tiers import sweep

SLIDE = '[[slide]]\ntitle = "{}"\nproblem = "2 3\\n1 0 1\\n0 1 0\\n1 2"\n'
LESSON = "format = 1\n" + "".join(SLIDE.format(f"Part {n}") for n in range(1, 31))


def teaching(user, text=LESSON):
    user.session.workspace.open_lesson(LESSON_READER.parse(text, "mine.toml"))
    return user.keys("f5")


def drag(user, *cells):
    first, *others = [user.position(cell=cell) for cell in cells]
    user.mouse.press(first)
    for position in others:
        user.mouse.move(position)
    user.mouse.release()
    return user.wait()


def strokes(user):
    return [s for s in user.screen.shapes if isinstance(s, Layer) and s.name.startswith("ink")]


def buttons(user):
    return {spot.command for spot in spots(user.screen.shapes)}


def test_a_drag_draws_and_changes_neither_the_problem_nor_the_search(user):
    session = user.keys("f5", "right", "right").session
    before = session.document.setup, session.activity.moment
    drag(user, (0, 0), (0, 3), (3, 3)).click(cell=(1, 1))
    assert (len(strokes(user)), (session.document.setup, session.activity.moment)) == (1, before)


def test_ink_outlasts_steps_and_goes_by_undo_by_wiping_or_with_the_slide(user):
    teaching(user)
    for _ in range(3):
        drag(user, (0, 0), (1, 2))
    assert [len(strokes(user.keys(key))) for key in ("right", "ctrl+z", "e")] == [3, 2, 0]
    assert strokes(drag(user, (0, 0), (1, 2)).keys("]")) == []


def test_ink_stays_on_its_cells_through_a_resize(user):
    drag(user.keys("f5"), (0, 1), (3, 2))
    user.screen._draw = user.canvas._replace(size=(1900, 700)).draw
    [stroke] = strokes(user.wait())
    for end, cell in zip(stroke.shapes[:2], [(0, 1), (3, 2)], strict=True):
        assert end.rect.centre == pytest.approx(user.spot(cell=cell).rect.centre, abs=1)


def test_ink_is_stretched_with_a_panel_that_changes_its_shape():
    square, wide = Rect(10, 10, 100, 100), Rect(0, 20, 300, 50)
    old, new = Anchor("links", square, square), Anchor("links", wide, wide)
    assert rescaled(((60, 60), (110, 110)), old, new) == ((150, 45), (300, 70))


def test_the_tools_come_with_the_mouse_and_go_when_it_rests(user, let_pass):
    assert ToggleEditing() not in buttons(user.keys("f5"))
    assert ToggleEditing() in buttons(user.point_at(cell=(1, 1)))
    let_pass(3)
    assert ToggleEditing() not in buttons(user.wait())


EDITING_KEYS = (
    "r",
    "shift+r",
    "m",
    "e",
    "0",
    "1",
    "delete",
    "backspace",
    "ctrl+v",
    "ctrl+z",
    "ctrl+1",
)


@pytest.mark.parametrize("key", sweep([*KEYS, "0"], *EDITING_KEYS))
def test_no_key_changes_the_problem_while_presenting(sudoku, key):
    session = sudoku.click(cell=(0, 1)).keys("f5").point_at(cell=(0, 2)).session
    before = session.puzzle, session.document.setup.cover
    sudoku.keys(key)
    assert (session.puzzle, session.document.setup.cover) == before
    assert commands.Paste() not in session.requests


def test_editing_is_chosen_and_signed_and_has_the_fireball_and_undo(user):
    session = user.keys("f5", "y").point_at(cell=(1, 1)).click(command=ToggleEditing()).session
    assert "Editing" in user.texts()
    user.click(cell=(1, 1)).click(command=Resize("fireball_rows", 1))
    assert (len(session.puzzle.cells), session.puzzle.fireball) == (3, (3, 2))
    assert user.click(command=Undo()).session.puzzle.fireball == (2, 2)
    assert "Editing" not in user.keys("escape").texts()
    assert session.presenter


def test_try_it_and_the_scrubber_take_their_clicks(user):
    assert user.keys("f5", "end").click(command=Scrub()).session.activity.at_end is False
    assert len(user.keys("y").click(cell=(0, 0)).session.activity.chosen) == 1


@pytest.mark.parametrize("change", [["t"], ["o"], ["c"], ["q"], ["b"], ["f2", "shift+r", "f2"]])
@pytest.mark.parametrize(("way", "slide"), [("pageup", 0), ("pagedown", 1)])
def test_a_clicker_steps_a_what_if_to_its_end_and_then_asks(user, change, way, slide):
    session = teaching(user).keys(*change).session
    for _ in range(300):
        if not session.dialog:
            assert not user.keys("pagedown").session.workspace.on_slide
    assert session.activity.at_end
    user.keyboard.press("pagedown", repeated=True)
    assert not session.workspace.on_slide
    user.keys(way)
    assert (session.course.index, session.workspace.on_slide, session.dialog) == (slide, True, None)


def test_a_clicker_steps_a_what_if_back_and_asks_at_its_start(user):
    session = teaching(user).keys("t", "pagedown", "pagedown", "pageup").session
    assert session.activity.position == 1
    assert not user.keys("pageup", "pageup").session.workspace.on_slide
    assert user.keys("pageup").session.workspace.on_slide


def test_a_row_is_taken_by_its_number():
    user = User(session_with("5\n", puzzle="queens")).keys("f5", "y")
    assert user.keys("1", "return", "8", "1", "5").session.activity.chosen == (1, 8, 15)
    assert caption(user.keys("2", "6").session) == "There is no row 26. The matrix has 25."
    assert user.keys("2", "escape", "return").session.activity.chosen == (1, 8, 15)
    assert user.session.presenter


def test_a_digit_on_a_sudoku_is_a_move_and_not_a_clue(sudoku):
    session, before = sudoku.session, sudoku.session.puzzle
    sudoku.keys("y").point_at(cell=(0, 1)).keys("2").point_at(cell=(1, 0)).keys("4")
    sudoku.point_at(cell=(3, 1)).keys("2")
    assert caption(session) == (
        "The 2 in r4c2 clashes with the 2 in r1c2 over digit 2 in column 2."
    )
    assert session.puzzle is before


def test_a_panel_is_shown_by_its_key_and_the_window_keeps_its_own(user):
    assert frame_of(user.keys("f5", "alt+3").session).view.panels == (
        Panel.BOARD,
        Panel.LINKS,
        Panel.TREE,
    )
    assert len(frame_of(user.keys("alt+4").session).view.panels) == 4
    assert len(frame_of(user.keys("alt+1", "f5").session).view.panels) == 4


def test_a_slide_that_names_three_panels_gets_three(user):
    teaching(user, "format = 1\n" + SLIDE.format("A") + 'panels = ["board", "tree", "code"]')
    assert frame_of(user.session).view.panels == (Panel.BOARD, Panel.TREE, Panel.CODE)


def test_the_overview_is_driven_by_arrows_clicker_and_mouse(user):
    session = teaching(user).session
    assert user.keys("shift+l", "down", "right", "return").session.course.index == 5
    assert user.keys("shift+l", "pagedown", "pagedown", ".").session.course.index == 7
    assert "Part 30" in user.keys("shift+l", "end").texts()
    user.click(command=OpenSlide(28))
    assert (session.course.index, session.dialog) == (28, None)


def test_choosing_the_slide_on_show_keeps_a_what_if(user):
    assert not teaching(user).keys("t", "shift+l", "return").session.workspace.on_slide
