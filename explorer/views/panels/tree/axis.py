"""The horizontal axis of a profile, which counts nodes, and the labels of both axes."""

from collections.abc import Iterable, Iterator
from itertools import count
from math import ceil, floor, inf
from typing import NamedTuple

from explorer.shapes import Box, Rect, Shape, Text


class Axis(NamedTuple):
    """A scale that puts the nodes from `start` to `end` across `width`. Node n ends at n."""

    start: float
    end: float
    left: float
    width: float

    @property
    def nodes(self) -> float:
        return self.end - self.start

    @property
    def pitch(self) -> float:
        return self.width / self.nodes

    def x(self, number: float) -> float:
        """Return where the middle of a node is drawn."""
        return self.left + (number - 0.5 - self.start) * self.pitch

    def position(self, x: float) -> float:
        return self.start + (x - self.left) / self.pitch

    def numbers(self, last: int) -> range:
        """Return the nodes that are at least partly in view."""
        return range(floor(self.start) + 1, min(ceil(self.end), last) + 1)


def room_to_grow(nodes: int) -> int:
    """Round a count up by at most a sixteenth, so that a growing tree seldom rescales."""
    step: int = 1 << max(nodes.bit_length() - 5, 0)
    return ceil(nodes / step) * step


def round_step(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20 and so on that is at least `least`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def node_scale(axis: Axis, top: float) -> Iterator[Shape]:
    label_width = 7 * len(f"{ceil(axis.end):,}")
    step = round_step(max(label_width + 10, 44) / axis.pitch)
    for number in range((floor(axis.start) // step + 1) * step, ceil(axis.end) + 1, step):
        x = round(axis.x(number))
        if axis.left + label_width / 2 - 8 <= x <= axis.left + axis.width - label_width / 2 + 8:
            yield Box(Rect(x, top, 1, 3), "faint")
            yield Text(x, top + 10, f"{number:,}", 12, "muted", align="centre")


def depth_scale(heights: Iterable[tuple[int, float]], right: float) -> Iterator[Shape]:
    last = -inf
    for depth, y in heights:
        if y - last >= 14:
            yield Text(right - 5, y, f"{depth:,}", 12, "muted", align="right")
            last = y
