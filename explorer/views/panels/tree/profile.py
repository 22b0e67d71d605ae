"""A tree of any size as a bar chart: a bar for each node, in order, hanging down to its depth."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from math import ceil, floor, inf
from typing import NamedTuple

from explorer.replay.counts import Count
from explorer.replay.depth_profile import Peaks
from explorer.shapes import Bitmap, Box, Icon, Point, Rect, Shape, Text
from explorer.views.panels.tree.placement import KnownTree

_MOST_BARS, _MOST_ROWS = 640, 127
_AHEAD = 128  # This is added to the height of a bar that the search has not reached.
_PALE = bytes(range(_AHEAD, 256)) * 2  # a table for `bytes.translate` that adds it
_MOST_DIAMONDS, _MOST_STEPS = 30, 80  # across the whole width
_DEPTH_SCALE_WIDTH, _NODE_SCALE_HEIGHT = 22, 17
_BELOW = 16  # the room for the size of the deepest solution
_DIAMOND = 11
_DIGIT_WIDTH = 7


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


def scales_of(axis: Axis, heights: Iterable[tuple[int, float]], top: float) -> Iterator[Shape]:
    """Label each depth at its height on the left, and the nodes' numbers below `top`."""
    last = -inf
    for depth, y in heights:
        if y - last >= 14:
            yield Text(axis.left - 5, y, f"{depth:,}", 12, "muted", align="right")
            last = y
    label_width = 7 * len(f"{ceil(axis.end):,}")
    step = round_step(max(label_width + 10, 44) / axis.pitch)
    for number in range((floor(axis.start) // step + 1) * step, ceil(axis.end) + 1, step):
        x = round(axis.x(number))
        if axis.left + label_width / 2 - 8 <= x <= axis.left + axis.width - label_width / 2 + 8:
            yield Box(Rect(x, top, 1, 3), "faint")
            yield Text(x, top + 10, f"{number:,}", 12, "muted", align="centre")


class Find(NamedTuple):
    ordinal: int
    size: int
    at: Point


def plot_in(room: Rect, scales: bool) -> Rect:
    left, below = (_DEPTH_SCALE_WIDTH, _BELOW + _NODE_SCALE_HEIGHT) if scales else (0, _BELOW)
    return Rect(room.x + left, room.y + 2, room.w - left, max(room.h - below - 2, 1))


class Profile(NamedTuple):
    tree: KnownTree
    axis: Axis
    area: Rect  # from depth 0 down to `deepest`
    deepest: int
    scales: bool = False

    @classmethod
    def filling(
        cls, room: Rect, tree: KnownTree, nodes: int, deepest: int, scales: bool
    ) -> "Profile":
        area = plot_in(room, scales)
        return cls(tree, Axis(0, nodes, area.x, area.w), area, deepest, scales)

    def zoomed_to(self, axis: Axis) -> "Profile":
        """Zoom in on a stretch. The depth scale changes in fives, so a drag is steady."""
        numbers = axis.numbers(self.tree.last)
        depths = self.tree.explored.nodes.depths.peaks(numbers[0], numbers[-1], 32).depths
        return self._replace(axis=axis, deepest=min(max(depths) // 5 * 5 + 5, self.deepest))

    @property
    def foot(self) -> float:
        """Return the y at which the scale of nodes begins."""
        return self.area.bottom + _BELOW

    def shapes(self) -> list[Shape]:
        moment, finds, shapes = self.tree.moment, self.finds(), self.bars()
        found, running = moment.count(Count.SOLUTION), not moment.count(Count.DONE)
        if self.scales:
            step = round_step(22 * self.deepest / max(self.area.h, 1))
            heights = [(depth, self.y(depth)) for depth in range(0, self.deepest + 1, step)]
            shapes += scales_of(self.axis, heights, self.foot)
        if running:
            shapes += self.path()
        shapes += _diamonds(finds, found)
        if self.tree.seeks_fewest:
            shapes += _size_labels(finds, found, self.area.right + 8)
        return [*shapes, *self.here()] if running else shapes

    def y(self, depth: int) -> int:
        return round(self.area.y + self.area.h * depth / self.deepest)

    def bars(self) -> list[Shape]:
        """Draw the bars. Each is as deep as its deepest node, and pale until it is reached."""
        tree, axis, area, deepest, _ = self
        numbers = axis.numbers(tree.last)
        most = min(max(int(len(numbers) * axis.pitch), 1), _MOST_BARS)
        peaks = tree.explored.nodes.depths.peaks(numbers[0], numbers[-1], most)
        first, stride, depths = peaks
        if stride * axis.pitch > 8:  # The bars are so wide that the outer two must be cut.
            return [*self._wide_bars(peaks)]
        rows, reached = min(deepest, _MOST_ROWS), max((tree.visited - first) // stride + 1, 0)
        if max(depths) > rows or deepest > rows:
            depths = [min(ceil(depth * rows / deepest), rows) for depth in depths]
        heights = bytes(depths[:reached]) + bytes(depths[reached:]).translate(_PALE)
        cells = b"".join([heights.translate(_row_of_cells(row)) for row in range(rows)])
        left, right = max(axis.x(first - 0.5), area.x), min(axis.x(numbers[-1] + 0.5), area.right)
        rect = Rect(left, area.y, max(right - left, 1), area.h)
        return [Bitmap(rect, len(heights), cells, ("panel", "faint", "border"))]

    def _wide_bars(self, peaks: Peaks) -> Iterator[Box]:
        tree, axis, area, *_ = self
        for index, depth in enumerate(peaks.depths):
            first = peaks.first + index * peaks.stride
            last = min(first + peaks.stride - 1, tree.last)
            left = round(max(axis.x(first - 0.5), area.x))
            right = round(min(axis.x(last + 0.5), area.right))
            rect = Rect(left, area.y, right - left, self.y(depth) - area.y)
            yield Box(rect, "faint" if first <= tree.visited else "border")

    def finds(self) -> tuple[Find, ...]:
        """Return the solutions in view, thinned out where they would overlap.

        A later solution hides earlier ones, but never the first best cover or the current one.
        """
        tree, axis, log = self.tree, self.axis, self.tree.explored.nodes
        nodes, numbers = log.solution_nodes, axis.numbers(tree.last)
        known = min(tree.solutions, len(nodes))
        kept = (1, tree.moment.count(Count.SOLUTION)) if tree.seeks_fewest else ()
        before = bisect_left(nodes, numbers[0], 0, known)
        ordinal = bisect_right(nodes, numbers[-1], 0, known)
        apart, finds = max(_DIAMOND - 3, axis.width / _MOST_DIAMONDS) / axis.pitch, []
        while ordinal > before:
            number, size = nodes[ordinal - 1], log.solution_sizes[ordinal - 1]
            finds.append(Find(ordinal, size, (round(axis.x(number)), self.y(size))))
            clear = bisect_right(nodes, number - apart, 0, ordinal - 1)
            ordinal = max([clear, *(other for other in kept if other < ordinal)])
        return tuple(reversed(finds))

    def path(self) -> Iterator[Shape]:
        """Draw the path from the root to the current node, as a staircase."""
        tree, axis, area, *_ = self
        nodes = [place.node for place in tree.moment.record.place.path()]
        numbers, least_step = [node.number for node in nodes], axis.nodes / _MOST_STEPS
        index, x, y = 0, area.x, area.y
        while index < len(nodes) and numbers[index] <= axis.end + 0.5:
            index = bisect_right(numbers, max(numbers[index] + least_step, axis.start), index)
            node = nodes[index - 1]  # the deepest of those that share a step
            next_x = min(max(round(axis.x(node.number)), area.x), area.right)
            next_y = min(self.y(node.used), area.bottom)
            if next_x > x:
                yield Box(Rect(x, y, next_x - x, 2), "path")
            if node.number > axis.start:
                yield Box(Rect(next_x - 1, y, 2, next_y - y + 2), "path")
            x, y = next_x, next_y
        if index < len(nodes):
            yield Box(Rect(x, y, area.right - x, 2), "path")

    def here(self) -> Iterator[Shape]:
        tree, axis, area, *_ = self
        x = round(axis.x(tree.here.number))
        if area.x <= x <= area.right:
            yield Box(Rect.around(x, self.y(tree.here.used), 11), "panel", "focus", 6, 2.5)


@lru_cache(maxsize=_MOST_ROWS)
def _row_of_cells(row: int) -> bytes:
    """Make the `bytes.translate` table from a bar's height to its colour in one row."""
    return bytes(0 if bar % _AHEAD <= row else 1 + bar // _AHEAD for bar in range(256))


@lru_cache(maxsize=4)
def _diamonds(finds: tuple[Find, ...], found: int) -> list[Shape]:
    """Draw a diamond for each solution. Those after the first `found` are hollow."""
    return [icon for ordinal, _, at in finds for icon in _diamond(at, ordinal > found)]


@lru_cache(maxsize=256)
def _diamond(at: Point, hollow: bool) -> list[Icon]:
    layers = [(3, "panel"), (0, "solution"), (-4, "panel")][: 3 if hollow else 2]
    return [Icon(Rect.around(*at, _DIAMOND + more), "diamond", ink) for more, ink in layers]


@lru_cache(maxsize=4)
def _size_labels(finds: tuple[Find, ...], found: int, right: float) -> list[Text]:
    """Write each cover's size below and to the right of it, where no later node reaches.

    Where labels would overlap, the current best wins, and then the first and the last.
    """
    labels: list[Text] = []
    first_and_last = finds[:1] + finds[-1:]
    widest = _DIGIT_WIDTH * len(str(finds[0].size)) if finds else 0
    for find in sorted(finds, key=lambda find: (find.ordinal != found, find not in first_and_last)):
        (x, y), text = find.at, str(find.size)
        width = _DIGIT_WIDTH * len(text)
        places = [(x + 4, y + 10)] if x + 4 + width <= right else []
        if find in first_and_last or not labels:
            places.append((x - 2 - width // 2, y + 13))
        for left, middle in places:
            if all(abs(left - o.x) > widest + 3 or abs(middle - o.y) > 11 for o in labels):
                labels.append(Text(left, middle, text, 12, "solution", "bold"))
                break
    return labels
