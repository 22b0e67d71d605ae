import pytest

from explorer.controls.scrolling import ListScroller
from explorer.lessons.panels import Panel
from explorer.replay.counts import Count, When
from explorer.session import commands
from explorer.session.dialogs import Help
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.changing import ChoosePuzzle, LoadCase
from explorer.session.explore.commands.looking import MoveCamera
from explorer.shapes import Layer, Pane, Rect, Spot
from tests.screens import User
from tests.sessions import do, settle

CORNERS = {(0, 0), (3, 3)}


def drag(user, first, *others):
    user.mouse.press(user.position(cell=first))
    for cell in others:
        user.wait().point_at(cell=cell)


def test_a_click_toggles_a_cell_and_the_pointer_alone_paints_nothing(user):
    user.click(cell=(1, 2)).point_at(cell=(1, 0)).click(cell=(0, 0))
    assert user.session.puzzle.cells == {(1, 2), (3, 3)}


def test_a_click_finds_its_cell_in_a_magnified_window(user):
    large = User(user.session, (2880, 1800))
    assert large.screen.picture.zoom > 1
    assert large.click(cell=(2, 1)).session.puzzle.cells == CORNERS | {(2, 1)}


def test_a_stroke_is_one_undo(user):
    drag(user, (1, 0), (1, 1), (1, 2), (2, 2))
    user.mouse.release()
    assert user.session.puzzle.cells == CORNERS | {(1, 0), (1, 1), (1, 2), (2, 2)}
    assert user.keys("ctrl+z").session.puzzle.cells == CORNERS
    assert user.session.document.undos == []


def test_a_fast_stroke_skips_no_cell(user):
    drag(user, (1, 0), (1, 3))
    assert user.session.puzzle.cells == CORNERS | {(1, 0), (1, 1), (1, 2), (1, 3)}


def test_a_stroke_that_starts_on_a_monster_erases(user):
    drag(user, (0, 0), (0, 3), (3, 3))
    assert user.session.puzzle.cells == set()


def test_an_undo_in_mid_stroke_ends_the_stroke(user):
    drag(user, (0, 0), (0, 1))
    user.keys("ctrl+z").point_at(cell=(0, 3))
    assert user.session.puzzle.cells == CORNERS


def test_a_click_sees_what_a_key_of_the_same_frame_has_opened(user):
    place = user.position(cell=(1, 1))
    user.keyboard.press("?")
    user.mouse.press(place)
    assert (user.session.dialog, user.session.puzzle.cells) == (Help(), CORNERS)


def test_a_click_takes_the_focus_and_the_cursor_from_the_keyboard(user):
    assert user.keys("tab").click(cell=(1, 1)).session.input.focus is None
    assert user.keys("e").click(cell=(1, 1)).session.input.cursor is None


def test_by_hand_a_click_chooses_and_does_not_edit(user):
    user.keys("y").click(cell=(0, 0))
    assert (len(user.session.activity.chosen), user.session.puzzle.cells) == (1, CORNERS)


def test_the_scrubber_follows_a_drag_and_stops_at_its_ends(knuth):
    track, zoom = knuth.spot(command=playing.Scrub()).rect.inset(9, 0), knuth.screen.picture.zoom

    def at(share):
        return (track.x + share * track.w) * zoom, track.centre[1] * zoom

    knuth.mouse.press(at(0.1))
    assert knuth.wait().session.activity.position == 10
    for share, step in ((0.9, 90), (-0.5, 0), (1.5, 100), (0.25, 25)):
        knuth.mouse.move(at(share))
        assert knuth.wait().session.activity.position == step
    knuth.mouse.release()
    knuth.mouse.move(at(0.7))
    assert knuth.wait().session.activity.position == 25


def test_a_held_button_repeats_after_a_delay_and_then_quickly(knuth, let_pass):
    knuth.mouse.press(knuth.position(command=playing.Step(1)))
    steps = []
    for seconds in (0.44, 0.02, 0.08, 0.02, 0.1):
        let_pass(seconds)
        steps.append(knuth.wait().wait().session.activity.position)
    assert steps == [1, 2, 2, 3, 4]


@pytest.mark.parametrize("end", [lambda m: m.release(), lambda m: m.move((0, 0))])
def test_releasing_or_sliding_off_ends_the_repeats(knuth, let_pass, end):
    knuth.mouse.press(knuth.position(command=playing.Step(1)))
    end(knuth.mouse)
    let_pass(1)
    assert knuth.wait().wait().session.activity.position == 1


def test_holding_play_does_not_pause_again(knuth, let_pass):
    knuth.mouse.press(knuth.position(command=playing.Play()))
    let_pass(1)
    assert knuth.wait().session.workspace.player.playing


def test_a_tooltip_comes_after_half_a_second_on_one_button(knuth, let_pass):
    tip = "Step forward  (→)"
    knuth.point_at(command=playing.Play())
    let_pass(0.4)
    knuth.point_at(command=playing.Step(1))
    let_pass(0.4)
    assert tip not in knuth.wait().texts()
    let_pass(0.2)
    assert tip in knuth.wait().texts()
    knuth.mouse.leave()
    assert tip not in knuth.wait().texts()


@pytest.mark.parametrize(
    "spoil", [lambda u: u.click(command=playing.Step(1)), lambda u: u.keys("space")]
)
def test_no_tooltip_after_a_click_or_while_playing(knuth, let_pass, spoil):
    spoil(knuth.point_at(command=playing.Step(1)))
    let_pass(1)
    assert not knuth.wait().session.input.show_tip


def test_the_pointer_finds_nothing_in_the_picture_of_an_earlier_problem(user):
    user.point_at(cell=(3, 3))
    user.keyboard.press("ctrl+4")
    assert user.mouse.hover()
    assert user.session.input.pointed is None


def cases_shown(user):
    spots = (shape for shape in user.screen.shapes if isinstance(shape, Spot))
    return [s.command.number for s in spots if isinstance(s.command, LoadCase)]


def test_the_wheel_moves_a_list_three_lines_and_does_not_wind_past_its_ends(forty_cases):
    def wheel(down):
        forty_cases.mouse.wheel(0, down)
        return cases_shown(forty_cases.wait())

    assert [wheel(down)[0] for down in (-1, -1, 1, 50, -1)] == [4, 7, 4, 1, 4]
    assert wheel(-50)[-1] == 40
    assert wheel(1)[-1] == 37


def test_two_turns_of_the_wheel_in_one_frame_both_count(forty_cases):
    forty_cases.mouse.wheel(0, -1)
    forty_cases.mouse.wheel(0, -1)
    assert cases_shown(forty_cases.wait())[0] == 7


def test_a_list_stays_still_when_the_keys_turn_back(forty_cases):
    assert cases_shown(forty_cases.keys("down", "end", "up"))[-1] == 40


def test_the_wheel_scrolls_a_long_slide_unless_a_dialog_is_in_front(user):
    user.keys("ctrl+l")
    user.keyboard.type_text(" ".join(f"word{n}" for n in range(240)))
    user.keys("return", "return")
    do(user.session, commands.OpenFile(user.session.folder / "lesson.toml"))
    user.session.advance(0, float("inf"))
    user = User(user.session, (1000, 640))
    user.mouse.move([v * user.screen.picture.zoom for v in user.layer("lesson").rect.centre])
    scrolled = []
    for down in (-1, -1, 1, 9, -1):
        user.mouse.wheel(0, down)
        scrolled.append(user.session.workspace.view.text_scroll)
    assert scrolled == [1, 2, 1, 0, 1]
    user.keys("?").mouse.wheel(0, -1)
    assert user.session.workspace.view.text_scroll == 1


class Surface:
    """A mover that keeps what it is given."""

    def __init__(self):
        self.drags, self.wheels = [], []

    def dragged(self, dx, dy):
        self.drags += [(dx, dy)] if dx or dy else []
        return MoveCamera(0, 0)

    def wheeled(self, wheel):
        self.wheels.append(wheel)
        return MoveCamera(0, 0)


def show(user, mover, node=1):
    """In place of the whole picture, one pane with a node of row 1 in it at (50, 50)."""
    area = Rect(0, 0, 200, 200)
    shapes = [
        Layer(
            Panel.LINKS,
            area,
            None,
            [Pane(area, mover), Spot(Rect(40, 40, 20, 20), rows=(1,), node=node)],
        )
    ]
    user.screen.picture = user.screen.picture._replace(shapes=shapes, zoom=1)
    user.screen.refresh = lambda seconds=0: False
    return mover


def test_a_shaky_click_on_a_node_selects_it_and_another_lets_it_go(user):
    surface = show(user, Surface())
    for selected in (1, None):
        user.mouse.press((50, 50))
        user.mouse.move((53, 50))
        user.mouse.release()
        assert (user.session.workspace.view.selected, surface.drags) == (selected, [])
        assert (user.session.input.pointer is None) == (selected is not None)


def test_a_drag_moves_a_pane_and_selects_nothing(user):
    surface = show(user, Surface())
    user.mouse.press((50, 50))
    user.mouse.move((56, 48))
    user.mouse.move((57, 58))
    user.mouse.release()
    assert (user.session.workspace.view.selected, surface.drags) == (None, [(6, -2), (1, 10)])


def test_a_pane_that_cannot_be_dragged_has_nothing_to_select(user):
    show(user, ListScroller(0))
    assert user.click(node=1).session.workspace.view.selected is None


def test_the_wheel_tells_the_pane_under_the_pointer_which_keys_are_held(user):
    surface = show(user, Surface())
    for place in ((10, 20), (300, 20)):
        user.mouse.move(place)
        user.mouse.wheel(1, 2, ctrl=True)
    assert surface.wheels == [((10, 20), 1, 2, True, False)]


def test_a_pane_behind_a_dialog_is_not_dragged(user):
    surface = show(user.keys("?"), Surface())
    user.mouse.press((50, 50))
    user.mouse.move((90, 90))
    assert surface.drags == []


def test_by_hand_a_click_on_a_node_chooses_its_row(user):
    show(user.keys("y"), Surface())
    session = user.click(node=1).session
    assert (session.activity.chosen, session.workspace.view.selected) == ((1,), None)


def test_a_node_that_the_links_do_not_have_is_not_selected(user):
    beyond = len(user.session.activity.moment.links.column)
    show(user, Surface(), beyond)
    assert user.click(node=beyond).session.workspace.view.selected is None


def test_by_hand_a_drag_does_not_paint(user):
    drag(user.keys("y"), (0, 0), (3, 3))
    assert user.session.puzzle.cells == CORNERS


def test_a_stroke_whose_press_changes_nothing_is_still_one_undo(user, monkeypatch):
    kind = type(user.session.puzzle)
    pressed = kind.pressed
    monkeypatch.setattr(kind, "pressed", lambda p, cell: p if cell == (1, 0) else pressed(p, cell))
    drag(user, (1, 0), (0, 0), (3, 3))
    assert user.session.puzzle.cells == set()
    assert user.keys("ctrl+z").session.puzzle.cells == CORNERS


def test_a_press_ends_a_stroke_whose_release_was_lost(user):
    drag(user, (1, 0))
    user.mouse.press(user.wait().position(command=playing.Step(1)))
    assert user.point_at(cell=(2, 0)).session.puzzle.cells == CORNERS | {(1, 0)}


def test_a_resting_pointer_asks_for_no_new_picture(user, let_pass):
    user.mouse.move(user.position(cell=(1, 1)))
    assert [user.mouse.hover(), user.mouse.hover()] == [True, False]


def test_a_digit_goes_to_the_cell_that_the_pointer_reached_in_the_same_frame(user):
    do(user.session, ChoosePuzzle("sudoku"))
    empty = user.session.puzzle.typed((0, 0), "")
    user.session.workspace.edit(empty)
    user.mouse.move(user.position(cell=(0, 0)))
    user.keyboard.press("1")
    assert user.session.puzzle == empty.typed((0, 0), "1") != empty


def test_escape_leaves_the_solutions(user):
    assert user.keys("u").session.activity.mode == "solutions"
    assert user.keys("escape").session.activity.mode == "watch"


def test_the_row_that_is_taken_back_is_marked_and_no_other_stands_out(knuth):
    settle(do(knuth.session, playing.Jump(When(Count.UNTRY, 1))))
    marks = knuth.session.activity.marks()
    assert (marks.taken_back, marks.newest) == (knuth.session.activity.moment.event.row, None)
