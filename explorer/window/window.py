"""The desktop's front end is a pygame window that hosts the app."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from time import sleep

import pygame

from explorer import clock
from explorer.app.display import Display
from explorer.app.loop import App, Event
from explorer.errors import InputError
from explorer.export.svg import palette
from explorer.session.session import Session
from explorer.shapes import Icon, Layer, Rect
from explorer.window import clipboard
from explorer.window.desktop import place
from explorer.window.events import NO_EVENT, Input
from explorer.window.layouts import needs_text
from explorer.window.painter import GRAPHICS, SurfacePainter
from explorer.window.resources import serve_from_memory
from explorer.window.sdl import flip_areas, usable_area
from explorer.window.stamps import Vector, rasterise
from explorer.words import phrase

_LAST_WRITES = 10  # After so many seconds, stop waiting for a lost network drive.


def start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise InputError(phrase("window.wrong_pygame"))
    serve_from_memory()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(phrase("window.no_display")) from error
    # Without a screen SDL falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise InputError(phrase("window.no_display"))
    if driver == "x11":  # X takes pixels as they are, and a detour through OpenGL can cost 40 ms.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    graphics = GRAPHICS
    copy, paste = staticmethod(clipboard.copy), staticmethod(clipboard.paste)

    def __init__(self, session: Session, size: tuple[int, int] | None = None) -> None:
        # An X server may have no window manager, so a size that was asked for gets all the room.
        titled = size is None or pygame.display.get_driver() != "x11"
        position, size, least = place(usable_area(), size, titled)
        self.window = pygame.Window(
            "DLX Explorer", size, position, resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = least
        icon = Vector(Icon(Rect(0, 0, 128, 128), "monster", "path"), 128, 128)
        self.window.set_icon(rasterise(icon, palette("light")))
        pygame.key.set_repeat(350, 40)
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)

        self.app = App(session, self)
        self._input = Input(self.app.mouse, self.app.keyboard)
        self._full_screen = self._typing = self._awake = False
        self._painted: tuple[pygame.Surface, tuple[int, int]] | None = None  # None repaints all.

    def run(self) -> None:
        last = clock.now()
        try:
            while self.app.running:
                started = clock.now()
                self.turn(min(started - last, 0.1))  # Dragging a window can stall the loop.
                last = started
                sleep(self.app.pause_after(started))
        finally:
            self.close()

    def turn(self, seconds: float) -> None:
        self.app.turn(seconds, self._events())
        self._follow_session()

    def close(self) -> None:
        deadline = clock.now() + _LAST_WRITES
        while not self.app.wind_down() and clock.now() < deadline:
            sleep(0.01)
        self.window.destroy()

    def screen(self) -> tuple[tuple[int, int], float]:
        size = self.window.size
        return size, self.window.get_surface().get_width() / max(size[0], 1)

    def show(self, display: Display) -> None:
        surface, painter = self.window.get_surface(), display.painter
        assert isinstance(painter, SurfacePainter)
        changed = painter.repaint(surface, display.shapes, self._painted == (surface, surface.size))
        self._painted = surface, surface.size
        flip_areas(self.window, changed)
        for shape in display.shapes if self.app.keyboard.in_field else ():
            if isinstance(shape, Layer) and shape.name == "field":
                zoom = display.picture.zoom
                pygame.key.set_text_input_rect([round(side * zoom) for side in shape.rect])

    def _events(self) -> Iterator[Event]:
        events = pygame.event.get()
        # One click on the window's cross comes as two events, and has to count once.
        closing = [event for event in events if event.type in (pygame.QUIT, pygame.WINDOWCLOSE)]
        for event, following in pairwise([*events, NO_EVENT]):
            if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self._painted = None
            if event.type == pygame.DROPFILE:
                yield partial(self.app.drop, Path(event.file))
            elif event.type == pygame.DROPTEXT:
                yield partial(self.app.drop, event.text)
            else:
                yield partial(self._input.handle, event, following)
        if closing:
            yield self.app.quit

    def _follow_session(self) -> None:
        """Set the window, the screen saver, the pointer and text input as the session needs."""
        session = self.app.session
        if bool(session.presenter) != self._full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        if (self._full_screen or session.workspace.player.playing) != self._awake:
            self._awake = not self._awake
            pygame.display.set_allow_screensaver(not self._awake)
        has_own_pointer = session.locked and not session.dialog
        if pygame.mouse.get_visible() == has_own_pointer:
            pygame.mouse.set_visible(not has_own_pointer)
        # An input method would swallow the letter keys, so text is asked for only when needed.
        if (self.app.keyboard.in_field or needs_text()) != self._typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()
