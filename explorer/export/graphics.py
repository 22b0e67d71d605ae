"""What only a front end can do for a picture: measure its text, and turn its shapes into pixels."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from explorer.shapes import Layer, Rect, Shape
from explorer.views.text.style import Measure

Pixels = tuple[int, int]  # a width and a height


class Painter(Protocol):
    """Paints in one theme and language, at one number of pixels a point."""

    def rgb(self, shapes: Sequence[Shape], size: Pixels) -> bytes:
        """Return the picture row by row, with three bytes for each pixel."""

    def png(self, shapes: Sequence[Shape], size: Pixels) -> bytes:
        """Return the picture as a PNG file."""

    def prepare(self, layer: Layer) -> Iterator[None]:
        """Do ahead of time, in small slices, whatever makes the layer quick to paint."""

    def make_thumbnail(self, place: Layer, layers: Sequence[Layer], whole: Rect) -> Iterator[None]:
        """Shrink the layers, which fill `whole`, to a picture that is painted in `place`."""

    def has_thumbnail(self, place: Layer) -> bool: ...

    def forget_thumbnails(self) -> None: ...


class Graphics(NamedTuple):
    measurer: Callable[[float], Measure]  # at so many pixels a point
    painter: Callable[[str, str, float], Painter]  # for a theme, a language and a scale
