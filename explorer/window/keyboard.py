"""The keyboard: keys become commands, or go to the dialog or the cell that has them."""

from collections.abc import Hashable

import pygame

from explorer.controls.actions import run
from explorer.controls.keys import DIRECTIONS, KEYS
from explorer.session.activities.activity import Command
from explorer.session.dialogs import FilePicker, Menu, Prompt
from explorer.shapes import Spot
from explorer.views.spots import spots
from explorer.window import clipboard
from explorer.window.controls import activate, press_cell
from explorer.window.display import Display
from explorer.words import phrase

_RENAMED = {"page down": "pagedown", "page up": "pageup", "enter": "return"}
_SHIFTED = {"shift+/": "?", "shift+=": "+", "ctrl+shift+=": "ctrl++"}
_MENU_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}
_TYPED = ("backspace", "delete", *"0123456789")
_REPEATING = ("step", "speed", "zoom", "pan", "walk", "landmark", "undo", "redo", "focus", "click")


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
        ("ctrl+", pygame.KMOD_CTRL | pygame.KMOD_META),
        ("alt+", pygame.KMOD_ALT),
        ("shift+", pygame.KMOD_SHIFT),
    )
    key = "".join(word for word, mask in held if event.mod & mask) + _RENAMED.get(name, name)
    return _SHIFTED.get(key, key)


class Keyboard:
    def __init__(self, display: Display) -> None:
        self.display, self.session, self.view = display, display.session, display.session.view
        self._down: set[int] = set()

    def handle(self, event: pygame.Event) -> None:
        dialog = self.session.dialog
        if event.type == pygame.KEYDOWN:
            repeated = event.key in self._down
            self._down.add(event.key)
            self.press(key_of(event), repeated)
        elif event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        elif event.type == pygame.TEXTINPUT and isinstance(dialog, Prompt):
            dialog.field.insert(event.text)
        elif event.type == pygame.TEXTEDITING and isinstance(dialog, Prompt):
            dialog.field.composing = event.text

    def press(self, key: str, repeated: bool = False) -> None:
        session, view, command = self.session, self.view, KEYS.get(key)
        if view.presenting and key not in _TYPED:  # an idle pointer should not mark up a slide
            view.pointer = view.pointed = None
        if view.blank:  # any of our keys brings the picture back, and does nothing else
            view.blank = command is None or repeated
        elif command and command[0] == "focus":
            self._move_focus(1 if key == "tab" else -1)
        elif key == "return" and view.focus:
            if view.focus in self._buttons():
                activate(session, view.focus)
        elif command in (("escape",), ("quit",)):
            run(session, command)
        elif session.dialog:
            self._in_dialog(key, repeated)
        elif (view.cursor is not None and self._on_board(key)) or self._type_under_pointer(key):
            pass
        elif command == ("keyboard",):
            self._toggle_cursor()
        elif command and command != ("activate",) and (not repeated or command[0] in _REPEATING):
            run(session, command)

    def _buttons(self) -> list[Command]:
        """The commands that Tab goes through. A dialog's backdrop hides those behind it."""
        self.display.compose()
        found: dict[Command, None] = {}
        for spot in spots(self.display.shapes):
            if spot.rect == self.display.layout.screen:
                found.clear()
            elif spot.command and spot.command[0] != "scrub":
                found[spot.command] = None
        return [*found]

    def _move_focus(self, by: int) -> None:
        buttons, view = self._buttons(), self.view
        if buttons:
            index = buttons.index(view.focus) + by if view.focus in buttons else min(by, 0)
            view.focus, view.cursor = buttons[index % len(buttons)], None

    def _in_dialog(self, key: str, repeated: bool) -> None:
        session, dialog = self.session, self.session.dialog
        if isinstance(dialog, Menu):
            if key in _MENU_MOVES:
                dialog.move(_MENU_MOVES[key])
            elif key in ("return", "space") and dialog.current is not None and not repeated:
                choice = dialog.choices[dialog.current]
                assert choice
                activate(session, choice.command)
        elif isinstance(dialog, Prompt):
            self._in_prompt(dialog, key)
        elif key in ("return", "?", "f1") and not repeated:
            session.close_dialog()

    def _in_prompt(self, prompt: Prompt, key: str) -> None:
        if prompt.field.composing:  # the key is the input method's
            return
        if key == "return":
            run(self.session, ("accept",))
        elif key == "ctrl+v":
            prompt.field.insert(clipboard.paste().strip())
        elif isinstance(prompt, FilePicker) and key in ("up", "down", "pageup", "pagedown"):
            prompt.browse(_MENU_MOVES[key])
        else:
            prompt.field.press(key)

    def _cells(self) -> dict[object, Spot]:
        self.display.compose()
        return {spot.cell: spot for spot in spots(self.display.shapes) if spot.cell is not None}

    def _toggle_cursor(self) -> None:
        cells, view = self._cells(), self.view
        if view.cursor is None and cells:
            first = min(cells.values(), key=lambda spot: (spot.rect.y, spot.rect.x))
            view.cursor, view.focus = first.cell, None
            self.session.tell(phrase("window.keyboard_on"))
        else:
            view.cursor = None

    def _on_board(self, key: str) -> bool:
        """Say whether the cell under the cursor has taken the key."""
        session, view = self.session, self.view
        if key not in (*DIRECTIONS, "return", *_TYPED):
            return False
        cells = self._cells()
        if view.cursor not in cells:
            view.cursor = None
            return False
        here = cells[view.cursor]
        if key in DIRECTIONS:
            view.cursor = _neighbour(here, [*cells.values()], key).cell
        elif key == "return":
            press_cell(session, here)
        else:
            return self._type_in(here.cell, key)
        return True

    def _type_under_pointer(self, key: str) -> bool:
        spot = self.view.pointed
        return bool(
            key in _TYPED and spot and spot.cell is not None and self._type_in(spot.cell, key)
        )

    def _type_in(self, cell: Hashable, key: str) -> bool:
        if self.session.puzzle.typed(cell, "") is None:
            return False
        run(self.session, ("type_in", cell, key if key.isdigit() else ""))
        return True


def _neighbour(here: Spot, cells: list[Spot], way: str) -> Spot:
    """The nearest cell in that direction, with a strong liking for the same line."""
    along = way in ("up", "down")
    sign = 1 if way in ("right", "down") else -1

    def offset(spot: Spot, axis: int) -> float:
        return spot.rect.centre[axis] - here.rect.centre[axis]

    ahead = [spot for spot in cells if offset(spot, along) * sign > 1]
    return min(
        ahead, key=lambda s: abs(offset(s, along)) + 5 * abs(offset(s, not along)), default=here
    )
