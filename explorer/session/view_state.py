"""How the user is looking: the panels, the camera on the links, the pointer and the focus."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from explorer.lessons.slides import PANELS
from explorer.session.activities.activity import Command
from explorer.shapes import Point, Spot

LEAST_ZOOM, MOST_ZOOM = 0.001, 2.2
DETAIL_ZOOM = 0.6  # below this the links are an overview, without arrows


@dataclass
class Camera:
    """`x` and `y` are how many columns and rows have scrolled out at the left and the top."""

    x: float = 0
    y: float = 0
    zoom: float | None = None  # None until the first frame
    chosen_zoom: float | None = None  # None leaves it to the view
    following: bool = True

    def take_over(self) -> None:
        """The user has moved the camera, so it stays where it is put."""
        self.following, self.chosen_zoom = False, self.chosen_zoom or self.zoom

    def zoom_by(self, factor: float) -> None:
        zoom = (self.zoom or 1) * factor
        self.zoom = self.chosen_zoom = min(max(zoom, LEAST_ZOOM), MOST_ZOOM)


@dataclass
class ViewState:
    panels: tuple[str, ...] = PANELS
    maximised: str | None = None
    presenting: bool = False
    blank: bool = False
    camera: Camera = field(default_factory=Camera)
    selected: int | None = None  # a node of the links
    cursor: Hashable | None = None  # the cell of the board that the keyboard is on
    focus: Command | None = None  # the button that the keyboard is on
    pointer: Point | None = None
    pointed: Spot | None = None
    show_tip: bool = False
    page: int | None = None  # of the solutions; None follows the search
    text_scroll: int = 0  # lines of a slide's text

    def toggle_panel(self, name: str) -> None:
        shown = {*self.panels} ^ {name}
        self.panels = tuple(panel for panel in PANELS if panel in shown) or self.panels
        self.maximised = None

    def toggle_maximised(self, name: str) -> None:
        self.maximised = None if self.maximised == name else name

    def visible_panels(self) -> tuple[str, ...]:
        if self.maximised:
            return (self.maximised,)
        return self.panels[:2] if self.presenting else self.panels
