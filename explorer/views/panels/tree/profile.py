"""A tree of any size as a profile: nodes across as they were visited, each hanging to its depth."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from operator import neg
from typing import NamedTuple

from explorer.replay.counts import Count
from explorer.shapes import Bitmap, Box, Icon, Point, Rect, Shape, Text
from explorer.views.panels.tree.axis import Axis, depth_scale, node_scale, round_step
from explorer.views.panels.tree.scene import Scene

_MOST_BARS, _MOST_ROWS = 640, 127
_AHEAD = 128  # added to the height of a bar that the search has not come to
_DIAMOND, _MOST_DIAMONDS = 11, 40
_DEPTHS, _NUMBERS = 22, 17  # the room for the scales
_BELOW = 16  # and for the size of the deepest solution


class Find(NamedTuple):
    ordinal: int
    size: int
    at: Point


class Profile(NamedTuple):
    scene: Scene
    axis: Axis
    area: Rect  # from depth 0 down to `deepest`
    deepest: int
    scales: bool = False

    @classmethod
    def filling(cls, room: Rect, scene: Scene, nodes: int, deepest: int, scales: bool) -> "Profile":
        left, below = (_DEPTHS, _BELOW + _NUMBERS) if scales else (0, _BELOW)
        area = Rect(room.x + left, room.y + 2, room.w - left, max(room.h - below - 2, 1))
        return cls(scene, Axis(0, nodes, area.x, area.w), area, deepest, scales)

    def closer(self, axis: Axis) -> "Profile":
        """A stretch of it. The scale of depth changes only in fives, lest it jitter in a drag."""
        numbers = axis.numbers(self.scene.last)
        depths = self.scene.explored.nodes.skyline.peaks(numbers[0], numbers[-1], 32).depths
        return self._replace(axis=axis, deepest=min(max(depths) // 5 * 5 + 5, self.deepest))

    @property
    def foot(self) -> float:
        """Where the scale of nodes begins."""
        return self.area.bottom + _BELOW

    def shapes(self, colour: str = "faint") -> list[Shape]:
        shapes = self.ground(colour)
        if self.scales:
            shapes += [*depth_scale(self.heights(), self.area.x), *node_scale(self.axis, self.foot)]
        if self.scene.moment.count(Count.DONE):
            return [*shapes, *self.diamonds()]
        return [*shapes, *self.path(), *self.diamonds(), *self.here()]

    def y(self, depth: int) -> int:
        return round(self.area.y + self.area.h * depth / self.deepest)

    def heights(self) -> list[tuple[int, float]]:
        """Some round depths, for a scale."""
        step = round_step(22 * self.deepest / max(self.area.h, 1))
        return [(depth, self.y(depth)) for depth in range(0, self.deepest + 1, step)]

    def ground(self, colour: str = "faint") -> list[Shape]:
        """Each bar is as deep as the deepest of its nodes, and pale if they are still to come."""
        scene, axis, area, deepest, _ = self
        numbers = axis.numbers(scene.last)
        most = min(max(int(len(numbers) * axis.pitch), 1), _MOST_BARS)
        first, stride, depths = scene.explored.nodes.skyline.peaks(numbers[0], numbers[-1], most)
        rows = min(deepest, _MOST_ROWS)
        reached = max((scene.visited - first) // stride + 1, 0)
        heights = [min(-(-depth * rows // deepest), rows) for depth in depths]
        bars = bytes(heights[:reached] + [height + _AHEAD for height in heights[reached:]])
        if stride * axis.pitch > 8:  # so wide that the bars at the ends have to be cut to fit
            return [*self._wide_bars(first, stride, depths, colour)]
        left = max(axis.x(first - 0.5), area.x)
        right = min(axis.x(numbers[-1] + 0.5), area.right)
        rect = Rect(left, area.y, max(right - left, 1), area.h)
        cells = b"".join([bars.translate(_row_of_cells(row)) for row in range(rows)])
        return [Bitmap(rect, len(bars), cells, ("panel", colour, "border"))]

    def _wide_bars(self, first: int, stride: int, depths: list[int], colour: str) -> Iterator[Box]:
        scene, axis, area, *_ = self
        for index, depth in enumerate(depths):
            number = first + index * stride
            left = round(max(axis.x(number - 0.5), area.x))
            right = round(min(axis.x(min(number + stride - 1, scene.last) + 0.5), area.right))
            rect = Rect(left, area.y, right - left, self.y(depth) - area.y)
            yield Box(rect, colour if number <= scene.visited else "border")

    def finds(self) -> list[Find]:
        """The solutions in view, the latest first. Where they crowd, a later one hides the rest."""
        scene, axis, log = self.scene, self.axis, self.scene.explored.nodes
        nodes, sizes, numbers = log.solution_nodes, log.solution_sizes, axis.numbers(scene.last)
        known, found = min(scene.solutions, len(nodes)), scene.moment.count(Count.SOLUTION)
        first = bisect_left(nodes, numbers[0], 0, known)
        end = bisect_right(nodes, numbers[-1], 0, known)
        apart, finds = max(_DIAMOND - 4, axis.width / _MOST_DIAMONDS) / axis.pitch, []
        while end > first:
            number, size = nodes[end - 1], sizes[end - 1]
            finds.append(Find(end, size, (round(axis.x(number)), self.y(size))))
            clear = bisect_right(nodes, number - apart, 0, end - 1)
            if scene.minimum:  # an earlier best may lie clear below; the present one always shows
                lower = size + (_DIAMOND - 4) * self.deepest / self.area.h
                below = bisect_right(sizes, -lower, 0, end - 1, key=neg)
                clear = max(clear, below, found if found < end else 0)
            end = clear
        return finds

    def diamonds(self) -> Iterator[Shape]:
        """Hollow while the search has not come to them."""
        found, finds = self.scene.moment.count(Count.SOLUTION), self.finds()
        for ordinal, _, at in reversed(finds):
            yield from _diamond(at, ordinal > found)
        if self.scene.minimum:
            yield from self._sizes(sorted(finds, key=lambda find: find.ordinal not in (1, found)))

    def _sizes(self, finds: list[Find]) -> Iterator[Text]:
        """Under each diamond, where no later node is deep enough to be, as far as there is room."""
        labels: list[Rect] = []

        def is_free(label: Rect) -> bool:
            return label.right <= self.area.right + 8 and not any(
                other.inset(-label.w / 2 - 3, -6).holds(label.centre) for other in labels
            )

        for index, (_, size, (x, y)) in enumerate(finds):
            width = 7 * len(str(size))
            places = [Rect(x + 4, y + 4, width, 12), Rect.around(x - 2, y + 13, width, 12)]
            others = [find.at for find in finds if find.at != (x, y)]
            clear = [rect for rect in places if not any(map(rect.inset(-3).holds, others))]
            if label := next(filter(is_free, clear if index else clear + places), None):
                labels.append(label)
                yield Text(label.x, label.centre[1], str(size), 12, "solution", "bold")

    def path(self) -> Iterator[Shape]:
        """From the root to the current node, as steps: across to each node, then down to it."""
        scene, axis, area, *_ = self
        corners = {}  # the deepest at each x
        for place in scene.moment.record.place.path():
            x = round(min(max(axis.x(place.node.number), area.x - 1), area.right + 1))
            corners[x] = min(self.y(place.node.used), round(area.bottom))
        for (x, y), (next_x, next_y) in pairwise([(min(corners), area.y), *corners.items()]):
            if next_x > x:
                yield Box(Rect(max(x, area.x), y, next_x - max(x, area.x), 2), "path")
            if area.x <= next_x <= area.right:
                yield Box(Rect(next_x - 1, y, 2, next_y - y + 2), "path")

    def here(self) -> Iterator[Shape]:
        scene, axis, area, *_ = self
        x = round(axis.x(scene.here.number))
        if area.x <= x <= area.right:
            y = self.y(scene.here.used)
            yield Box(Rect(x - 0.5, y, 1, area.bottom - y + 3), "focus")
            yield Box(Rect.around(x, y, 10), "panel", "focus", 5, 2.5)


@lru_cache(maxsize=256)
def _diamond(at: Point, hollow: bool) -> list[Icon]:
    layers = [(3, "panel"), (0, "solution"), (-4, "panel")][: 3 if hollow else 2]
    return [Icon(Rect.around(*at, _DIAMOND + more), "diamond", ink) for more, ink in layers]


@lru_cache(maxsize=_MOST_ROWS)
def _row_of_cells(row: int) -> bytes:
    """For `bytes.translate`: from the height of a bar to its colour in one row."""
    return bytes(0 if bar % _AHEAD <= row else 1 + bar // _AHEAD for bar in range(256))
