"""The mouse: clicks, drags and the wheel become commands."""

from collections.abc import Callable
from math import dist
from time import monotonic

import pygame

from explorer.controls.actions import run
from explorer.session.dialogs import FilePicker, Menu
from explorer.shapes import Point, Rect, Spot
from explorer.views.lesson import first_line, text_area, typeset
from explorer.views.links.viewport import pan_by, zoom_at
from explorer.views.spots import spot_at
from explorer.window.controls import activate, press_cell
from explorer.window.display import Display

TIP_DELAY, REPEAT_DELAY, REPEAT_INTERVAL = 0.5, 0.45, 0.09  # seconds
_REPEATING = ("setting", "step", "zoom")
_DRAG_DISTANCE = 4


class Mouse:
    def __init__(self, display: Display) -> None:
        self.display, self.session, self.view = display, display.session, display.session.view
        self._drag: Callable[[Point, Point], None] | None = None
        self._click: Callable[[], None] | None = None  # happens on release, unless it was a drag
        self._pressed_at: Point = (0, 0)
        self._held: Spot | None = None
        self._repeat_time = self._rest_time = 0.0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move(self.display.point(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(self.display.point(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if self._click:
                self._click()
            self.let_go()
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(event.precise_x, event.precise_y)
        elif event.type == pygame.WINDOWLEAVE:
            self.view.pointer = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()

    def let_go(self) -> None:
        self._drag = self._click = self._held = None

    def hover(self) -> bool:
        """Find what is under the pointer now, and say whether that changes the picture."""
        view, now = self.view, monotonic()
        if self._held and self._held.command and now > self._repeat_time:
            self._repeat_time = now + REPEAT_INTERVAL
            run(self.session, self._held.command)
            return True
        if not self.display.is_current:
            return True
        spot = spot_at(self.display.shapes, view.pointer) if view.pointer else None
        if spot != view.pointed:
            self._rest_time = now
        state = spot, now > self._rest_time + TIP_DELAY and not self.session.player.playing
        changed = state != (view.pointed, view.show_tip)
        view.pointed, view.show_tip = state
        return changed

    def _move(self, point: Point) -> None:
        last, self.view.pointer = self.view.pointer or point, point
        if self._held and not self._held.rect.holds(point):
            self._held = None
        if self._click and dist(point, self._pressed_at) > _DRAG_DISTANCE:
            self._click = None
        if self._drag and not self._click:
            self._drag(last, point)

    def _press(self, point: Point) -> None:
        session, view = self.session, self.view
        self.let_go()
        view.pointer = self._pressed_at = point
        self._rest_time = monotonic() + 60  # no tooltip for what has just been used
        self.display.compose()  # earlier events of this frame may have changed what is here
        spot, links = spot_at(self.display.shapes, point), self.display.links_area
        view.focus = None
        if spot and spot.command == ("scrub",):
            self._scrub(spot.rect.inset(9, 0), point)
        elif spot and spot.command:
            activate(session, spot.command)
            if spot.command[0] in _REPEATING:
                self._held, self._repeat_time = spot, monotonic() + REPEAT_DELAY
        elif session.dialog:
            return
        elif links and links.holds(point):
            self._click = lambda: self._select(spot)
            self._drag = lambda a, b: pan_by(session, links, b[0] - a[0], b[1] - a[1])
        elif spot:
            view.cursor = None
            self._paint(spot)

    def _scrub(self, track: Rect, point: Point) -> None:
        def drag(_: Point, to: Point) -> None:
            run(self.session, ("scrub", min(max((to[0] - track.x) / track.w, 0), 1)))

        drag(point, point)
        self._drag = drag

    def _select(self, spot: Spot | None) -> None:
        if spot and self.session.activity.pick(spot):
            return
        node = spot.node if spot else None
        if node is None or node < len(self.session.activity.moment.links.column):
            self.view.selected = None if node == self.view.selected else node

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
            crossed = (spot_at(self.display.shapes, point) for point in along)
            cells = tuple({spot.cell: None for spot in crossed if spot and spot.cell is not None})
            run(session, ("drag", start, cells, session.puzzle == before))
            painted = session.puzzle

        if start is not None:
            self._drag = drag

    def _wheel(self, across: float, down: float) -> None:
        session, point, display = self.session, self.view.pointer or (0, 0), self.display
        dialog, links, lesson = session.dialog, display.links_area, display.layout.lesson
        lines = -round(down) or (down < 0) - (down > 0)
        menu = dialog.listing if isinstance(dialog, FilePicker) else dialog
        modifiers = pygame.key.get_mods()
        if isinstance(menu, Menu):
            menu.first, menu.current = menu.first + 3 * lines, None
        elif dialog:
            return
        elif links and links.holds(point):
            if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
                zoom_at(session, links, point, 1.18**down)
            elif modifiers & pygame.KMOD_SHIFT:
                pan_by(session, links, 60 * (down - across), 0)
            else:
                pan_by(session, links, -60 * across, 60 * down)
        elif lesson and session.course and lesson.holds(point):
            area = text_area(lesson, display.style)
            shown = first_line(session, typeset(session.course, area, display.style), area)
            self.view.text_scroll = max(0, shown + lines)
