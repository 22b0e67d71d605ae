"""The stroke that a presenter is drawing."""

from explorer.controls.ink import extended, grounded
from explorer.controls.screen import Screen
from explorer.session.presenter import Stroke
from explorer.shapes import Point


class Pen:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._view = screen, screen.session.view
        self._stroke: Stroke | None = None

    @property
    def down(self) -> bool:
        return self._stroke is not None

    def draw(self, start: Point, to: Point) -> None:
        if self._stroke is None:
            self._stroke, presenter = Stroke((start,)), self._view.presenter
            self._view.presenter = presenter._replace(ink=(*presenter.ink, self._stroke))
        self._become(extended(self._stroke, to))

    def lift(self) -> None:
        if self._stroke:
            self._become(grounded(self._stroke, self._screen.shapes, self._screen.picture.bounds))
        self._stroke = None

    def _become(self, stroke: Stroke) -> None:
        """A stroke that a key has wiped in the meantime stays wiped."""
        presenter = self._view.presenter
        ink = tuple(stroke if old is self._stroke else old for old in presenter.ink)
        self._view.presenter, self._stroke = presenter._replace(ink=ink), stroke
