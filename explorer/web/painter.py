"""The browser's painter. It hands shapes over to worker/painter.js, which has the canvas."""

import struct
import zlib
from collections.abc import Iterator, Sequence

from explorer.export.graphics import Pixels
from explorer.export.svg import icons, palette
from explorer.shapes import Layer, Rect, Shape
from explorer.web.bridge import Bridge, as_json
from explorer.web.fonts import Fonts
from explorer.web.handover import Handover

_MOST_THUMBNAILS = 60


class CanvasPainter:
    def __init__(
        self, bridge: Bridge, fonts: Fonts, theme: str, language: str, scale: float
    ) -> None:
        self._bridge, self._fonts = bridge, fonts
        self._theme, self._language, self._scale = theme, language, scale
        look = {"scale": scale, "colours": palette(theme), "icons": icons()}
        self._brush = bridge.painter(as_json(look))
        self._handover: Handover | None = None
        self._thumbnails: dict[str, Pixels] = {}  # the size of each, by its layer's name

    def show(self, shapes: Sequence[Shape], size: Pixels, intact: bool) -> None:
        """Put the shapes on the screen. If that is intact, only what has changed is painted."""
        self._brush.show(self._hand_over(shapes, size), intact)

    def rgb(self, shapes: Sequence[Shape], size: Pixels) -> bytes:
        pixels = bytearray(self._brush.pixels(self._hand_over(shapes, size)).to_bytes())
        del pixels[3::4]
        return bytes(pixels)

    def png(self, shapes: Sequence[Shape], size: Pixels) -> bytes:
        return png_file(self.rgb(shapes, size), size)

    def prepare(self, layer: Layer) -> Iterator[None]:
        """Do nothing, since a canvas paints shapes as they are, with no sprites to make."""
        return iter(())

    def make_thumbnail(self, place: Layer, layers: Sequence[Layer], whole: Rect) -> Iterator[None]:
        """Paint the layers at twice the size of their place, and then smooth them down."""
        width, height = self._size_of(place)
        scale = 2 * min(width / whole.w, height / whole.h)
        painter = CanvasPainter(self._bridge, self._fonts, self._theme, self._language, scale)
        shift = width / scale - whole.centre[0], height / scale - whole.centre[1]
        page = Layer(
            "slide", Rect(0, 0, 2 * width / scale, 2 * height / scale), None, layers, shift
        )
        handover = painter._hand_over([page], (2 * width, 2 * height))
        yield
        self._forget_thumbnail(place.name)
        self._brush.keepThumbnail(place.name, painter._brush, handover)
        self._thumbnails[place.name] = width, height
        if len(self._thumbnails) > _MOST_THUMBNAILS:
            self._forget_thumbnail(next(iter(self._thumbnails)))

    def has_thumbnail(self, place: Layer) -> bool:
        size = self._thumbnails.get(place.name)
        return size is not None and size == self._size_of(place)

    def forget_thumbnails(self) -> None:
        for name in [*self._thumbnails]:
            self._forget_thumbnail(name)

    def _forget_thumbnail(self, name: str) -> None:
        self._thumbnails.pop(name, None)
        self._brush.forgetThumbnail(name)
        if self._handover:  # A layer around its place would still show the old one.
            self._handover.forget_layers()

    def _size_of(self, place: Layer) -> Pixels:
        x, y, w, h = (side * self._scale for side in place.rect)
        return max(round(x + w) - round(x), 1), max(round(y + h) - round(y), 1)

    def _hand_over(self, shapes: Sequence[Shape], size: Pixels) -> str:
        handover, ruler = self._handover, self._fonts.ruler
        if not handover or handover.is_full or handover.ruler is not ruler:
            handover = Handover(self._language, self._scale, ruler, self.has_thumbnail)
        self._handover = handover
        return handover.of(shapes, size)


def png_file(rgb: bytes, size: Pixels) -> bytes:
    """Encode a picture as PNG. The browser's own encoder cannot be waited for."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    stride = 3 * size[0]
    rows = b"".join(b"\0" + rgb[start : start + stride] for start in range(0, len(rgb), stride))
    header = struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0)  # eight bits each of red, green and blue
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))
