"""What the wheel and a drag do over the Memory panel's table."""

from typing import NamedTuple

from explorer.command import Command
from explorer.shapes import Wheel


class ScrollMemory(Command):
    by: float  # nodes
    first: int  # where to start from, if the table still follows the step
    last: int  # the furthest that the top can be


class MemoryScroller(NamedTuple):
    first: int
    shown: int
    total: int
    nodes_a_point: float  # of a drag: against it on the table, and with it on the scroll bar

    def wheeled(self, wheel: Wheel) -> Command:
        """Shift turns pages, and Ctrl crosses a table of any size in fifty notches."""
        stride = self.shown if wheel.sideways else min(3, self.shown)
        if wheel.zooming:
            stride = max(self.shown, self.total // 50)
        return self._scroll(-wheel.down * stride)

    def dragged(self, dx: float, dy: float) -> Command:
        return self._scroll(dy * self.nodes_a_point)

    def _scroll(self, by: float) -> Command:
        return ScrollMemory(by, self.first, self.total - self.shown)
