"""What a presenter has done to the slide on show."""

from dataclasses import dataclass
from typing import NamedTuple

from explorer.lessons.panels import USUAL_PANELS, Panel
from explorer.shapes import Point, Rect


class Ground(NamedTuple):
    """What a stroke was drawn on, so that it can follow that to another size."""

    name: str  # of a layer of the screen
    frame: Rect
    picture: Rect  # the board inside that layer, or else all of it


@dataclass(frozen=True, eq=False)
class Stroke:
    points: tuple[Point, ...]
    ground: Ground | None = None  # None while it is being drawn


@dataclass
class Presenter:
    ink: tuple[Stroke, ...] = ()
    unlocked: bool = False  # Clicks and keys edit the problem, and the mouse is no pen.
    tools_shown: bool = False
    panels: tuple[Panel, ...] | None = None  # once one has been shown or hidden by its key

    def start_slide(self) -> None:
        self.ink, self.unlocked, self.tools_shown, self.panels = (), False, False, None

    def panels_from(self, chosen: tuple[Panel, ...]) -> tuple[Panel, ...]:
        """Return the panels to project. Of the usual four there is room for only two."""
        return self.panels or (chosen[:2] if chosen == USUAL_PANELS else chosen)
