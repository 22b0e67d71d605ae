"""One arrow for each pointer, read straight from the links."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from explorer.dlx.links import Axis
from explorer.shapes import Curve, Line, Shape
from explorer.views.panels.links.diagram import Diagram
from explorer.views.panels.links.nodes import stub
from explorer.views.panels.links.routes import Pen, bent, kept, linked, own_loop, sliding, wraps
from explorer.views.text.style import LEAST_POINTER

_LIVE_PEN, _FAINT_PEN, _STRONG_PEN = Pen("link"), Pen("faint"), Pen("muted", 1.25)
_MOST_KEPT = 6  # More dashed arrows in the columns would be a tangle, so only one row keeps them.


class ListArrows(NamedTuple):
    plain: list[Shape]
    bold: list[Shape]  # These are drawn over the plain ones.


class Arrows:
    """The arrows along one axis: L and R for the rows, or U and D for the columns."""

    def __init__(self, diagram: Diagram, axis: Axis) -> None:
        self.diagram, self.axis = diagram, axis
        back, forth = diagram.links.along(axis)
        was_back, was_forth = diagram.before.along(axis)
        self._pointers = {-1: (was_back, back), 1: (was_forth, forth)}
        # The two pointers that change are those of the active node's neighbours.
        self._changing: set[tuple[int, int]] = set()
        if diagram.active is not None and (diagram.active_is_new or diagram.active_axis == axis):
            self._changing = {(back[diagram.active], 1), (forth[diagram.active], -1)}
        self._changing |= {(x, sign) for along, x, sign in diagram.written if along == axis}
        self._highlighted = {diagram.selected, diagram.active, *diagram.wrong}
        self._highlighted |= diagram.marks.lit_nodes | {x for x, _ in self._changing}
        self._limits = diagram.grid.limits
        if axis == "row":  # The row of headers stays in view however far the rest has scrolled.
            self._limits = self._limits._replace(y=-1e9, h=2e9)

    def along(self, line: int, in_view: Iterable[int]) -> ListArrows:
        """Draw one list's arrows: those of its nodes in view, and those that leave its gaps."""
        diagram, drawn = self.diagram, ListArrows([], [])
        for x in in_view:
            self._add(x, -1, drawn)
            self._add(x, 1, drawn)
        _, line_of = diagram.ruler(self.axis)
        for gap, first, last in diagram.gap_ends(self.axis, line):
            for x, sign in (first, -1), (last, 1):
                if line_of[self._pointers[sign][1][x]] not in gap:
                    self._add(x, sign, drawn)
            if diagram.grid.folded:
                drawn.plain.append(stub(diagram.node(first), self._pen(first, last).colour))
        return drawn

    @cached_property
    def _just_unlinked(self) -> set[int]:
        """Return the nodes that the current cover has unlinked. Their old pointers are shown."""
        links, covering = self.diagram.links, self.diagram.marks.column
        unlinked = {
            x
            for nodes in self.diagram.in_columns.values()
            for x in nodes
            if (links.unlinked[x] == "row" and links.column[x] == covering)
            or (links.unlinked[x] == "column" and covering in links.problem.rows[links.row[x] - 1])
        }
        if len(unlinked) <= _MOST_KEPT:
            return unlinked
        last = links.row[max(unlinked)]
        return {x for x in unlinked if links.unlinked[x] == "row" or links.row[x] == last}

    def _add(self, x: int, sign: int, drawn: ListArrows) -> None:
        diagram, axis, (was, now) = self.diagram, self.axis, self._pointers[sign]
        node, target = diagram.node(x), now[x]
        highlight = self._highlight_pen(x, sign, target) if x in self._highlighted else None
        pen, shapes = highlight or self._pen(x, target), drawn.bold if highlight else drawn.plain
        if target == x and axis == "row" and x in diagram.links.problem.secondary:
            if highlight or not diagram.links.unlinked[x]:
                shapes.append(own_loop(sign, node, pen))
        elif node.lift[axis] < 0.5:
            arrow = self._linked(x, sign, was[x], target, pen)
            # A node that has just come back still has the pointers that it kept: none is written.
            came_back = x == diagram.active and axis == diagram.active_axis
            shapes.append(arrow._replace(dashed=came_back and (x, sign) not in self._changing))
        elif highlight or (
            x in self._just_unlinked and self._limits.holds(diagram.node(target).home)
        ):
            if not (highlight or diagram.active or diagram.written):
                # No single node moves, so these arrows are what the step is about.
                pen = Pen("focus", LEAST_POINTER if diagram.medium.high_contrast else 1.25)
            shapes += self._kept(x, sign, target, pen)

    def _linked(self, x: int, sign: int, was: int, now: int, pen: Pen) -> Line | Curve:
        """Draw a linked node's pointer. If it changes, it slides when its route allows that."""
        diagram, axis, node = self.diagram, self.axis, self.diagram.node(x)
        wrapping = wraps(sign, x, now)
        arrow = linked(axis, sign, node, diagram.node(now), pen, wrapping)
        if was != now and (x, sign) in self._changing:
            old = linked(axis, sign, node, diagram.node(was), pen, wraps(sign, x, was))
            if wraps(sign, x, was) == wrapping and len(old.points) == len(arrow.points):
                return sliding(old, arrow, diagram.phase)
            return old if diagram.phase < 0.5 else arrow
        if pen.colour == "error" and not wrapping:
            return bent(axis, arrow, node.zoom, self._limits)
        return arrow

    def _kept(self, x: int, sign: int, target: int, pen: Pen) -> list[Shape]:
        """Draw a pointer that an unlinked node keeps.

        It fades in at its final place, so that one cached curve serves for the whole motion.
        """
        diagram, axis = self.diagram, self.axis
        source = diagram.node_when_out(x)
        end = source if target == x else diagram.node(target)
        curve = kept(axis, sign, source, end, pen, wraps(sign, x, target), self._limits)
        arrow = curve._replace(alpha=1 if diagram.node(x).lift[axis] > 0.75 else 0.5)
        return [arrow, stub(end, pen.colour)] if end.is_stub else [arrow]

    def _pen(self, x: int, target: int) -> Pen:
        diagram, strong = self.diagram, self.diagram.medium.high_contrast
        in_chosen_row = self.axis == "row" and diagram.links.row[x] in diagram.path
        if in_chosen_row and not diagram.node(x).lift["row"]:
            return Pen(diagram.marks.path_colour, LEAST_POINTER if strong else 1)
        if not (diagram.is_live(x) and diagram.is_live(target)):
            return _FAINT_PEN
        return _STRONG_PEN if strong else _LIVE_PEN

    def _highlight_pen(self, x: int, sign: int, target: int) -> Pen | None:
        diagram, bold = self.diagram, max(2, round(1.7 * self.diagram.grid.sizes.zoom))
        if diagram.medium.high_contrast:
            bold = max(bold, LEAST_POINTER + 1)
        if x == diagram.selected or (x != target and {x, target} <= diagram.marks.lit_nodes):
            return Pen("hover", bold)
        if x in diagram.wrong and diagram.other:
            walked = sign > 0 and self.axis == "row" and x in diagram.walk
            if walked or diagram.other.along(self.axis)[sign > 0][x] != target:
                return Pen(diagram.wrong_colour, bold)
        if x == diagram.active and self._changing:
            return Pen("focus", bold * 0.75 if diagram.node(x).lift[self.axis] >= 0.5 else bold)
        return Pen("focus", bold) if (x, sign) in self._changing else None
