"""How the user is looking: the panels, the camera on the links, the pointer and the focus."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from explorer.command import Command
from explorer.dlx.textbook import Dialect
from explorer.lessons.panels import PANELS, USUAL_PANELS, Panel
from explorer.replay.moment import Moment
from explorer.session.camera import Camera
from explorer.session.memory import Memory
from explorer.session.presenter import Presenter
from explorer.session.tree_camera import TreeCamera
from explorer.shapes import Point, Spot


@dataclass
class ViewState:
    panels: tuple[Panel, ...] = USUAL_PANELS
    maximised: Panel | None = None
    presenting: bool = False
    presenter: Presenter = field(default_factory=Presenter)
    blank: bool = False
    dialect: Dialect | None = None  # a slide's, in place of the user's own
    camera: Camera = field(default_factory=Camera)
    tree_camera: TreeCamera = field(default_factory=TreeCamera)
    memory: Memory = field(default_factory=Memory, compare=False)
    selected: int | None = None  # a node of the links
    cursor: Hashable | None = None  # the cell of the board that the keyboard is on
    focus: Command | None = None  # the button that the keyboard is on
    pointer: Point | None = None
    pointed: Spot | None = None
    show_tip: bool = False
    page: int | None = None  # of the solutions; None follows the search
    text_scroll: int = 0  # lines of a slide's text
    code_scroll: int = 0
    code_scrolled_at: Moment | None = None  # at any other moment, the code follows the search

    @property
    def locked(self) -> bool:
        """No key or click may change the problem."""
        return self.presenting and not self.presenter.editing

    @property
    def editing_on_slide(self) -> bool:
        """Every click on the board is then an edit, whatever the activity."""
        return self.presenting and self.presenter.editing

    def toggle_panel(self, name: Panel) -> None:
        self.maximised = None
        before = self.visible_panels()
        after = tuple(panel for panel in PANELS if (panel in before) != (panel is name)) or before
        if self.presenting:
            self.presenter = self.presenter._replace(panels=after)
        else:
            self.panels, self.presenter = after, self.presenter._replace(panels=None)

    def toggle_maximised(self, name: Panel) -> None:
        self.maximised = None if self.maximised == name else name

    def visible_panels(self) -> tuple[Panel, ...]:
        if self.maximised:
            return (self.maximised,)
        if not self.presenting:
            return self.panels
        # Where nobody has chosen, a projector has room for only two of the usual four.
        unchosen = self.panels == USUAL_PANELS
        return self.presenter.panels or (self.panels[:2] if unchosen else self.panels)
