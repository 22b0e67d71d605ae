"""The root's list on its own, for a slide about a single list. R runs above, and L below."""

from collections.abc import Iterator

from explorer.dlx.events import LinkEvent
from explorer.dlx.links import ROOT
from explorer.replay.narration import node_name
from explorer.session.frame import Frame
from explorer.shapes import Box, Curve, Line, Point, Rect, Shape, Spot, Text
from explorer.views.text.style import LEAST_POINTER, LEAST_TEXT

# These lengths are multiples of a node's side.
_PITCH, _HEIGHT, _RAISED, _LANE = 2.3, 3.9, 1.4, 0.2


class RootList:
    def __init__(self, frame: Frame, area: Rect) -> None:
        self.frame, self.nodes = frame, range(frame.puzzle.problem.columns + 1)
        self.side = int(min(area.w / len(self.nodes) / _PITCH, area.h / _HEIGHT, 84))
        self.middle = area.centre[0], area.centre[1] + 0.35 * self.side
        # The pointers change when the node is half way.
        self.links = (frame.moment if frame.motion.phase >= 0.5 else frame.motion.before).links
        event, self.active = frame.moment.event, frame.activity.asked_node
        self.written: set[tuple[int, int]] = set()
        if self.active is None and isinstance(event, LinkEvent) and event.node in self.nodes:
            self.active = x = event.node
            self.written = {(self.links.left[x], 1), (self.links.right[x], -1)}

    def shapes(self) -> Iterator[Shape]:
        for x in self.nodes:
            yield from self._pointer(x, 1)
            yield from self._pointer(x, -1)
        for x in self.nodes:
            yield from self._node(x)

    def _box(self, x: int) -> Rect:
        frame, across = self.frame, (x - self.nodes[-1] / 2) * _PITCH * self.side
        was, now = (
            bool(moment.links.unlinked[x]) for moment in (frame.motion.before, frame.moment)
        )
        lift = (was + (now - was) * frame.motion.phase) * _RAISED * self.side
        return Rect.around(round(self.middle[0] + across), round(self.middle[1] - lift), self.side)

    def _node(self, x: int) -> Iterator[Shape]:
        box, side, marks = self._box(x), self.side, self.frame.marks
        colour = "focus" if x == self.active else "node" if x else "muted"
        if x in marks.lit_nodes or x in marks.lit_columns:
            yield Box(box.inset(-5), "hover_soft", "hover", side / 5 + 5, 2.5)
        hollow = x == ROOT or self.links.unlinked[x]
        yield Box(box, "panel" if hollow else colour, colour, side / 5, 2.5)
        name, size = node_name(self.frame.puzzle, self.links, x), side * (0.5 if x else 0.34)
        ink = colour if hollow else "on_colour"
        yield Text(*box.centre, name, max(size, LEAST_TEXT), ink, "bold", "centre", side - 4)
        if x == self.active:
            badge = Rect.around(box.x, box.y, 22)
            yield Box(badge, "focus", "panel", 11)
            yield Text(box.x, box.y - 2, "x", 16, "on_colour", "code-bold", "centre")
        yield Spot(box, columns=(x,) if x else (), node=x)

    def _pointer(self, x: int, sign: int) -> Iterator[Shape]:
        target, side = (self.links.right if sign > 0 else self.links.left)[x], self.side
        own, other, lit = self._box(x), self._box(target), self.frame.marks.lit_nodes
        unwritten = "hover" if {x, target} <= lit else "muted"
        colour = "focus" if (x, sign) in self.written else unwritten
        width, head = LEAST_POINTER * (1 if colour == "muted" else 1.75), side / 5
        u, end = own.centre[0] + sign * side / 2, other.centre[0] - sign * (side / 2 + 3)
        if self.links.unlinked[x]:
            v = own.centre[1] - sign * _LANE * side / 2
            yield self._kept((u, v), other, sign, colour, width)
            label = u + sign * side * 0.25, v - side * 0.22
            if sign < 0 and self.links.unlinked[x - 1]:  # That node's arrow arrives above.
                label = u - side * 0.16, v + side * 0.5
        else:
            v = self.middle[1] - sign * _LANE * side
            route: list[Point] = [(u, v), (end, v)]
            if (target - x) * sign <= 0:  # The pointer wraps, with R's lane outside L's.
                out = sign * side * (0.45 + 0.13 * sign)
                low = self.middle[1] + side * (1.1 + sign / 6)
                route[1:1] = (u + out, v), (u + out, low), (end - out, low), (end - out, v)
            yield Line(tuple(route), colour, width, side / 6, head)
            label = u + sign * side * 0.3, v - sign * side * 0.2
            if len(route) > 2 and sign < 0:  # The label keeps clear of the arrow's turn.
                label = u - side * 0.16, v + side * 0.45
        size = max(side * 0.28, LEAST_TEXT)
        yield Text(*label, "R" if sign > 0 else "L", size, colour, "code-bold", "centre")

    def _kept(self, start: Point, other: Rect, sign: int, colour: str, width: float) -> Curve:
        """Draw an unlinked node's pointer: down to its neighbour, or across if that is out too."""
        (u, v), reach = start, self.side * 0.6
        if other.centre[1] > v + reach:
            end = other.centre[0], other.y - 3
            bend = end[0], v
        else:
            end = other.centre[0] - sign * (other.w / 2 + 3), v
            bend = end[0] - sign * reach, v
        # A pointer that passes another unlinked node dips under it.
        dip = self.side * 0.9 if abs(end[0] - u) > _PITCH * self.side else 0
        controls = (u + sign * reach, v + dip * 1.2), (bend[0] - sign * dip, bend[1] + dip * 0.5)
        return Curve((start, *controls, end), colour, width, self.side / 5, dashed=True)
