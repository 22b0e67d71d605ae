"""Fingers tap, drag, scroll and pinch. This module turns that into what a mouse would do."""

from collections.abc import Callable
from math import dist, log
from typing import Literal

from explorer.controls.actions import run
from explorer.controls.mouse import Mouse
from explorer.controls.reach import aimed
from explorer.controls.spots import pane_at, spot_at
from explorer.session.explore.commands.looking import LookAtTree, MoveCamera
from explorer.session.explore.commands.playing import Scrub
from explorer.shapes import Pane, Point, Wheel

Phase = Literal["down", "move", "up", "cancel"]

# These are in the screen's own units.
TARGET = 44  # A finger hits a smaller button as if it were this large.
_WOBBLE = 8  # A finger that moves no further than this is still a tap.
_NOTCH = 40  # A finger scrolls a list by one notch of the wheel in this distance.

_ZOOM_A_NOTCH = 1.18


class Fingers:
    """Nothing is pressed until a finger moves or lifts, since a second may yet make it a pinch."""

    def __init__(self, mouse: Mouse) -> None:
        self._mouse, self._screen = mouse, mouse.screen
        self._down: dict[int, Point] = {}
        self._tap: Point | None = None  # One finger came down here, and has not left the place.
        self._drag: Callable[[Point], None] | None = None
        self._scrolled_to = 0.0

    def touch(self, phase: Phase, finger: int, position: Point) -> None:
        if phase == "down":
            self._land(finger, position)
        elif finger in self._down and phase == "move":
            self._move(finger, position)
        elif self._down.pop(finger, None):
            self._lift(phase == "up")

    def _land(self, finger: int, position: Point) -> None:
        self._stop()
        self._down[finger] = position
        if len(self._down) == 1:
            self._tap = position
            self._mouse.move(self._aim(position))  # While it rests, a finger hovers.

    def _move(self, finger: int, position: Point) -> None:
        before, self._down[finger] = self._down[finger], position
        if len(self._down) == 2:
            [other] = (place for name, place in self._down.items() if name != finger)
            self._pinch(other, before, position)
        elif self._tap and dist(position, self._tap) > _WOBBLE:
            self._drag, self._tap = self._begin_drag(self._tap), None
        if self._drag:
            self._drag(position)

    def _lift(self, meant: bool) -> None:
        state = self._mouse.input
        read_tip = state.show_tip and state.pointed and state.pointed.tip
        if meant and self._tap and not read_tip:
            self._mouse.press(self._aim(self._tap))
        if meant:
            self._mouse.release()
        self._stop()

    def _stop(self) -> None:
        self._tap = self._drag = None
        self._mouse.let_go()
        self._mouse.leave()

    def _begin_drag(self, start: Point) -> Callable[[Point], None] | None:
        """Return what the finger does from now on. Sliding off a button does not press it."""
        aim, pane = self._aim(start), self._pane_at(start)
        spot = spot_at(self._screen.shapes, self._mouse.point(aim))
        if spot and isinstance(spot.command, Scrub):
            start = aim
        elif self._mouse.session.locked and not self._mouse.session.dialog:
            pass  # A presenter's finger is a pen.
        elif pane and not pane.mover.dragged(0, 0):
            self._scrolled_to = start[1]
            return self._scroll
        elif (under := spot_at(self._screen.shapes, self._mouse.point(start))) and under.command:
            return None
        self._mouse.press(start)
        return self._mouse.move

    def _scroll(self, position: Point) -> None:
        self._mouse.wheel(0, (position[1] - self._scrolled_to) / _NOTCH)
        self._scrolled_to = position[1]

    def _pinch(self, still: Point, before: Point, after: Point) -> None:
        """Zoom and pan, so that what lies between the two fingers stays between them."""
        if not (dist(still, before) and dist(still, after)):
            return
        zoom, session = self._screen.picture.zoom, self._mouse.session
        notches = log(dist(still, after) / dist(still, before), _ZOOM_A_NOTCH)
        middle = (still[0] + before[0]) / 2, (still[1] + before[1]) / 2
        if not session.dialog and (pane := self._pane_at(middle)):
            zooming = pane.mover.wheeled(Wheel(self._mouse.point(middle), 0, notches, zooming=True))
            if isinstance(zooming, MoveCamera | LookAtTree):  # Other panes would scroll instead.
                run(session, zooming)
        if not session.dialog and (pane := self._pane_at(middle)):
            dx, dy = ((after[axis] - before[axis]) / 2 / zoom for axis in (0, 1))
            if panning := pane.mover.dragged(dx, dy):
                run(session, panning)

    def _pane_at(self, position: Point) -> Pane | None:
        self._screen.refresh()  # A pane's mover holds the camera as it was last drawn.
        return pane_at(self._screen.shapes, self._mouse.point(position))

    def _aim(self, position: Point) -> Point:
        picture = self._screen.picture
        x, y = aimed(picture, self._mouse.point(position), TARGET / picture.zoom)
        return x * picture.zoom, y * picture.zoom
