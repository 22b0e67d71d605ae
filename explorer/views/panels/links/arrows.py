"""One arrow for each pointer, read straight from the links."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from explorer.dlx.links import Axis
from explorer.shapes import Shape
from explorer.views.panels.links.nodes import stub
from explorer.views.panels.links.positions import Stage
from explorer.views.panels.links.routes import Pen, bent, kept, linked, own_loop, sliding, wraps
from explorer.views.slides.legible import LEAST_POINTER

_LIVE, _FAINT, _PROJECTED = Pen("link"), Pen("faint"), Pen("muted", 1.25)
_MOST_KEPT = 6  # past this many unlinked nodes, the dashed arrows of a cover would be a tangle


class Drawn(NamedTuple):
    plain: list[Shape]
    bold: list[Shape]  # to go over the rest


class Arrows:
    """Those of the rows, or those of the columns."""

    def __init__(self, stage: Stage, axis: Axis) -> None:
        self.stage, self.axis = stage, axis
        back, forth = stage.links.along(axis)
        was_back, was_forth = stage.before.along(axis)
        self._pointers = {-1: (was_back, back), 1: (was_forth, forth)}
        # The two pointers that change are those of the dancing node's neighbours.
        self._changing: set[tuple[int, int]] = set()
        if stage.actor is not None and (stage.actor_is_new or stage.actor_axis == axis):
            self._changing = {(back[stage.actor], 1), (forth[stage.actor], -1)}
        self._changing |= {(x, w) for a, x, w in stage.written if a == axis}
        self._special = {stage.selected, stage.actor, *stage.wrong, *(x for x, _ in self._changing)}
        self._special |= stage.marks.lit_nodes
        self._limits = stage.grid.limits
        if axis == "row":  # the headers' row is in view however far the rest has scrolled
            self._limits = self._limits._replace(y=-1e9, h=2e9)

    def along(self, line: int, in_view: Iterable[int]) -> Drawn:
        """One list: the pointers of its nodes in view, and those that come out of its gaps."""
        stage, drawn = self.stage, Drawn([], [])
        for x in in_view:
            self._add(x, -1, drawn)
            self._add(x, 1, drawn)
        _, line_of = stage.ruler(self.axis)
        for gap, first, last in stage.gap_ends(self.axis, line):
            for x, way in (first, -1), (last, 1):
                if line_of[self._pointers[way][1][x]] not in gap:
                    self._add(x, way, drawn)
            if stage.grid.folded:
                drawn.plain.append(stub(stage.pin(first), self._pen(first, last).colour))
        return drawn

    @cached_property
    def _recent(self) -> set[int]:
        """The nodes that the current cover has taken out, which show the pointers they keep."""
        links, covering = self.stage.links, self.stage.marks.column
        recent = {
            x
            for nodes in self.stage.in_columns.values()
            for x in nodes
            if (links.unlinked[x] == "row" and links.column[x] == covering)
            or (links.unlinked[x] == "column" and covering in links.problem.rows[links.row[x] - 1])
        }
        return recent if len(recent) <= _MOST_KEPT else recent & {covering}

    def _add(self, x: int, way: int, drawn: Drawn) -> None:
        stage, axis, (was, now) = self.stage, self.axis, self._pointers[way]
        pin, target = stage.pin(x), now[x]
        special = self._special_pen(x, way, target) if x in self._special else None
        pen, shapes = special or self._pen(x, target), drawn.bold if special else drawn.plain
        if target == x and axis == "row" and x in stage.links.problem.secondary:
            if special or not stage.links.unlinked[x]:
                shapes.append(own_loop(way, pin, pen))
        elif pin.lift[axis] < 0.5:
            shapes.append(self._linked(x, way, was[x], target, pen))
        elif special or (x in self._recent and self._limits.holds(stage.pin(target).home)):
            shapes += self._kept(x, way, target, pen)

    def _linked(self, x: int, way: int, was: int, now: int, pen: Pen) -> Shape:
        """A pointer that changes slides to its new node, or jumps if its route changes too."""
        stage, axis, pin = self.stage, self.axis, self.stage.pin(x)
        wrapping = wraps(way, x, now)
        arrow = linked(axis, way, pin, stage.pin(now), pen, wrapping)
        if was != now and (x, way) in self._changing:
            old = linked(axis, way, pin, stage.pin(was), pen, wraps(way, x, was))
            if wraps(way, x, was) == wrapping and len(old.points) == len(arrow.points):
                return sliding(old, arrow, stage.phase)
            return old if stage.phase < 0.5 else arrow
        if pen.colour == "error" and not wrapping:
            return bent(axis, arrow, pin.zoom, self._limits)
        return arrow

    def _kept(self, x: int, way: int, target: int, pen: Pen) -> list[Shape]:
        """It fades in where it will end up, so that one curve serves for the whole motion."""
        stage, axis = self.stage, self.axis
        source = stage.pin_out(x)
        end = source if target == x else stage.pin(target)
        curve = kept(axis, way, source, end, pen, wraps(way, x, target), self._limits)
        arrow = curve._replace(alpha=1 if stage.pin(x).lift[axis] > 0.75 else 0.5)
        return [arrow, stub(end, pen.colour)] if end.is_stub else [arrow]

    def _pen(self, x: int, target: int) -> Pen:
        stage = self.stage
        if self.axis == "row" and stage.links.row[x] in stage.path and not stage.pin(x).lift["row"]:
            return Pen(stage.marks.path_colour, LEAST_POINTER if stage.projected else 1)
        if not (stage.is_live(x) and stage.is_live(target)):
            return _FAINT
        return _PROJECTED if stage.projected else _LIVE

    def _special_pen(self, x: int, way: int, target: int) -> Pen | None:
        stage, bold = self.stage, max(2, round(1.7 * self.stage.grid.sizes.zoom))
        if stage.projected:
            bold = max(bold, LEAST_POINTER + 1)
        if x == stage.selected or (x != target and {x, target} <= stage.marks.lit_nodes):
            return Pen("hover", bold)
        if x in stage.wrong and stage.other:
            walked = way > 0 and self.axis == "row" and x in stage.walk
            if walked or stage.other.along(self.axis)[way > 0][x] != target:
                return Pen(stage.wrong_colour, bold)
        if x == stage.actor and self._changing:
            return Pen("focus", bold * 0.75 if stage.pin(x).lift[self.axis] >= 0.5 else bold)
        return Pen("focus", bold) if (x, way) in self._changing else None
