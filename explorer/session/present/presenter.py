"""The presenter's state holds the pen strokes, the panels, and whether editing is unlocked."""

from dataclasses import dataclass
from typing import NamedTuple

from explorer.lessons.panels import USUAL_PANELS, Panel
from explorer.shapes import Point, Rect


class Anchor(NamedTuple):
    """A anchor is the layer that a stroke was drawn on. The stroke follows it through a resize."""

    name: str  # This is the layer's name.
    frame: Rect
    picture: Rect  # This is the board inside the layer, or else the whole layer.


@dataclass(frozen=True, eq=False)
class Stroke:
    points: tuple[Point, ...]
    anchor: Anchor | None = None  # It is None while the stroke is being drawn.


@dataclass
class Presenter:
    ink: tuple[Stroke, ...] = ()
    unlocked: bool = False  # Clicks and keys edit the problem, and the mouse is no pen.
    tools_shown: bool = False
    panels: tuple[Panel, ...] | None = None  # It is set once a key has shown or hidden a panel.

    def start_slide(self) -> None:
        self.ink, self.unlocked, self.tools_shown, self.panels = (), False, False, None

    def panels_from(self, chosen: tuple[Panel, ...]) -> tuple[Panel, ...]:
        """Return the panels to project. Of the usual four there is room for only two."""
        return self.panels or (chosen[:2] if chosen == USUAL_PANELS else chosen)
