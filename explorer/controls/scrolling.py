"""The wheel scrolls lists and texts by whole lines."""

from dataclasses import dataclass

from explorer.command import Command
from explorer.session import commands
from explorer.session.explore.commands.looking import ScrollText
from explorer.shapes import Wheel


@dataclass(frozen=True)
class LineScroller:
    """The wheel scrolls these lines and a drag does not. `first` is the line at the top."""

    first: int

    def dragged(self, dx: float, dy: float) -> None:
        return None


class ListScroller(LineScroller):
    def wheeled(self, wheel: Wheel) -> Command:
        return commands.ScrollList(self.first + 3 * wheel.lines)


class TextScroller(LineScroller):
    def wheeled(self, wheel: Wheel) -> Command:
        return ScrollText(self.first + wheel.lines)
