"""What the window shares with the system: the clipboard, the wheel, sleep and input methods."""

import sys

import pytest

from explorer.storage import retry
from explorer.window import clipboard
from explorer.window.sdl import key_at, usable_area
from explorer.window.window import pygame
from explorer.words import phrase

ESCAPE = pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=pygame.KSCAN_ESCAPE)
ESCAPE_UP = pygame.Event(pygame.KEYUP, key=pygame.K_ESCAPE, mod=0, scancode=pygame.KSCAN_ESCAPE)


def keys(window, *pressed):
    for key in pressed:
        window.app.keyboard.press(key)
        window.turn(0)
    return window.app.session


def happen(window, monkeypatch, *events):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.event, "get", lambda: [*events])
        window.turn(0)


def busy_clipboard(monkeypatch, refusals, *held):
    held, refusals = [*held], [*range(refusals)]

    def reach(*text):
        if refusals:
            raise pygame.error(refusals.pop())
        held.extend(text)
        return held[-1]

    monkeypatch.setattr(retry, "sleep", lambda seconds: None)
    monkeypatch.setattr(pygame.scrap, "put_text", reach)
    monkeypatch.setattr(pygame.scrap, "get_text", reach)
    return held


def test_a_copy_waits_for_a_busy_clipboard(window, monkeypatch):
    held = busy_clipboard(monkeypatch, 3)
    session = keys(window, "ctrl+c")
    assert (held, session.notices.notice) == ([session.puzzle.text()], phrase("files.copied"))


def test_a_paste_waits_for_a_busy_clipboard(window, monkeypatch):
    busy_clipboard(monkeypatch, 3, "12")
    assert keys(window, "g", "ctrl+v").dialog.field.text == "12"


def test_on_windows_a_busy_clipboard_reads_as_empty(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(pygame.scrap, "get_text", iter(["", "12"]).__next__)
        pasted = clipboard.paste()
    assert pasted == "12"


@pytest.mark.parametrize(("key", "notice"), [("ctrl+c", "not_copied"), ("ctrl+v", "not_pasted")])
def test_a_clipboard_that_stays_busy_is_reported(window, monkeypatch, key, notice):
    busy_clipboard(monkeypatch, 99)
    session = keys(window, key)
    assert (window.app.running, session.dialog, session.notices.notice) == (
        True,
        None,
        phrase(f"files.{notice}"),
    )


def test_slow_scrolling_keeps_all_of_its_movement(window, monkeypatch):
    """Of thirty movements of a tenth of a notch, pygame passes on these three."""
    turned = []
    monkeypatch.setattr(window.app.mouse, "wheel", lambda x, y, *held: turned.append((x, y)))
    tenth = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-0.1)
    happen(window, monkeypatch, tenth, tenth, tenth)
    assert turned == [(0, -1)] * 3


def test_the_screen_is_kept_awake_only_while_playing_or_presenting(window):
    may_sleep = [pygame.display.get_allow_screensaver()]
    for key in ("space", "space", "f5", "escape"):
        keys(window, key)
        may_sleep.append(pygame.display.get_allow_screensaver())
    assert may_sleep == [True, False, True, False, True]


def composing(text):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0)


@pytest.mark.parametrize(
    "events",
    [(ESCAPE, composing("")), (composing(""), ESCAPE), (ESCAPE,), (ESCAPE, composing(""), ESCAPE)],
    ids=["key first", "key last", "key alone", "key held"],
)
def test_escape_drops_what_is_being_composed_and_only_then_the_dialog(window, monkeypatch, events):
    prompt = keys(window, "g").dialog
    happen(window, monkeypatch, composing("ni"), *events, ESCAPE_UP)
    assert (window.app.session.dialog, prompt.field.composing) == (prompt, "")
    happen(window, monkeypatch, ESCAPE)
    assert window.app.session.dialog is None


def test_the_calls_that_go_straight_to_sdl_reach_the_one_that_pygame_uses(window):
    assert usable_area().size == pygame.display.get_desktop_sizes()[0]
    assert key_at(pygame.KSCAN_SLASH) == pygame.K_SLASH
