"""This module passes pygame's events to the mouse and the keyboard, which know no pygame."""

import pygame

from explorer.controls.keyboard import Keyboard
from explorer.controls.mouse import Mouse
from explorer.window.layouts import CTRL, key_press_of

NO_EVENT = pygame.Event(pygame.NOEVENT)


class Input:
    def __init__(self, mouse: Mouse, keyboard: Keyboard) -> None:
        self.mouse, self.keyboard = mouse, keyboard
        self._keys_down: dict[int, str] = {}  # This holds each key's text, which a repeat lacks.
        self._shortcut: int | None = None  # This key's text must not enter the field that it opens.

    def handle(self, event: pygame.Event, following: pygame.Event = NO_EVENT) -> None:
        """Pass an event on. The next is needed too, since a key and its text are two events."""
        match event.type:
            case pygame.MOUSEMOTION:
                self.mouse.move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.mouse.press(event.pos, shift=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.mouse.release()
            case pygame.MOUSEWHEEL:
                held = pygame.key.get_mods()
                ctrl, shift = bool(held & CTRL), bool(held & pygame.KMOD_SHIFT)
                # pygame drops a trackpad's small movements. SDL adds them up in x and y, while
                # precise_x and precise_y hold only the last.
                self.mouse.wheel(event.x, event.y, ctrl, shift)
            case pygame.WINDOWLEAVE:
                self.mouse.leave()
            case pygame.WINDOWFOCUSLOST:
                self.mouse.let_go()
                self._keys_down.clear()
            case pygame.KEYDOWN:
                self._press(event, following.text if following.type == pygame.TEXTINPUT else "")
            case pygame.KEYUP:
                self._keys_down.pop(event.key, None)
            case pygame.TEXTINPUT if self._shortcut not in self._keys_down:
                self.keyboard.type_text(event.text)
            # Some input methods end their text first, and then pass on the Esc that ended it.
            case pygame.TEXTEDITING if event.text or not _is_escape(following):
                self.keyboard.compose_text(event.text)

    def _press(self, event: pygame.Event, typed: str) -> None:
        repeated = event.key in self._keys_down
        if not repeated:
            self._keys_down[event.key] = typed
            self._shortcut = None if self.keyboard.in_field else event.key
        key, digit = key_press_of(event, self._keys_down[event.key])
        self.keyboard.press(key, repeated, digit)


def _is_escape(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
