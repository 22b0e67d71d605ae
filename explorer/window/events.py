"""From pygame's events to the mouse and the keyboard, which know nothing of pygame."""

import pygame

from explorer.controls.keyboard import Keyboard
from explorer.controls.mouse import Mouse
from explorer.controls.screen import Screen

_RENAMED = {"page down": "pagedown", "page up": "pageup", "enter": "return"}
_SHIFTED = {"shift+/": "?", "shift+=": "+", "ctrl+shift+=": "ctrl++"}
_CTRL = pygame.KMOD_CTRL | pygame.KMOD_META


class Input:
    def __init__(self, screen: Screen) -> None:
        self.mouse, self.keyboard = Mouse(screen), Keyboard(screen)
        self._keys_down: set[int] = set()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self.mouse.move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.mouse.press(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.mouse.release()
            case pygame.MOUSEWHEEL:
                held = pygame.key.get_mods()
                ctrl, shift = bool(held & _CTRL), bool(held & pygame.KMOD_SHIFT)
                self.mouse.wheel(event.precise_x, event.precise_y, ctrl, shift)
            case pygame.WINDOWLEAVE:
                self.mouse.leave()
            case pygame.WINDOWFOCUSLOST:
                self.mouse.let_go()
                self._keys_down.clear()
            case pygame.KEYDOWN:
                repeated = event.key in self._keys_down
                self._keys_down.add(event.key)
                self.keyboard.press(key_of(event), repeated)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                self.keyboard.type_text(event.text)
            case pygame.TEXTEDITING:
                self.keyboard.compose_text(event.text)


def key_of(event: pygame.Event) -> str:
    """Such as "ctrl+z". Digits, and letters on a non-Latin layout, go by their place."""
    name = pygame.key.name(event.key)
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0:
        name = "1234567890"[event.scancode - pygame.KSCAN_1]
    elif pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z and not (name and name.isascii()):
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)
    elif len(name) == 3 and name[0] == "[":  # the keypad
        name = name[1]
    held = (
        ("ctrl+", _CTRL),
        ("alt+", pygame.KMOD_ALT),
        ("shift+", pygame.KMOD_SHIFT),
    )
    key = "".join(word for word, mask in held if event.mod & mask) + _RENAMED.get(name, name)
    return _SHIFTED.get(key, key)
