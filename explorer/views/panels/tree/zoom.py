"""Zooming and panning the profile with the wheel, a drag or the buttons."""

from typing import NamedTuple

from explorer.session.explore.commands.looking import LookAtTree
from explorer.session.explore.tree_camera import TreeCamera
from explorer.shapes import Rect, Shape, Spot, Wheel
from explorer.views.panels.tree.axis import Axis
from explorer.views.widgets import Row, icon_button
from explorer.words import phrase

_PER_NOTCH, _PER_PRESS = 1.6, 4
_WIDEST_NODE = 4.3  # in letters


class Zoom(NamedTuple):
    axis: Axis  # as it is drawn now
    plot: Rect  # where the profile is drawn once it is zoomed
    last: int  # the number of the last node
    size: int  # of the text

    @property
    def zoomed(self) -> bool:
        return self.axis.nodes < self.last

    @property
    def fewest_nodes(self) -> float:
        return min(max(self.plot.w // (_WIDEST_NODE * self.size), 2), self.last)

    def wheeled(self, wheel: Wheel) -> LookAtTree:
        if wheel.sideways or abs(wheel.across) > abs(wheel.down):
            return self.dragged(-40 * (wheel.across or -wheel.down), 0)
        x, notches = wheel.at[0], min(max(wheel.down, -20), 20)
        share = min(max((x - self.plot.x) / self.plot.w, 0), 1)
        return self._scaled(_PER_NOTCH**notches, self.axis.position(x), share)

    def dragged(self, dx: float, dy: float) -> LookAtTree:
        if not self.zoomed:
            return LookAtTree(TreeCamera())
        return self._show(self.axis.start - dx / self.axis.pitch, self.axis.nodes)

    def buttons(self, row: Row, here: int) -> list[Shape]:
        """Draw the zoom buttons. They zoom in on the current node while it is in view."""
        start, end, _, _ = self.axis
        middle = (start + end) / 2
        goal = here - 0.5 if start < here <= end + 0.5 else middle
        can_zoom_in = self.axis.nodes > self.fewest_nodes + 0.01
        buttons = [
            ("plus", "zoom_in", self._scaled(_PER_PRESS, goal, 0.5), can_zoom_in),
            ("minus", "zoom_out", self._scaled(1 / _PER_PRESS, middle, 0.5), self.zoomed),
        ]
        if self.zoomed:
            buttons.append(("follow", "follow", LookAtTree(TreeCamera()), True))
        shapes = []
        for icon, name, command, enabled in buttons:
            shapes += [
                shape._replace(tip=phrase(f"tree.{name}")) if isinstance(shape, Spot) else shape
                for shape in icon_button(row.take(row.rect.h, True), icon, command, enabled, True)
            ]
        return shapes

    def _scaled(self, factor: float, position: float, share: float) -> LookAtTree:
        """Zoom by `factor`, so that `position` lies at `share` of the plot's width."""
        nodes = max(self.axis.nodes / factor, self.fewest_nodes)
        return self._show(position - share * nodes, nodes)

    def _show(self, start: float, nodes: float) -> LookAtTree:
        if nodes > self.last - 0.01:
            return LookAtTree(TreeCamera())
        return LookAtTree(TreeCamera((start, start + nodes)).within(self.last))
