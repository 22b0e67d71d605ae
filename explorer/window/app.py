"""The window and its loop."""

import gc
import os
from itertools import pairwise
from pathlib import Path
from time import sleep

import pygame

from explorer import clock
from explorer.controls.actions import run
from explorer.errors import InputError
from explorer.export.svg import palette
from explorer.session import commands
from explorer.session.autosave import Autosaver
from explorer.session.dialogs import Task
from explorer.session.session import Session
from explorer.shapes import Icon, Layer, Rect
from explorer.window import clipboard
from explorer.window.desktop import place
from explorer.window.display import Display
from explorer.window.events import NO_EVENT, Input
from explorer.window.export import export_from_window
from explorer.window.layouts import needs_text
from explorer.window.resources import serve_from_memory
from explorer.window.sdl import flip_areas, usable_area
from explorer.window.stamps import Vector, rasterise
from explorer.words import phrase

FRAME = 1 / 60  # seconds
TURN, LEAST_WORK = 0.011, 0.002  # the search gets what drawing leaves of a turn
PANELS_DONE = 0.006  # into a frame; painting them and the flip take the rest
RACING_FRAME = 1 / 40  # while the search runs flat out, the turns between are all its own
IDLE_NAP = 0.02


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
    if driver == "x11":  # X takes pixels as they are; a detour through OpenGL can cost 40 ms
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class App:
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

        self.session, self.display = session, Display(session, size)
        self.input = Input(self.display)
        self.autosaver = Autosaver(session)
        self.running = self._stale = True
        self.resting = self._full_screen = self._typing = self._starved = self._awake = False
        self._drawing_time = self._last_drawn = 0.0
        self._screen: tuple[pygame.Surface, tuple[int, int]] | None = None
        gc.disable()  # a collection walks every checkpoint and drops frames, so it waits for a rest

    def run(self) -> None:
        last, naps = clock.now(), 0
        try:
            while self.running:
                started = clock.now()
                self.turn(min(started - last, 0.1))  # dragging a window can stall the loop
                last, naps = started, naps + 1 if self.resting else 0
                if naps == 50:
                    gc.collect()
                sleep(self.pause_after(started))
        finally:
            self.close()

    def turn(self, seconds: float) -> None:
        """A frame. Running out of memory ends the search; the window, only if that is no help."""
        try:
            self.frame(seconds)
            self._starved = False
        except MemoryError:
            if self._starved:
                raise
            self._starved = self._stale = True
        if self._starved:  # out here, the error no longer holds on to what the frame had made
            self.session.give_up_search()

    def pause_after(self, started: float) -> float:
        period = 0 if self._hurrying else IDLE_NAP if self.resting else FRAME
        return max(0, started + period - clock.now())

    @property
    def _hurrying(self) -> bool:
        return self.session.activity.busy or isinstance(self.session.dialog, Task)

    def close(self) -> None:
        gc.enable()
        self.session.close_dialog()
        self.session.document.solver.cancel()
        self.autosaver.close()
        self.window.destroy()

    def frame(self, seconds: float) -> None:
        """Take input, let time pass, and draw if anything has changed."""
        session, started = self.session, clock.now()
        events = pygame.event.get()
        for event, following in pairwise([*events, NO_EVENT]):
            self._handle(event, following)
            self._serve_requests()  # so that a paste lands before the next key
        self._serve_requests()
        self._follow_session()
        due = bool(events) or started > self._last_drawn + RACING_FRAME or not self._hurrying
        budget = max(LEAST_WORK, TURN - self._drawing_time) if due else TURN
        active = session.advance(seconds, started + budget)
        self._stale |= self.input.mouse.hover() or active
        self.resting = not self._stale
        if self._stale and due:
            self._last_drawn = clock.now()
            unfinished = self._draw(seconds, None if events else started + PANELS_DONE)
            self._stale = unfinished or active  # one more frame shows how the work ended
            self._drawing_time += (clock.now() - self._last_drawn - self._drawing_time) * 0.3
        self.autosaver.poll()  # last, so that its thread works while this one sleeps

    def _handle(self, event: pygame.Event, following: pygame.Event) -> None:
        self._stale = True
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = not self.session.lesson_sync.may_quit()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._screen = None
        elif event.type == pygame.DROPFILE:
            self.session.close_dialog()
            run(self.session, commands.OpenFile(Path(event.file)))
        elif event.type == pygame.DROPTEXT:
            self.session.close_dialog()
            run(self.session, commands.OpenText(event.text))
        else:
            self.input.handle(event, following)

    def _serve_requests(self) -> None:
        session = self.session
        while session.requests:
            match session.requests.pop(0):
                case commands.Quit():
                    self.running = not session.lesson_sync.may_quit()
                case commands.CopyText(text):
                    copied = clipboard.copy(text)
                    session.tell(phrase("files.copied") if copied else phrase("files.not_copied"))
                case commands.Paste():
                    if pasted := clipboard.paste():
                        run(session, commands.Pasted(pasted))
                    else:
                        session.tell(phrase("files.not_pasted"))
                case commands.WriteExport(wanted):
                    title = phrase("files.exporting", name=wanted.path.name)
                    size, density = self.display.canvas.size, self.display.canvas.density
                    session.dialog = Task(title, export_from_window(session, wanted, size, density))

    def _follow_session(self) -> None:
        session = self.session
        if session.view.presenting != self._full_screen:
            self._full_screen = session.view.presenting
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        if (session.view.presenting or session.player.playing) != self._awake:
            self._awake = not self._awake
            pygame.display.set_allow_screensaver(not self._awake)
        has_own_pointer = session.view.locked and not session.dialog
        if pygame.mouse.get_visible() == has_own_pointer:
            pygame.mouse.set_visible(not has_own_pointer)
        # An input method would swallow the letter keys, so text is asked for only when needed.
        if (self.input.keyboard.in_field or needs_text()) != self._typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _draw(self, seconds: float, deadline: float | None) -> bool:
        """Say whether the camera is still moving, or a panel still has to catch up."""
        surface, display = self.window.get_surface(), self.display
        density = surface.get_width() / max(self.window.size[0], 1)
        display.canvas = display.canvas._replace(size=self.window.size, density=density)
        intact = self._screen == (surface, surface.size)
        display.pacer.deadline = deadline if intact else None
        moving = display.refresh(seconds)
        display.pacer.deadline = None
        changed = display.painter.repaint(surface, display.shapes, intact)
        self._screen = surface, surface.size
        flip_areas(self.window, changed)
        if self.input.keyboard.in_field:
            fields = (s.rect for s in display.shapes if isinstance(s, Layer) and s.name == "field")
            for rect in fields:
                pygame.key.set_text_input_rect(
                    [round(side * display.picture.zoom) for side in rect]
                )
        return moving or display.pacer.behind
