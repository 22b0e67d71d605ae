"""Where the mouse and the keyboard are, on whichever screen is on show."""

from collections.abc import Hashable
from dataclasses import dataclass

from explorer.command import Command
from explorer.shapes import Point, Spot


@dataclass
class InputState:
    pointer: Point | None = None
    pointed: Spot | None = None  # what lies under the pointer
    show_tip: bool = False
    cursor: Hashable | None = None  # the cell of the board that the keyboard is on
    focus: Command | None = None  # the button that the keyboard is on

    def release_keyboard(self) -> None:
        self.cursor = self.focus = None

    def hide_pointer(self) -> None:
        """Forget the pointer until the mouse next moves."""
        self.pointer = self.pointed = None
