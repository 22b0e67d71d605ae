"""A session as the shapes of one screen, with the painter for them."""

from explorer.app.pacing import Pacer
from explorer.app.thumbnails import Thumbnails
from explorer.controls.screen import Screen
from explorer.export.graphics import Graphics, Painter
from explorer.session.overview import Overview
from explorer.session.session import Session
from explorer.views.screen import Canvas


class Display(Screen):
    def __init__(self, session: Session, graphics: Graphics, size: tuple[int, int]) -> None:
        super().__init__(
            session, lambda frame, seconds: self.canvas.draw(frame, seconds, self.pacer)
        )
        self.pacer = Pacer(lambda layer: self.painter.prepare(layer))
        self.canvas, self._graphics = Canvas(size, graphics.measurer), graphics
        self._painter: tuple[tuple[str, str, float], Painter] | None = None
        self._thumbnails: Thumbnails | None = None

    def refresh(self, seconds: float = 0) -> bool:
        """Make the shapes anew, and say whether the camera or the thumbnails need more frames."""
        moving, overview = super().refresh(seconds), self.session.dialog
        if not isinstance(overview, Overview):
            return moving
        thumbnails, painter = self._thumbnails, self.painter
        if not thumbnails or (thumbnails.overview, thumbnails.painter) != (overview, painter):
            settings, measurer = self.session.settings, self._graphics.measurer
            self._thumbnails = Thumbnails(overview, settings, painter, measurer)
            return True  # The empty grid is shown first.
        return thumbnails.fill(self.shapes)

    @property
    def painter(self) -> Painter:
        settings = self.session.settings
        look = settings.theme, settings.language, self.picture.zoom * self.canvas.density
        if self._painter is None or self._painter[0] != look:
            self._painter = look, self._graphics.painter(*look)
        return self._painter[1]
