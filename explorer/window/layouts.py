"""This module gives a key its name in the table of keys, such as "ctrl+z", on any layout.

A sign such as `?` is named by what the key types. Digits, and the keys of a non-Latin layout, are
named by their place on the keyboard.
"""

from typing import NamedTuple

import pygame

from explorer.controls.keys import KEYS
from explorer.window.sdl import key_at

CTRL = pygame.KMOD_CTRL | pygame.KMOD_META  # On a Mac, Cmd stands for Ctrl.
_ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE
_HELD = ("ctrl+", CTRL), ("alt+", pygame.KMOD_ALT), ("shift+", pygame.KMOD_SHIFT)
_SIGNS = {key for key in KEYS if len(key) == 1 and not key.isalnum()}
_RENAMED = {"page down": "pagedown", "page up": "pageup", "enter": "return"}
_SHIFTED = {"shift+/": "?", "shift+=": "+", "ctrl+shift+=": "ctrl++"}
_SIGN_PLACES = {
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
_NOT_LATIN, _CJK = range(0x370, 0x110000), 0x2E80  # These are Unicode code points.


class KeyPress(NamedTuple):
    key: str
    digit: str = ""  # The key writes this digit in a cell, whatever its name is.


def needs_text() -> bool:
    """Say whether the signs lie elsewhere than on a US keyboard, so only typed text shows them.

    SDL reports text only with the input method on, and that would swallow a Chinese user's letter
    keys. Chinese, Japanese and Korean are typed on layouts that have `/` in its US place.
    """
    slash = key_at(pygame.KSCAN_SLASH)
    return slash != pygame.K_SLASH and 0 < slash < _CJK


def key_press_of(event: pygame.Event, typed: str) -> KeyPress:
    """Name the key of an event. `typed` is the text that came with it, if any."""
    name, mod = _name(event), event.mod
    ctrl = mod & CTRL and not mod & pygame.KMOD_ALT  # On Windows, Ctrl with Alt is AltGr.
    digit = typed if typed.isascii() and typed.isdigit() else name if name.isdigit() else ""
    if mod & (CTRL | pygame.KMOD_ALT | _ALT_GR) or (mod & pygame.KMOD_SHIFT and digit != typed):
        digit = ""
    french = key_at(pygame.KSCAN_SLASH) == ord("!")
    if ctrl and french and event.scancode == pygame.KSCAN_6:  # This is the French minus key.
        return KeyPress("ctrl+6" if mod & pygame.KMOD_SHIFT else "ctrl+-")
    if typed in _SIGNS:
        return KeyPress("ctrl+" + typed if ctrl else typed, digit)
    if mod & _ALT_GR and needs_text():  # AltGr types another character, and is not Alt.
        return KeyPress("altgr+" + name)
    if name.isdigit() and mod & (CTRL | pygame.KMOD_ALT):  # A French digit needs Shift.
        mod &= ~pygame.KMOD_SHIFT
    key = "".join(word for word, mask in _HELD if mod & mask) + name
    return KeyPress(key if typed else _SHIFTED.get(key, key), digit)


def _name(event: pygame.Event) -> str:
    name, place = pygame.key.name(event.key), event.scancode
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return "1234567890"[int(place) - pygame.KSCAN_1]
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not (name and name.isascii()):
        return chr(ord("a") + place - pygame.KSCAN_A)
    if place in _SIGN_PLACES and event.key in _NOT_LATIN:
        return _SIGN_PLACES[place]
    if len(name) == 3 and name[0] == "[":  # pygame puts the keypad's names in brackets.
        return name[1]
    return _RENAMED.get(name, name)
