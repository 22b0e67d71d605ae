"""A session as shapes and as pixels, at whatever size is asked for. It needs no window."""

import pygame

from explorer.controls.screen import Screen
from explorer.session.overview import Overview
from explorer.session.session import Session
from explorer.views.screen import Canvas
from explorer.window import fonts
from explorer.window.pacing import Pacer
from explorer.window.painter import Painter
from explorer.window.thumbnails import Thumbnails


class Display(Screen):
    def __init__(self, session: Session, size: tuple[int, int], density: float = 1) -> None:
        super().__init__(
            session, lambda frame, seconds: self.canvas.draw(frame, seconds, self.pacer)
        )
        self.pacer = Pacer(lambda layer: self.painter.prepare(layer))
        self.canvas = Canvas(size, fonts.measurer, density)
        self._painter: tuple[tuple[str, str, float], Painter] | None = None
        self._thumbnails: Thumbnails | None = None

    def refresh(self, seconds: float = 0) -> bool:
        """It also says so while the overview's thumbnails are still being filled in."""
        moving, overview = super().refresh(seconds), self.session.dialog
        if not isinstance(overview, Overview):
            return moving
        thumbnails, painter = self._thumbnails, self.painter
        if not thumbnails or (thumbnails.overview, thumbnails.painter) != (overview, painter):
            self._thumbnails = Thumbnails(overview, self.session.settings, painter)
            return True  # the grid is seen first
        return thumbnails.fill(self.shapes)

    @property
    def painter(self) -> Painter:
        settings = self.session.settings
        look = settings.theme, settings.language, self.picture.zoom * self.canvas.density
        if self._painter is None or self._painter[0] != look:
            self._painter = look, Painter(*look)
        return self._painter[1]

    def pixels(self) -> pygame.Surface:
        canvas = self.canvas
        surface = pygame.Surface([round(side * canvas.density) for side in canvas.size], 0, 32)
        self.painter.paint(surface, self.shapes)
        return surface
