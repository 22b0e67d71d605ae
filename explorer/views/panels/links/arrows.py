"""One arrow for each pointer, read straight from the links."""

from collections.abc import Iterator

from explorer.dlx.links import Axis
from explorer.shapes import Rect, Shape
from explorer.views.panels.links.routes import Pen, kept, letter, linked, wraps
from explorer.views.panels.links.stage import Pin, Stage

_LIVE, _FAINT = Pen("link"), Pen("faint")


class Arrows:
    def __init__(self, stage: Stage, axis: Axis, limits: Rect) -> None:
        self.stage, self.axis, self.limits = stage, axis, limits
        self.bold: list[Shape] = []  # to be drawn over the rest
        back, forth = stage.links.along(axis)
        was_back, was_forth = stage.before.along(axis)
        self._pointers = (-1, was_back, back), (1, was_forth, forth)
        # The two pointers that change are those of the dancing node's neighbours.
        self._changing: set[tuple[int, int]] = set()
        self._dip = 0.0
        if stage.actor is not None and stage.actor_axis == axis:
            self._changing = {(back[stage.actor], 1), (forth[stage.actor], -1)}
            self._dip = stage.pin(stage.actor).lift[axis]
        self._special = {stage.selected, stage.actor, *stage.wrong, *(x for x, _ in self._changing)}

    def of(self, x: int, shows_kept: bool) -> Iterator[Shape]:
        """Both pointers of a node. Those of an unlinked node are left out, unless asked for."""
        stage, axis = self.stage, self.axis
        pin = stage.pin(x)
        for way, was, now in self._pointers:
            special = self._special_pen(x, way, now[x]) if x in self._special else None
            if pin.lift[axis] and not (special or shows_kept):
                continue
            target = stage.pin(now[x])
            if pin.lift[axis] and not special and not self.limits.holds(target.home):
                continue  # a dashed line that leaves the view would tell nothing
            pen = special or (_LIVE if pin.live and target.live else _FAINT)
            if not special and axis == "row" and pin.row in stage.path and not pin.lift[axis]:
                pen = Pen(stage.marks.path_colour)
            if pin.lift[axis]:
                arrow: Shape = kept(axis, way, pin, target, pen, self.limits)
            else:
                arrow = self._linked(way, pin, stage.pin(was[x]), target, pen)
            if special:
                self.bold.append(arrow)
                if x == stage.selected:
                    self.bold.append(letter(axis, way, pin))
            else:
                yield arrow

    def _linked(self, way: int, pin: Pin, was: Pin, now: Pin, pen: Pen) -> Shape:
        """A pointer that changes slides to its new node, or jumps if its route changes too."""
        phase = self.stage.phase
        if was is now or wraps(way, pin, was) != wraps(way, pin, now):
            was, now, phase = (was, was, 1) if phase < 0.5 else (now, now, 1)
        # A damaged pointer bends too, or it would seem to lead to the nodes that it skips.
        dip = 1.6 if pen.colour == "error" else 0
        if (pin.node, way) in self._changing:
            dip = self._dip
        if dip:
            return linked(self.axis, way, pin, was, now, phase, pen, dip, self.limits)
        return linked(self.axis, way, pin, was, now, phase, pen)

    def _special_pen(self, x: int, way: int, target: int) -> Pen | None:
        stage, bold = self.stage, max(2, 1.7 * self.stage.view.zoom)
        if x == stage.selected:
            return Pen("hover", bold)
        if x in stage.wrong and stage.other:
            walked = way > 0 and self.axis == "row" and x in stage.walk
            if walked or stage.other.along(self.axis)[way > 0][x] != target:
                return Pen(stage.wrong_colour, bold)
        if x == stage.actor and self._changing:
            return Pen("focus", bold * 0.75 if self._dip else bold)
        return Pen("focus", bold) if (x, way) in self._changing else None
