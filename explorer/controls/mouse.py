"""The mouse: clicks, drags and the wheel become commands. Positions are in the window's units."""

from collections.abc import Callable
from math import dist

from explorer import clock
from explorer.controls.actions import activate, run
from explorer.controls.pen import Pen
from explorer.controls.screen import Screen, press_cell
from explorer.controls.scrolling import ListScroller
from explorer.controls.spots import pane_at, spot_at
from explorer.controls.typist import Typist
from explorer.session import commands
from explorer.session.overview import Overview
from explorer.shapes import Mover, Point, Rect, Spot, Wheel

TIP_DELAY, REPEAT_DELAY, REPEAT_INTERVAL = 0.5, 0.45, 0.09  # seconds
TOOLS_LINGER = 2.5
_DRAG_DISTANCE = 4


class Mouse:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.session, self.view = screen, screen.session, screen.session.view
        self.typist = Typist(screen)
        self._drag: Callable[[Point, Point], None] | None = None
        self._click: Callable[[], None] | None = None  # happens on release, unless it was a drag
        self._pressed_at: Point = (0, 0)
        self._held: Spot | None = None
        self._repeat_time = self._rest_time = self._tools_time = 0.0
        self._pen = Pen(screen)

    def move(self, position: Point) -> None:
        point = self._point(position)
        last, self.view.pointer = self.view.pointer or point, point
        self._tools_time = clock.now() + TOOLS_LINGER
        if self._held and not self._held.rect.holds(point):
            self._held = None
        if self._click and dist(point, self._pressed_at) > _DRAG_DISTANCE:
            self._click = None
        if self._drag and not self._click:
            self._drag(last, point)

    def press(self, position: Point) -> None:
        session, view = self.session, self.view
        self.let_go()
        view.pointer = self._pressed_at = point = self._point(position)
        self._rest_time = clock.now() + 60  # no tooltip for what has just been used
        self.screen.refresh()  # earlier events of this frame may have changed what is here
        spot, pane = spot_at(self.screen.shapes, point), pane_at(self.screen.shapes, point)
        view.focus = None
        if selecting := self.typist.press_mouse(point):
            self._drag = selecting
        elif spot and isinstance(spot.command, commands.Scrub):
            self._scrub(spot.rect.inset(9, 0), point)
        elif view.locked and not session.dialog:
            self._press_slide(spot, point)
        elif (
            pane
            and not session.dialog
            and isinstance(pane.mover.dragged(0, 0), commands.LookAtTree)
        ):
            self._press_tree(pane.mover, spot, point)
        elif spot and spot.command:
            covered = session.dialog
            activate(session, spot.command)
            if covered and not session.dialog:  # the user never pointed at what lay under it
                view.pointer = view.pointed = None
            if spot.command.repeats:
                self._held, self._repeat_time = spot, clock.now() + REPEAT_DELAY
        elif session.dialog:
            return
        elif pane and pane.mover.dragged(0, 0):
            self._click = lambda: self._select(spot)
            self._drag = lambda a, b: self._pull(pane.mover, b[0] - a[0], b[1] - a[1])
        elif spot:
            view.cursor = None
            self._paint(spot)

    def release(self) -> None:
        if self._click:
            self._click()
        self.let_go()

    def wheel(self, across: float, down: float, ctrl: bool = False, shift: bool = False) -> None:
        self.screen.refresh()
        point = self.view.pointer or (0, 0)
        pane = pane_at(self.screen.shapes, point)
        uncovered = not self.session.dialog or isinstance(self.session.dialog, Overview)
        if pane and (isinstance(pane.mover, ListScroller) or uncovered):
            run(self.session, pane.mover.wheeled(Wheel(point, across, down, ctrl, shift)))

    def leave(self) -> None:
        self.view.pointer = None

    def let_go(self) -> None:
        self._drag = self._click = self._held = None
        self._pen.lift()

    def hover(self) -> bool:
        """Find what is under the pointer now, and say whether that changes the picture."""
        view, now = self.view, clock.now()
        if self._held and self._held.command and now > self._repeat_time:
            self._repeat_time = now + REPEAT_INTERVAL
            run(self.session, self._held.command)
            return True
        if not self.screen.is_current:
            return True
        pointer = None if self._pen.down else view.pointer
        spot = spot_at(self.screen.shapes, pointer) if pointer else None
        if spot != view.pointed:
            self._rest_time = now
        state = spot, now > self._rest_time + TIP_DELAY and not self.session.player.playing
        changed = state != (view.pointed, view.show_tip)
        view.pointed, view.show_tip = state
        return self._show_tools(now) or changed

    def _show_tools(self, now: float) -> bool:
        """While the mouse moves or rests on a button. Say whether they came or went."""
        view = self.view
        on_button = view.pointed and view.pointed.command and view.pointed.tip
        wanted = now < self._tools_time or (view.presenter.tools_shown and bool(on_button))
        shown, before = wanted and view.locked and not self._pen.down, view.presenter.tools_shown
        view.presenter = view.presenter._replace(tools_shown=shown)
        return shown != before

    def _point(self, position: Point) -> Point:
        zoom = self.screen.picture.zoom
        return position[0] / zoom, position[1] / zoom

    def _pull(self, mover: Mover, dx: float, dy: float) -> None:
        if command := mover.dragged(dx, dy):
            run(self.session, command)

    def _press_slide(self, spot: Spot | None, start: Point) -> None:
        """Only the release tells a click from a stroke, which may begin on anything."""

        def click() -> None:
            if spot and spot.command:
                activate(self.session, spot.command)
            elif spot:
                self._select(spot)

        self._click = click
        self._drag = lambda _, to: self._pen.draw(start, to)

    def _press_tree(self, mover: Mover, spot: Spot | None, start: Point) -> None:
        """The tree's mover knows the camera as it is now, so it is given the whole drag."""

        def click() -> None:
            if spot and spot.command:
                run(self.session, spot.command)

        self._click = click
        self._drag = lambda _, to: self._pull(mover, to[0] - start[0], to[1] - start[1])

    def _scrub(self, track: Rect, point: Point) -> None:
        def drag(_: Point, to: Point) -> None:
            run(self.session, commands.Scrub(min(max((to[0] - track.x) / track.w, 0), 1)))

        drag(point, point)
        self._drag = drag

    def _select(self, spot: Spot | None) -> None:
        if spot and self.session.activity.handle(spot):
            return
        node = spot.node if spot else None
        if node is None or node < len(self.session.activity.moment.links.column):
            self.view.selected = None if node == self.view.selected else node
            if self.view.selected is not None:  # its neighbours unfold, and slide under the pointer
                self.view.pointer = self.view.pointed = None

    def _paint(self, spot: Spot) -> None:
        """A whole stroke is one edit for undo."""
        session, before = self.session, self.session.puzzle
        start = press_cell(session, spot)
        painted = session.puzzle

        def drag(a: Point, b: Point) -> None:
            nonlocal painted
            if session.puzzle is not painted:  # a key has changed the problem under the brush
                self.let_go()
                return
            steps = int(dist(a, b) / 5) + 1  # a fast hand must not skip cells
            along = (
                (a[0] + (b[0] - a[0]) * n / steps, a[1] + (b[1] - a[1]) * n / steps)
                for n in range(1, steps + 1)
            )
            crossed = (spot_at(self.screen.shapes, point) for point in along)
            cells = tuple({spot.cell: None for spot in crossed if spot and spot.cell is not None})
            run(session, commands.Paint(start, cells, undoable=session.puzzle == before))
            painted = session.puzzle

        if start is not None:
            self._drag = drag
