"""The input state says where the mouse and the keyboard are, on any screen."""

from collections.abc import Hashable
from dataclasses import dataclass

from explorer.command import Command
from explorer.shapes import Point, Spot


@dataclass
class InputState:
    pointer: Point | None = None
    pointed: Spot | None = None  # This spot lies under the pointer.
    show_tip: bool = False
    cursor: Hashable | None = None  # The keyboard is on this cell of the board.
    focus: Command | None = None  # The keyboard is on this button.

    def release_keyboard(self) -> None:
        self.cursor = self.focus = None

    def hide_pointer(self) -> None:
        """Forget the pointer until the mouse next moves."""
        self.pointer = self.pointed = None
