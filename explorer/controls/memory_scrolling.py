"""The wheel and a drag scroll the Memory panel's table."""

from typing import NamedTuple

from explorer.command import Command
from explorer.shapes import Wheel


class ScrollMemory(Command):
    by: float  # This is a number of nodes.
    first: int  # Scrolling starts here if the table was still following the step.
    last: int  # The top of the table can go no further than this node.


class MemoryScroller(NamedTuple):
    first: int
    shown: int
    total: int
    nodes_a_point: float  # A drag of one point scrolls so far. It is negative on the table.

    def wheeled(self, wheel: Wheel) -> Command:
        """Scroll three nodes a notch, or a page with Shift, or a fiftieth of all with Ctrl."""
        stride = self.shown if wheel.sideways else min(3, self.shown)
        if wheel.zooming:
            stride = max(self.shown, self.total // 50)
        return self._scroll(-wheel.down * stride)

    def dragged(self, dx: float, dy: float) -> Command:
        return self._scroll(dy * self.nodes_a_point)

    def _scroll(self, by: float) -> Command:
        return ScrollMemory(by, self.first, self.total - self.shown)
