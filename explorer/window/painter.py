"""Shapes onto a surface."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import Any, NamedTuple

import pygame

from explorer.shapes import Bitmap, Box, Curve, Font, Icon, Layer, Line, Point, Rect, Shape, Text
from explorer.views.svg import corners, palette, towards
from explorer.window import fonts
from explorer.window.sprites import Sprites
from explorer.words import spell

_LARGE_BOX = 160 * 160  # pixels; a larger box is pieced together, not kept as one sprite


class Canvas(NamedTuple):
    """A surface, and where on the screen its top-left pixel lies."""

    surface: pygame.Surface
    left: int = 0
    top: int = 0


class Painter:
    """Paints in one theme and language, at one number of pixels a point."""

    def __init__(self, theme: str, language: str, scale: float) -> None:
        self.theme, self.language, self.scale = theme, language, scale
        self.colours = {name: pygame.Color(value) for name, value in palette(theme).items()}
        self.sprites = Sprites(palette(theme))
        self._layers: dict[str, tuple[Layer, pygame.Surface]] = {}
        self._painters: dict[type, Callable[[Canvas, Any], None]] = {
            Box: self._box,
            Line: self._line,
            Curve: self._curve,
            Text: self._text,
            Icon: self._icon,
            Bitmap: self._bitmap,
            Layer: self._layer,
        }

    def measure(self, text: str, size: float, font: Font) -> float:
        return fonts.pixel_width(text, round(size * self.scale), font) / self.scale

    def paint(self, surface: pygame.Surface, shapes: Iterable[Shape]) -> None:
        self._paint(Canvas(surface), shapes)

    def pixels(self, rect: Rect) -> pygame.Rect:
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        w, h = round(rect.right * self.scale) - x, round(rect.bottom * self.scale) - y
        return pygame.Rect(x, y, max(w, 0), max(h, 0))

    def _paint(self, canvas: Canvas, shapes: Iterable[Shape]) -> None:
        painters = self._painters
        for shape in shapes:
            if painter := painters.get(type(shape)):
                painter(canvas, shape)

    def _layer(self, canvas: Canvas, layer: Layer) -> None:
        area = self.pixels(layer.rect)
        painted, surface = self._layers.get(layer.name, (None, None))
        if surface is None or painted != layer:
            if surface is None or surface.size != area.size:
                surface = pygame.Surface(area.size, 0, canvas.surface)
            surface.fill(self.colours[layer.background])
            self._paint(Canvas(surface, area.x, area.y), layer.shapes)
            self._layers[layer.name] = layer, surface
        canvas.surface.blit(surface, (area.x - canvas.left, area.y - canvas.top))

    def _box(self, canvas: Canvas, box: Box) -> None:
        (x, y, w, h), fill, stroke, radius, width, dashed, alpha = box
        scale = self.scale
        x, y = round(x * scale) - canvas.left, round(y * scale) - canvas.top
        w, h = max(round(w * scale), 1), max(round(h * scale), 1)
        if fill and not stroke and not radius and alpha >= 1:
            self._fill(canvas, fill, x, y, w, h)
            return
        radius, width = round(radius * scale), max(round(width * scale * 2) / 2, 1)
        edge = max(radius, ceil(width)) + 1
        if w * h < _LARGE_BOX or dashed or min(w, h) <= 2 * edge:
            small = Box(Rect(0, 0, w, h), fill, stroke, radius, width, dashed)
            _blit(canvas.surface, self.sprites.vector(small, w, h), x, y, alpha)
            return
        side = 2 * edge + 1
        model = Box(Rect(0, 0, side, side), fill, stroke, radius, width)
        _stretch(canvas.surface, self.sprites.vector(model, side, side), (x, y, w, h), alpha)

    def _fill(self, canvas: Canvas, colour: str, x: int, y: int, w: int, h: int) -> None:
        # Surface.fill moves a rectangle that starts above or left of the surface; clip it first.
        canvas.surface.fill(self.colours[colour], canvas.surface.get_rect().clip(x, y, w, h))

    def _line(self, canvas: Canvas, line: Line) -> None:
        """A level or upright line is a thin rectangle, so its length costs nothing."""
        scale = self.scale
        points: list[Point] = [
            (round(x * scale) - canvas.left, round(y * scale) - canvas.top) for x, y in line.points
        ]
        width, head = max(round(line.width * scale), 1), round(line.head * scale)
        straight = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(points))
        if line.dashed or line.alpha < 1 or not straight:
            self._stroke(canvas, line._replace(radius=line.radius * scale), points, width, head)
            return
        start = points[0]
        for before, corner, after in corners(points, line.radius * scale) if points[2:] else ():
            self._bar(canvas, line.colour, start, before, width)
            bend = Curve((before, corner, corner, after), line.colour)
            controls = towards(before, corner, _reach(bend)), towards(after, corner, _reach(bend))
            self._stroke(canvas, bend, [before, *controls, after], width, 0)
            start = after
        end = points[-1]
        if head:
            neck = towards(end, points[-2], head)
            self._stroke(canvas, Line((), line.colour), [neck, end], width, head)
            end = neck
        self._bar(canvas, line.colour, start, end, width)

    def _bar(self, canvas: Canvas, colour: str, a: Point, b: Point, width: int) -> None:
        (x0, y0), (x1, y1) = (a, b) if a <= b else (b, a)
        if abs(y1 - y0) < abs(x1 - x0):
            self._fill(canvas, colour, floor(x0), round(y0) - width // 2, ceil(x1 - x0), width)
        else:
            top, length = floor(min(y0, y1)), ceil(abs(y1 - y0))
            self._fill(canvas, colour, round(x0) - width // 2, top, width, length)

    def _curve(self, canvas: Canvas, curve: Curve) -> None:
        scale = self.scale
        points: list[Point] = [
            (round(x * scale) - canvas.left, round(y * scale) - canvas.top) for x, y in curve.points
        ]
        self._stroke(canvas, curve, points, curve.width * scale, curve.head * scale)

    def _stroke(
        self,
        canvas: Canvas,
        shape: Line | Curve,
        points: Sequence[Point],
        width: float,
        head: float,
    ) -> None:
        margin = ceil(width + head / 2)
        xs, ys = zip(*points, strict=True)
        left, top = max(floor(min(xs)) - margin, -margin), max(floor(min(ys)) - margin, -margin)
        w = min(ceil(max(xs)), canvas.surface.get_width()) + margin + 1 - left
        h = min(ceil(max(ys)), canvas.surface.get_height()) + margin + 1 - top
        if w > 0 and h > 0:
            shift = round(width) % 2 / 2  # onto the middle of a pixel, where a bar lies
            local: Any = tuple([(x - left + shift, y - top + shift) for x, y in points])
            moved = shape._replace(points=local, width=width, head=head, alpha=1)
            _blit(canvas.surface, self.sprites.vector(moved, w, h), left, top, shape.alpha)

    def _text(self, canvas: Canvas, shape: Text) -> None:
        x, y, words, size, colour, font, align, room, alpha = shape
        text = words if type(words) is str else spell(words, self.language)
        pixels, font = round(size * self.scale), fonts.face_for(text, font)
        if room is not None:
            text, pixels = fonts.fit(text, pixels, font, round(room * self.scale))
        sprite = self.sprites.text(text, pixels, font, colour)
        left = x * self.scale - {"left": 0, "centre": 0.5, "right": 1}[align] * sprite.get_width()
        # Centre the capitals, which stand 0.73 of the size above the baseline.
        top = y * self.scale + 0.365 * pixels - fonts.load(font, pixels).get_ascent()
        _blit(canvas.surface, sprite, round(left) - canvas.left, round(top) - canvas.top, alpha)

    def _icon(self, canvas: Canvas, icon: Icon) -> None:
        x, y, side, _ = icon.rect
        scale = self.scale
        sprite = self.sprites.icon(icon.name, max(round(side * scale), 1), icon.colour, icon.detail)
        left, top = round(x * scale) - canvas.left, round(y * scale) - canvas.top
        _blit(canvas.surface, sprite, left, top, icon.alpha)

    def _bitmap(self, canvas: Canvas, bitmap: Bitmap) -> None:
        size = bitmap.columns, len(bitmap.cells) // bitmap.columns
        cells = pygame.image.frombytes(bitmap.cells, size, "P")
        cells.set_palette([self.colours[name] for name in bitmap.colours])
        cells.set_colorkey(0 if bitmap.see_through else None)
        area = self.pixels(bitmap.rect).move(-canvas.left, -canvas.top)
        canvas.surface.blit(pygame.transform.scale(cells, area.size), area)


def _reach(bend: Curve) -> float:
    """How far towards the corner the control points of a quarter circle lie."""
    (x0, y0), (x1, y1), *_ = bend.points
    return (abs(x1 - x0) + abs(y1 - y0)) * 0.55


def _blit(surface: pygame.Surface, sprite: pygame.Surface, x: int, y: int, alpha: float) -> None:
    if alpha >= 1:
        surface.blit(sprite, (x, y))
    else:
        sprite.set_alpha(max(round(alpha * 255), 0))
        surface.blit(sprite, (x, y))
        sprite.set_alpha(255)


def _stretch(
    surface: pygame.Surface, model: pygame.Surface, area: tuple[int, int, int, int], alpha: float
) -> None:
    """Draw a large box from a small one: its corners as they are, and its middle drawn out."""
    x, y, w, h = area
    edge = model.get_width() // 2

    def thirds(start: int, length: int) -> list[tuple[int, int, int, int]]:
        middle = edge, 1, start + edge, length - 2 * edge
        return [(0, edge, start, edge), middle, (edge + 1, edge, start + length - edge, edge)]

    for from_x, from_w, to_x, to_w in thirds(x, w):
        for from_y, from_h, to_y, to_h in thirds(y, h):
            piece = model.subsurface(from_x, from_y, from_w, from_h)
            target = pygame.Rect(to_x, to_y, to_w, to_h)
            if piece.size == (1, 1) and piece.get_at((0, 0)).a == 0:
                continue
            if piece.size == (1, 1) and alpha >= 1:
                surface.fill(piece.get_at((0, 0)), surface.get_rect().clip(target))
            else:
                _blit(surface, pygame.transform.scale(piece, target.size), to_x, to_y, alpha)
