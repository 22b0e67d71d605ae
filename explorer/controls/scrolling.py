"""What the wheel does over a list and over a text. `first` is the line at the top."""

from typing import NamedTuple

from explorer.command import Command
from explorer.session import commands
from explorer.session.explore.commands.looking import ScrollText
from explorer.shapes import Wheel


class ListScroller(NamedTuple):
    first: int

    def wheeled(self, wheel: Wheel) -> Command:
        return commands.ScrollList(self.first + 3 * wheel.lines)

    def dragged(self, dx: float, dy: float) -> None:
        return None


class TextScroller(NamedTuple):
    first: int

    def wheeled(self, wheel: Wheel) -> Command:
        return ScrollText(self.first + wheel.lines)

    def dragged(self, dx: float, dy: float) -> None:
        return None
