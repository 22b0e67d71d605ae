"""The keyboard: keys become commands, or go to the dialog or the cell that has them."""

from collections.abc import Hashable

from explorer.command import Command
from explorer.controls.actions import activate, run
from explorer.controls.actions.presenting import while_locked
from explorer.controls.keys import KEYS
from explorer.controls.screen import Screen, press_cell
from explorer.controls.scrolling import ListScroller
from explorer.controls.spots import pane_at, spot_at, spots
from explorer.controls.typist import Typist
from explorer.session import commands
from explorer.session.activities.activity import Key
from explorer.session.commands import WAYS
from explorer.session.dialogs import FilePicker, Menu, Prompt
from explorer.session.overview import OpenSlide, Overview, ShowSlides
from explorer.session.presenter import Crossroads
from explorer.shapes import Spot
from explorer.words import phrase

_MENU_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}
_TYPED = ("backspace", "delete", *"0123456789")


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.session, self.view = screen, screen.session, screen.session.view
        self._typist = Typist(screen)

    @property
    def in_field(self) -> bool:
        return isinstance(self.session.dialog, Prompt) or self._typist.box is not None

    def type_text(self, text: str) -> None:
        if isinstance(self.session.dialog, Prompt):
            self.session.dialog.field.insert(text)
        self._typist.type_text(text)

    def compose_text(self, text: str) -> None:
        """What an input method has so far."""
        if isinstance(self.session.dialog, Prompt):
            self.session.dialog.field.composing = text
        self._typist.compose_text(text)

    def press(self, key: str, repeated: bool = False, digit: str = "") -> None:
        """`digit` is what the key writes in a cell: on a French keyboard, Shift+2 is also 2."""
        session, view, command = self.session, self.view, KEYS.get(key)
        in_cell = digit or key
        held_in_field = key == "escape" and repeated and self.in_field
        if command and view.locked:
            command = while_locked(command)
        if view.presenting and in_cell not in _TYPED:  # an idle pointer should not mark up a slide
            view.pointer = view.pointed = None
        if view.blank:  # any of our keys brings the picture back, and does nothing else
            view.blank = command is None or repeated
        elif self._typist.press(key):
            pass
        elif isinstance(session.dialog, Prompt) and session.dialog.field.composing:
            if key == "escape":  # every key is the input method's, and this one drops its text
                session.dialog.field.composing = ""
        elif held_in_field or self._for_activity(in_cell, repeated):
            pass
        elif isinstance(command, commands.MoveFocus):
            self._move_focus(command.direction)
        elif isinstance(command, commands.PressFocused) and view.focus:
            if view.focus in self._buttons():
                self._press(view.focus)
        elif isinstance(command, commands.Escape | commands.Quit):
            run(session, command)
        elif session.dialog:
            self._in_dialog(key, repeated)
        elif self._on_board(in_cell) or self._type_under_pointer(in_cell):
            pass
        elif isinstance(command, commands.EditByKeys):
            self._toggle_cursor()
        elif command and command != commands.PressFocused() and (command.repeats or not repeated):
            run(session, command)

    def _for_activity(self, key: str, repeated: bool) -> bool:
        """Say whether the activity has taken the key, as Try it takes the number of a row."""
        session, view = self.session, self.view
        if session.dialog or view.editing_on_slide or key not in (*_TYPED, "return", "escape"):
            return False
        if session.homework:  # the activity lies under it
            return False
        if repeated and key.isdecimal():
            return True
        cell = self._cell_under_pointer() if view.cursor is None else view.cursor
        return session.activity.handle(Key(key, cell))

    def _buttons(self) -> list[Command]:
        """The commands that Tab goes through. A dialog's backdrop hides those behind it."""
        self.screen.refresh()
        found: dict[Command, None] = {}
        for spot in spots(self.screen.shapes):
            if spot.rect == self.screen.picture.bounds:
                found.clear()
            elif spot.command and not isinstance(spot.command, commands.Scrub):
                found[spot.command] = None
        return [*found]

    def _press(self, command: Command) -> None:
        """The tree's zoom buttons carry a new command after each press, and keep the focus."""
        rect = next(spot.rect for spot in spots(self.screen.shapes) if spot.command == command)
        activate(self.session, command)
        if isinstance(command, commands.LookAtTree):
            self.screen.refresh()
            there = (spot.command for spot in spots(self.screen.shapes) if spot.rect == rect)
            self.view.focus = next(there, None)

    def _move_focus(self, by: int) -> None:
        buttons, view = self._buttons(), self.view
        if buttons:
            index = buttons.index(view.focus) + by if view.focus in buttons else min(by, 0)
            view.focus, view.cursor = buttons[index % len(buttons)], None

    def _in_dialog(self, key: str, repeated: bool) -> None:
        session, dialog = self.session, self.session.dialog
        if isinstance(dialog, Menu):
            if key in _MENU_MOVES:
                self._keep_scrolled(dialog)
                dialog.move(_MENU_MOVES[key])
            elif key in ("return", "space") and dialog.current is not None and not repeated:
                choice = dialog.choices[dialog.current]
                assert isinstance(choice, commands.Choice)
                activate(session, choice.command)
        elif isinstance(dialog, Prompt):
            self._in_prompt(dialog, key)
        elif isinstance(dialog, Overview):
            self._in_overview(dialog, key, repeated)
        elif isinstance(dialog, Crossroads) and key in ("pageup", "pagedown", "backspace"):
            way = dialog.forward if key == "pagedown" else dialog.back
            if way and not repeated:  # a key that is held down stops here
                activate(session, way)
        elif key in ("return", "?", "f1") and not repeated:
            session.close_dialog()

    def _in_overview(self, overview: Overview, key: str, repeated: bool) -> None:
        """A clicker has no Enter, so its blank key and its F5 open the slide too."""
        moves = _MENU_MOVES | {"left": -1, "right": 1, "pageup": -1, "pagedown": 1}
        moves |= {"up": -overview.columns, "down": overview.columns}
        if key in moves:
            overview.move(moves[key])
        elif key in ("return", "space", ".", "b", "f5", "shift+f5") and not repeated:
            run(self.session, OpenSlide(overview.marked))
        elif KEYS.get(key) == ShowSlides() and not repeated:
            self.session.close_dialog()

    def _in_prompt(self, prompt: Prompt, key: str) -> None:
        if key == "return":
            run(self.session, commands.Accept())
        elif key == "ctrl+v":
            run(self.session, commands.Paste())
        elif isinstance(prompt, FilePicker) and key in ("up", "down", "pageup", "pagedown"):
            self._keep_scrolled(prompt.listing)
            prompt.browse(_MENU_MOVES[key])
        else:
            prompt.field.press(key)

    def _keep_scrolled(self, menu: Menu) -> None:
        """A list follows its current item only as far as it has to, from where it is now."""
        pane = pane_at(self.screen.shapes, self.screen.picture.bounds.centre)
        if pane and isinstance(pane.mover, ListScroller):
            menu.first = pane.mover.first

    def _cells(self) -> dict[object, Spot]:
        self.screen.refresh()
        return {spot.cell: spot for spot in spots(self.screen.shapes) if spot.cell is not None}

    def _toggle_cursor(self) -> None:
        cells, view = self._cells(), self.view
        if view.cursor is None and cells:
            # By centres, because a filled cell's spot can be larger than an empty one's.
            first = min(cells.values(), key=lambda s: (round(s.rect.centre[1]), s.rect.x))
            view.cursor, view.focus = first.cell, None
            self.session.tell(phrase("window.keyboard_on"))
        else:
            view.cursor = None

    def _on_board(self, key: str) -> bool:
        """Say whether the cell under the cursor has taken the key."""
        session, view = self.session, self.view
        if view.cursor is None or key not in (*WAYS, "return", *_TYPED):
            return False
        cells = self._cells()
        if view.cursor not in cells:
            view.cursor = None
            return False
        here = cells[view.cursor]
        if key in WAYS:
            view.cursor = _neighbour(here, [*cells.values()], key).cell
        elif key == "return":
            press_cell(session, here)
        else:
            return self._type_in(here.cell, key)
        return True

    def _type_under_pointer(self, key: str) -> bool:
        if key not in _TYPED or self.view.locked:
            return False
        cell = self._cell_under_pointer()
        return cell is not None and self._type_in(cell, key)

    def _cell_under_pointer(self) -> Hashable | None:
        if not self.view.pointer:
            return None
        self.screen.refresh()  # the pointer or the board may have changed in this very frame
        spot = spot_at(self.screen.shapes, self.view.pointer)
        return spot.cell if spot else None

    def _type_in(self, cell: Hashable, key: str) -> bool:
        if self.session.puzzle.typed(cell, "") is None:
            return False
        run(self.session, commands.TypeIn(cell, key if key.isdigit() else ""))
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
