"""A session as shapes and as pixels, at whatever size is asked for. It needs no window."""

import pygame

from explorer.puzzles.puzzle import Puzzle
from explorer.session.session import Session
from explorer.shapes import Point, Rect, Shape
from explorer.views.layout import Layout, alone, arrange, magnification
from explorer.views.links.panel import links_area
from explorer.views.links.viewport import steer
from explorer.views.screen import compose
from explorer.views.style import Style
from explorer.window.painter import Painter


class Display:
    painter: Painter
    style: Style
    layout: Layout

    def __init__(self, session: Session, size: tuple[int, int], panel: str | None = None) -> None:
        self.session, self.panel = session, panel
        self.shapes: list[Shape] = []
        self._composed_for: Puzzle | None = None
        self._look: tuple[str, str, float] | None = None
        self.resize(size)

    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        """`size` is in the window's own units, of which each has `density` pixels."""
        self.size, self.density = size, density
        session, settings = self.session, self.session.settings
        self.zoom, reading = magnification(session, *size)
        if self.panel:
            self.zoom = max(1, min(size[0] / 700, size[1] / 560))
        look = settings.theme, settings.language, self.zoom * density
        if look != self._look:
            self._look, self.painter = look, Painter(*look)
        printed = self.panel is not None
        presenting = session.view.presenting or printed
        self.style = Style(settings.language, self.painter.measure, reading, presenting, printed)
        screen = Rect(0, 0, size[0] / self.zoom, size[1] / self.zoom)
        self.layout = alone(self.panel, screen) if self.panel else arrange(session, screen, reading)

    def point(self, position: tuple[float, float]) -> Point:
        return position[0] / self.zoom, position[1] / self.zoom

    @property
    def is_current(self) -> bool:
        """The spots in the shapes stand for rows, columns and cells that are still there."""
        return self._composed_for is self.session.puzzle

    @property
    def links_area(self) -> Rect | None:
        rect = self.layout.panels.get("links")
        return rect and links_area(self.session, rect)

    def compose(self, seconds: float = 0) -> bool:
        """Make the shapes anew, and say whether the camera is still moving."""
        self.resize(self.size, self.density)
        area = self.links_area
        moving = bool(area and steer(self.session, area, seconds))
        self._composed_for = self.session.puzzle
        self.shapes = compose(self.session, self.layout, self.style)
        return moving

    def picture(self) -> pygame.Surface:
        surface = pygame.Surface([round(side * self.density) for side in self.size], 0, 32)
        self.painter.paint(surface, self.shapes)
        return surface
