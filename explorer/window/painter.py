"""The painter puts shapes on a surface. Those of the last frame are cached, and cost little."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

import pygame

from explorer.export.graphics import Graphics, Pixels
from explorer.export.svg import palette
from explorer.shapes import Bitmap, Box, Layer, Pane, Rect, Shape, Spot
from explorer.window import fonts
from explorer.window.cache import Cache
from explorer.window.layers import Group, Piece
from explorer.window.stamps import Stamper, bytes_of

_UNSEEN = frozenset({Spot, Pane})
_MOST_THUMBNAILS = 60


class SurfacePainter:
    """A painter works in one theme and language, and at one number of pixels a point."""

    def __init__(self, theme: str, language: str, scale: float) -> None:
        self.scale, self._look = scale, (theme, language)
        self._thumbnails: dict[str, pygame.Surface] = {}  # Each replaces the layer of its name.
        self._stamper = Stamper(palette(theme), language, scale)
        self._pieces = Cache[Shape, Piece](self._piece, _weigh, 30_000_000)
        self._layers: dict[str, tuple[Layer, Piece | Group]] = {}
        self._on_screen: Group | None = None

    def paint(self, surface: pygame.Surface, shapes: Sequence[Shape]) -> None:
        whole = surface.get_rect()
        Group("", whole, (0, 0), self._parts(shapes)).paint(surface, whole)

    def surface(self, shapes: Sequence[Shape], size: Pixels) -> pygame.Surface:
        self.paint(surface := pygame.Surface(size, 0, 32), shapes)
        return surface

    def rgb(self, shapes: Sequence[Shape], size: Pixels) -> bytes:
        return pygame.image.tobytes(self.surface(shapes, size), "RGB")

    def png(self, shapes: Sequence[Shape], size: Pixels) -> bytes:
        pygame.image.save(self.surface(shapes, size), encoded := BytesIO(), "picture.png")
        return encoded.getvalue()

    def make_thumbnail(self, place: Layer, layers: Sequence[Layer], whole: Rect) -> Iterator[None]:
        """Paint the layers at twice the size of their place, and then smooth them down."""
        room = self.pixels(place.rect)
        scale = 2 * min(room.w / whole.w, room.h / whole.h)
        painter = SurfacePainter(*self._look, scale)
        for layer in layers:
            yield from painter.prepare(layer)
        shift = room.w / scale - whole.centre[0], room.h / scale - whole.centre[1]
        page = Rect(0, 0, 2 * room.w / scale, 2 * room.h / scale)
        shapes = Box(page, "page"), Layer("slide", page, None, layers, shift)
        large = painter.surface(shapes, (2 * room.w, 2 * room.h))
        self._thumbnails.pop(place.name, None)
        self._thumbnails[place.name] = pygame.transform.smoothscale(large, room.size)
        if len(self._thumbnails) > _MOST_THUMBNAILS:
            del self._thumbnails[next(iter(self._thumbnails))]

    def has_thumbnail(self, place: Layer) -> bool:
        thumbnail = self._thumbnails.get(place.name)
        return thumbnail is not None and thumbnail.size == self.pixels(place.rect).size

    def forget_thumbnails(self) -> None:
        self._thumbnails.clear()

    def prepare(self, layer: Layer) -> Iterator[None]:
        """Make a layer's sprites, and then the layer itself. Yield after each that is new."""
        last, _ = self._layers.get(layer.name, (None, None))
        if last is layer:
            return
        pieces = self._pieces
        for shape in layer.shapes:
            if type(shape) is Layer:
                yield from self.prepare(shape)
            elif type(shape) not in _UNSEEN and shape not in pieces:
                pieces[shape]
                yield
        self._layer(layer)
        yield

    def repaint(
        self, screen: pygame.Surface, shapes: Sequence[Shape], intact: bool
    ) -> list[pygame.Rect]:
        """Paint the shapes and return the changed areas. On an intact screen, paint only those."""
        old, new = self._on_screen, Group("", screen.get_rect(), (0, 0), self._parts(shapes))
        areas = new.changes_since(old) if old and intact else [new.area]
        for area in areas:
            new.paint(screen, area)
        self._on_screen = new
        return areas

    def _parts(self, shapes: Sequence[Shape]) -> list[Piece | Group]:
        pieces = self._pieces
        return [
            self._layer(shape) if type(shape) is Layer else pieces[shape]
            for shape in shapes
            if type(shape) not in _UNSEEN
        ]

    def _piece(self, shape: Any) -> Piece:
        if isinstance(shape, Bitmap):
            return _picture(self._bitmap(shape), self.pixels(shape.rect))
        stamps = self._stamper.stamps(shape)
        first, *others = (pygame.Rect(place) for _, *place in stamps)
        fills = (pygame.Rect(place) for source, *place in stamps if type(source) is pygame.Color)
        solid = next((rect for rect in fills if min(rect.size) > 100), None)
        return Piece(first.unionall(others), stamps, solid)

    def _layer(self, layer: Layer) -> Piece | Group:
        if self.has_thumbnail(layer):
            self._layers.pop(layer.name, None)
            return _picture(self._thumbnails[layer.name], self.pixels(layer.rect))
        last, part = self._layers.get(layer.name, (None, None))
        if part is None or (last is not layer and last != layer):
            area, (x, y) = self.pixels(layer.rect), layer.origin
            shift = round(x * self.scale), round(y * self.scale)
            part = Group(layer.name, area, shift, self._parts(layer.shapes))
            if layer.background:
                pixels = pygame.Surface(area.size, 0, 32)
                pixels.fill(self._stamper.colours[layer.background])
                part.paint(pixels, pixels.get_rect(), -area.x, -area.y)
                part = _picture(pixels, area)
        self._layers[layer.name] = layer, part
        return part

    def _bitmap(self, bitmap: Bitmap) -> pygame.Surface:
        size = bitmap.columns, len(bitmap.cells) // bitmap.columns
        cells = pygame.image.frombytes(bitmap.cells, size, "P")
        cells.set_palette([self._stamper.colours[name] for name in bitmap.colours])
        cells.set_colorkey(0 if bitmap.see_through else None)
        return pygame.transform.scale(cells, self.pixels(bitmap.rect).size)

    def pixels(self, rect: Rect) -> pygame.Rect:
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        w, h = round(rect.right * self.scale) - x, round(rect.bottom * self.scale) - y
        return pygame.Rect(x, y, max(w, 0), max(h, 0))


GRAPHICS = Graphics(fonts.measurer, SurfacePainter)


def _picture(pixels: pygame.Surface, area: pygame.Rect) -> Piece:
    solid = area if pixels.get_colorkey() is None else None
    return Piece(area, [(pixels, area.x, area.y, area.w, area.h)], solid)


def _weigh(piece: Piece) -> int:
    """Estimate a piece's bytes. Small sprites are mostly shared, so they count for little."""
    sizes = (bytes_of(source) for source, *_ in piece.stamps if isinstance(source, pygame.Surface))
    return 600 + sum(size if size > 40_000 else size // 8 for size in sizes)
