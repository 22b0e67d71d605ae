"""The pen adds to the stroke that a presenter is drawing."""

from explorer.controls.ink import anchored, extended
from explorer.controls.screen import Screen
from explorer.session.present.presenter import Stroke
from explorer.shapes import Point


class Pen:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._stroke: Stroke | None = None

    @property
    def down(self) -> bool:
        return self._stroke is not None

    def draw(self, start: Point, to: Point) -> None:
        if not (presenter := self._screen.session.presenter):
            return
        if self._stroke is None:
            self._stroke = Stroke((start,))
            presenter.ink += (self._stroke,)
        self._replace(extended(self._stroke, to))

    def lift(self) -> None:
        if self._stroke:
            self._replace(anchored(self._stroke, self._screen.shapes, self._screen.picture.bounds))
        self._stroke = None

    def _replace(self, stroke: Stroke) -> None:
        """Replace the stroke that is being drawn, unless a key has wiped it meanwhile."""
        if presenter := self._screen.session.presenter:
            presenter.ink = tuple(stroke if old is self._stroke else old for old in presenter.ink)
        self._stroke = stroke
