"""Real keys on other countries' keyboards. A number is an X keycode, which is a place."""

import subprocess
from contextlib import contextmanager

import pytest

from explorer.controls.keys import KEYS
from explorer.session.dialogs import Help
from explorer.window import layouts
from explorer.window.window import Window, pygame, start_display
from tests.sessions import session_on, session_with
from tests.xvfb import wait_for

pytestmark = pytest.mark.slow

MODIFIERS = {"ctrl": 37, "shift": 50, "alt": 64, "altgr": 108}
EVERYWHERE = {
    **dict(zip("1234567890", range(10, 20), strict=True)),
    "escape": "Escape",
    "backspace": 22,
    "tab": 23,
    "return": 36,
    "space": 65,
    "f1": 67,
    "f2": 68,
    "f5": 71,
    "delete": 119,
    "home": 110,
    "up": 111,
    "pageup": 112,
    "left": 113,
    "right": 114,
    "end": 115,
    "down": 116,
    "pagedown": 117,
}
ROWS = {
    "us": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "de": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "ru": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
}
GRID = "".join(str((3 * r + r // 3 + c) % 9 + 1) for r in range(9) for c in range(9))
SIGNS = "?", "+", "-", "=", "[", "]", ".", "ctrl++", "ctrl+-", "ctrl+="
SIGN_KEYS = {
    "us": "shift+61 shift+21 20 21 34 35 60 ctrl+shift+21 ctrl+20 ctrl+21",
    "fr": "shift+58 shift+21 15 21 altgr+14 altgr+20 shift+59 ctrl+shift+21 ctrl+15 ctrl+21",
    "de": "shift+20 35 61 shift+19 altgr+17 altgr+18 60 ctrl+35 ctrl+61 ctrl+shift+19",
    "ru": "shift+16 shift+21 20 21 34 35 61 ctrl+shift+21 ctrl+20 ctrl+21",
}


def place_of(key, layout):
    places = EVERYWHERE | {
        letter: first + n
        for row, first in zip(ROWS[layout], (24, 38, 52), strict=True)
        for n, letter in enumerate(row)
    }
    special = dict(zip(SIGNS, SIGN_KEYS[layout].split(), strict=True))
    if layout == "fr":
        special["ctrl+6"] = "ctrl+shift+15"
    *held, name = key.split("+")
    return special.get(key) or "+".join([*held, str(places[name])])


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=60)


@pytest.fixture
def opened(screen, monkeypatch):
    monkeypatch.setenv("DISPLAY", screen)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")

    @contextmanager
    def opened(layout, session):
        subprocess.run(["setxkbmap", layout], check=True)
        start_display()
        window = Window(session, (1024, 700))
        try:
            window.turn(0)
            xdotool("search", "--onlyvisible", "--class", "dlx-explorer", "windowfocus", "--sync")
            wait_for(lambda: window.turn(0) or pygame.key.get_focused())
            yield window
        finally:
            window.close()
            pygame.display.quit()

    return opened


def press(window, *places, carry_out=True):
    """The keys that reached the keyboard. F12 marks the end."""
    seen, keyboard = [], window.app.keyboard

    def note(key, repeated, digit):
        if not repeated:
            seen.append(key)
        if carry_out and key != "f12":
            type(keyboard).press(keyboard, key, repeated, digit)

    keyboard.press = note
    codes = ("+".join(str(MODIFIERS.get(k, k)) for k in place.split("+")) for place in places)
    xdotool("key", "--delay", 10, *codes, 96)  # SDL takes a quicker second press for a repeat
    wait_for(lambda: window.turn(0) or "f12" in seen)
    return seen[:-1]


@pytest.mark.parametrize("layout", ROWS)
def test_every_key_of_the_table_can_be_pressed(opened, layout):
    with opened(layout, session_on("camp")) as window:
        seen = press(window, *(place_of(key, layout) for key in KEYS), carry_out=False)
    assert [KEYS[key] for key in seen if key in KEYS] == [*KEYS.values()]


@pytest.mark.parametrize(
    ("layout", "places"),
    [("fr", "altgr+12 altgr+13 59 shift+61 34"), ("de", "altgr+11 altgr+24 shift+60 shift+35 20")],
)
def test_other_signs_do_nothing(opened, layout, places):
    with opened(layout, session_on("camp")) as window:
        assert not KEYS.keys() & press(window, *places.split(), carry_out=False)


@pytest.mark.parametrize(
    ("layout", "place", "digit", "maximised"),
    [
        ("fr", "shift+11", 2, None),
        ("fr", "11", 2, None),
        ("fr", "shift+15", 6, None),
        ("de", "11", 2, None),
        ("de", "shift+11", 0, "links"),
        ("us", "shift+11", 0, "links"),
    ],
)
def test_a_digit_in_a_sudoku(opened, layout, place, digit, maximised):
    session = session_with("." + GRID[1:], puzzle="sudoku")
    with opened(layout, session) as window:
        press(window, "26", place)
    assert session.puzzle == session_with(f"{digit}{GRID[1:]}", puzzle="sudoku").puzzle
    assert session.workspace.view.maximised == maximised


def test_the_key_that_opens_a_field_is_not_typed_into_it(opened):
    with opened("fr", session_on("camp")) as window:
        press(window, "42", "shift+10", "shift+11", "15")
        assert window.app.session.dialog.field.text == "12-"
        press(window, "Escape", "shift+58")
        assert window.app.session.dialog == Help()


@pytest.mark.parametrize(("slash", "wanted"), [("/", False), ("、", False), ("!", True)])
def test_the_input_method_stays_off_on_the_layouts_of_chinese(monkeypatch, slash, wanted):
    monkeypatch.setattr(layouts, "key_at", lambda place: ord(slash))
    assert layouts.needs_text() == wanted
