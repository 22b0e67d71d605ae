import pytest

from explorer.controls.spots import pane_at
from explorer.controls.touch import Fingers
from explorer.session.dialogs import Menu
from explorer.session.explore.commands import looking, playing
from explorer.session.explore.commands.menus import OpenMenu
from tests.screens import User
from tests.sessions import do, session_on

CORNERS = {(0, 0), (3, 3)}


def touch(user, *events):
    """Each event is a phase, a finger and a position. The same hand goes on in a later call."""
    fingers = vars(user).setdefault("fingers", Fingers(user.mouse))
    for event in events:
        fingers.touch(*event)
        user.wait()
    return user


def stroke(user, first, *others):
    moves = (("move", 1, position) for position in others)
    return touch(user, ("down", 1, first), *moves, ("up", 1, (first, *others)[-1]))


def beside(position, dx, dy):
    return position[0] + dx, position[1] + dy


def test_a_tap_that_wobbles_paints_one_cell_and_leaves_nothing_lit(user):
    place = user.position(cell=(1, 2))
    stroke(user, place, beside(place, 4, -3))
    assert user.session.puzzle.cells == CORNERS | {(1, 2)}
    assert user.session.input.pointed is None


def test_a_stroke_paints_from_where_the_finger_landed_and_is_one_undo(user):
    stroke(user, user.position(cell=(1, 0)), user.position(cell=(1, 3)))
    assert user.session.puzzle.cells == CORNERS | {(1, 0), (1, 1), (1, 2), (1, 3)}
    assert user.keys("ctrl+z").session.puzzle.cells == CORNERS


def test_two_fingers_paint_nothing_even_when_one_stays_longer(user):
    a, b, c = (user.position(cell=(1, n)) for n in range(3))
    touch(user, ("down", 1, a), ("down", 2, b), ("move", 2, c), ("up", 2, c))
    touch(user, ("move", 1, b), ("up", 1, b))
    assert user.session.puzzle.cells == CORNERS


def test_a_touch_that_the_browser_takes_over_presses_nothing(user):
    place = user.position(cell=(1, 2))
    touch(user, ("down", 1, place), ("cancel", 1, place))
    assert user.session.puzzle.cells == CORNERS


@pytest.mark.parametrize(("below", "steps"), [(21, 1), (23, 0)])
def test_a_small_button_is_hit_as_if_it_were_44_high(knuth, below, steps):
    assert knuth.spot(command=playing.Step(1)).rect.h < 40
    stroke(knuth, beside(knuth.position(command=playing.Step(1)), 0, below))
    assert knuth.session.activity.position == steps


def test_a_finger_that_slides_off_a_button_does_not_press_it(knuth):
    place = knuth.position(command=playing.Step(1))
    assert stroke(knuth, place, beside(place, 0, -60)).session.activity.position == 0


def test_a_finger_does_not_reach_a_button_behind_a_dialog(knuth):
    place = knuth.position(command=playing.Step(1))
    stroke(knuth.keys("g"), beside(place, 0, 20))
    assert knuth.session.dialog and knuth.session.activity.position == 0


def test_a_long_press_shows_the_tooltip_and_presses_nothing(let_pass, knuth):
    place = knuth.position(command=playing.Step(1))
    touch(knuth, ("down", 1, place))
    let_pass(0.6)
    assert "Step forward  (→)" in knuth.wait().texts()
    assert touch(knuth, ("up", 1, place)).session.activity.position == 0
    assert stroke(knuth, place).session.activity.position == 1


def test_a_finger_drags_the_scrubber(knuth):
    track = knuth.spot(command=playing.Scrub()).rect
    stroke(knuth, (track.x + 20, track.centre[1]), track.centre)
    assert knuth.session.activity.position == 50


def test_a_finger_scrolls_a_list_and_chooses_nothing(forty_cases):
    x, y = forty_cases.screen.picture.bounds.centre
    stroke(forty_cases, (x, y), *((x, y - 10 * n) for n in range(1, 9)))
    assert isinstance(forty_cases.session.dialog, Menu)
    assert forty_cases.session.dialog.first == 6


def test_a_tap_outside_a_menu_closes_it(user):
    stroke(user.click(command=OpenMenu("view")), user.position(cell=(1, 1)))
    assert (user.session.dialog, user.session.puzzle.cells) == (None, CORNERS)


def test_a_presenters_finger_is_a_pen(user):
    place = user.keys("f5").position(cell=(1, 1))
    stroke(user, place, beside(place, 50, 0), beside(place, 90, 30))
    assert (len(user.session.presenter.ink), user.session.puzzle.cells) == (1, CORNERS)


@pytest.fixture
def links():
    return User(do(session_on("heart"), looking.Maximise("links"), looking.ToggleFolding()))


def test_fingers_that_part_by_half_zoom_the_links_by_half(links):
    middle, view = links.layer("links").rect.centre, links.session.workspace.view
    before = view.camera.zoom
    touch(links, ("down", 1, beside(middle, -40, 0)), ("down", 2, beside(middle, 40, 0)))
    touch(links, ("move", 1, beside(middle, -60, 0)), ("move", 2, beside(middle, 60, 0)))
    assert view.camera.zoom == pytest.approx(1.5 * before)


def test_one_finger_pans_the_links(links):
    middle = links.layer("links").rect.centre
    pitch = pane_at(links.screen.shapes, middle).mover.dy
    stroke(links, middle, beside(middle, 0, -2 * pitch))
    assert links.session.workspace.view.camera.y == pytest.approx(2)
