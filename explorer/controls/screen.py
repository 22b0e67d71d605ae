"""What is on show, as shapes: the mouse and the keyboard find their targets in it."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from explorer.controls.actions import run
from explorer.puzzles.puzzle import Puzzle
from explorer.session.explore.camera import Camera
from explorer.session.explore.commands.changing import Press
from explorer.session.frame import Frame
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.shapes import Rect, Shape, Spot


class Picture(NamedTuple):
    """A frame, drawn."""

    shapes: Sequence[Shape]
    bounds: Rect  # in points
    zoom: float  # how many of the window's own units a point takes
    camera: Camera  # where it has got to


# A frame, and the seconds for which the camera has moved since the one before.
Draw = Callable[[Frame, float], Picture]


class Screen:
    def __init__(self, session: Session, draw: Draw) -> None:
        self.session, self._draw = session, draw
        self.picture = Picture([], Rect(0, 0, 0, 0), 1, session.workspace.view.camera)
        self._drawn_for: Puzzle | None = None

    @property
    def shapes(self) -> Sequence[Shape]:
        return self.picture.shapes

    @property
    def is_current(self) -> bool:
        """The spots in the shapes stand for rows, columns and cells that are still there."""
        return self._drawn_for is self.session.puzzle

    def refresh(self, seconds: float = 0) -> bool:
        """Make the shapes anew, and say whether the camera is still moving."""
        view, self._drawn_for = self.session.workspace.view, self.session.puzzle
        self.picture = self._draw(frame_of(self.session), seconds)
        before, view.camera = view.camera, self.picture.camera
        return before != view.camera


def press_cell(session: Session, spot: Spot) -> Hashable | None:
    """Press a cell of the board, and return it if that began an edit."""
    picked = not session.unlocked and session.activity.handle(spot)
    if picked or session.locked or spot.cell is None:
        return None
    if session.puzzle.typed(spot.cell, "") is not None:  # a cell to type in takes the keyboard
        session.input.cursor = spot.cell
    run(session, Press(spot.cell))
    return spot.cell
