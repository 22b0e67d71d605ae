"""This module turns a shape into stamps: smooth sprites and plain rectangles, in pixels.

pygame's own polygons and round corners are jagged, so anything curved is rasterised from SVG.
Anything straight is a filled rectangle, so its length costs nothing.
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from math import ceil, dist, floor
from typing import Any, NamedTuple

import pygame

from explorer.export.svg import Palette, corners, element, towards
from explorer.shapes import Box, Curve, Font, Icon, Line, Point, Rect, Text
from explorer.views.text.fitting import fit, one_line
from explorer.window import fonts
from explorer.window.cache import Cache
from explorer.words import spell

# A stamp is a sprite or a colour, followed by x, y, width and height.
Stamp = tuple[pygame.Surface | pygame.Color, int, int, int, int]

_LARGE_BOX = 100 * 100  # A box of more pixels than this is pieced together.
_ALIGNMENT = {"left": 0, "centre": 0.5, "right": 1}


class Vector(NamedTuple):
    shape: Box | Line | Curve | Icon  # It is in pixels, between (0, 0) and (w, h).
    w: int
    h: int


class Lettering(NamedTuple):
    text: str
    pixels: int
    font: Font
    colour: str


class Stamper:
    def __init__(self, palette: Palette, language: str, scale: float) -> None:
        self.palette, self.language, self.scale = palette, language, scale
        self.colours = {name: pygame.Color(value) for name, value in palette.items()}
        self.sprites = Cache(self._sprite, bytes_of, 8_000_000)
        # The same arrow turns up in many places, so a line is worked out from its own start.
        self._routes = Cache[Line, list[Stamp]](lambda line: [*self._line(line)], _weigh, 4_000_000)

    def stamps(self, shape: Box | Line | Curve | Text | Icon) -> list[Stamp]:
        if isinstance(shape, Box):
            return [*self._box(shape)]
        if isinstance(shape, Line):
            (x, y), *_ = points = self._pixels(shape.points)
            route = tuple([(px - x, py - y) for px, py in points])
            stamps = self._routes[shape._replace(points=route)]
            return [(source, round(x + dx), round(y + dy), w, h) for source, dx, dy, w, h in stamps]
        if isinstance(shape, Curve):
            return [self._stroke(shape, self._pixels(shape.points), shape.width * self.scale)]
        if isinstance(shape, Text):
            return [self._text(shape)]
        [(x, y)] = self._pixels([(shape.rect.x, shape.rect.y)])
        side = max(round(shape.rect.w * self.scale), 1)
        icon = Icon(Rect(0, 0, side, side), shape.name, shape.colour, shape.detail)
        return [self._place(Vector(icon, side, side), x, y, shape.alpha)]

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [(round(x * self.scale), round(y * self.scale)) for x, y in points]

    def _place(self, picture: Vector | Lettering, x: float, y: float, alpha: float = 1) -> Stamp:
        sprite = self.sprites[picture, min(max(round(alpha * 32), 0), 32)]
        return sprite, round(x), round(y), *sprite.size

    def _sprite(self, key: tuple[Vector | Lettering, int]) -> pygame.Surface:
        picture, opacity = key
        if opacity < 32:
            faded = self.sprites[picture, 32].copy()
            faded.fill((255, 255, 255, opacity * 8), special_flags=pygame.BLEND_RGBA_MULT)
            return faded
        if isinstance(picture, Lettering):
            text = one_line(picture.text)
            face = fonts.face(text, picture.pixels, picture.font)
            if not face.size(text)[0]:
                return pygame.Surface((1, 1), pygame.SRCALPHA)
            return face.render(text, True, self.colours[picture.colour])
        return rasterise(picture, self.palette)

    def _box(self, box: Box) -> Iterator[Stamp]:
        (x, y, w, h), fill, stroke, radius, width, dashed, alpha = box
        scale = self.scale
        (x, w), (y, h) = _span(x, w, scale), _span(y, h, scale)
        if fill and not stroke and not radius and alpha >= 1:
            yield self.colours[fill], x, y, w, h
            return
        radius, width = round(radius * scale), max(round(width * scale * 2) / 2, 1)
        edge = max(radius, ceil(width)) + 1
        if w * h < _LARGE_BOX or dashed or min(w, h) <= 2 * edge:
            small = Box(Rect(0, 0, w, h), fill, stroke, radius, width, dashed)
            yield self._place(Vector(small, w, h), x, y, alpha)
        else:
            side = 2 * edge + 1
            model = Vector(Box(Rect(0, 0, side, side), fill, stroke, radius, width), side, side)
            yield from _stretched(self.sprites[model, min(round(alpha * 32), 32)], x, y, w, h)

    def _line(self, line: Line) -> Iterator[Stamp]:
        """Yield the stamps of a line whose points are already in pixels."""
        points, radius = [*line.points], line.radius * self.scale
        width = max(round(line.width * self.scale), 1)
        straight = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(points))
        if line.dashed or line.alpha < 1 or not straight:
            yield self._stroke(line._replace(radius=radius), points, width)
            return
        start, end = points[0], points[-1]
        for before, corner, after in corners(points, round(radius)):
            yield self._bar(line.colour, start, before, width)
            if reach := dist(before, corner) * 0.55:  # A curve with this reach is a quarter circle.
                bend = before, towards(before, corner, reach), towards(after, corner, reach), after
                yield self._stroke(Curve(bend, line.colour), bend, width)
            start = after
        if line.head:
            end = towards(end, points[-2], round(line.head * self.scale))
            yield self._stroke(line._replace(radius=0), [end, points[-1]], width)
        yield self._bar(line.colour, start, end, width)

    def _bar(self, colour: str, a: Point, b: Point, width: int) -> Stamp:
        (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        ink, half = self.colours[colour], width // 2
        if bottom - top < right - left:
            return ink, floor(left), round(top) - half, ceil(right - left), width
        return ink, round(left) - half, floor(top), width, ceil(bottom - top)

    def _stroke(self, shape: Line | Curve, points: Sequence[Point], width: float) -> Stamp:
        head = round(shape.head * self.scale)
        margin, (xs, ys) = ceil(width + head / 2), zip(*points, strict=True)
        left, top = floor(min(xs)) - margin, floor(min(ys)) - margin
        w, h = ceil(max(xs)) + margin + 1 - left, ceil(max(ys)) + margin + 1 - top
        shift = round(width) % 2 / 2  # An odd width is centred on a pixel, as a bar is.
        local: Any = tuple(
            [(round(x - left + shift, 1), round(y - top + shift, 1)) for x, y in points]
        )
        moved = shape._replace(points=local, width=width, head=head, alpha=1)
        return self._place(Vector(moved, w, h), left, top, shape.alpha)

    def _text(self, shape: Text) -> Stamp:
        x, y, words, size, colour, font, align, room, alpha = shape
        text, scale = spell(words, self.language), self.scale
        pixels = round(size * scale)
        if room is not None:
            text, pixels = fit(text, pixels, font, round(room * scale), fonts.pixel_width)
        left = x * scale - _ALIGNMENT[align] * fonts.pixel_width(text, pixels, font)
        # Centre the capitals, which stand 0.73 of the size above the baseline.
        top = y * scale + 0.365 * pixels - fonts.face(text, pixels, font).get_ascent()
        return self._place(Lettering(text, pixels, font, colour), left, top, alpha)


def rasterise(vector: Vector, palette: Palette) -> pygame.Surface:
    svg = f'<svg width="{vector.w}" height="{vector.h}">{element(vector.shape, palette)}</svg>'
    sprite = pygame.image.load(BytesIO(svg.encode()), "sprite.svg")
    # SDL blends far faster when the channels are in the same order as the screen's.
    return sprite.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _span(start: float, length: float, scale: float) -> tuple[int, int]:
    """Return a start and a length in pixels. Short lengths round alike; long ones leave no gap."""
    first = round(start * scale)
    if length > 100:
        return first, round((start + length) * scale) - first
    return first, max(round(length * scale), 1)


def _weigh(stamps: list[Stamp]) -> int:
    sprites = (source for source, *_ in stamps if isinstance(source, pygame.Surface))
    return 600 + sum(map(bytes_of, sprites)) // 4


def bytes_of(sprite: pygame.Surface) -> int:
    return 4 * sprite.get_width() * sprite.get_height() + 600


def _stretched(model: pygame.Surface, x: int, y: int, w: int, h: int) -> Iterator[Stamp]:
    """Make a large box from a small one, by keeping its corners and stretching its middle."""
    edge = model.get_width() // 2

    def thirds(start: int, length: int) -> list[tuple[int, int, int, int]]:
        middle = edge, 1, start + edge, length - 2 * edge
        return [(0, edge, start, edge), middle, (edge + 1, edge, start + length - edge, edge)]

    for from_x, from_w, to_x, to_w in thirds(x, w):
        for from_y, from_h, to_y, to_h in thirds(y, h):
            piece = model.subsurface(from_x, from_y, from_w, from_h)
            alpha = piece.get_at((0, 0)).a if piece.size == (1, 1) else None
            if alpha == 255:
                yield piece.get_at((0, 0)), to_x, to_y, to_w, to_h
            elif alpha != 0:
                yield pygame.transform.scale(piece, (to_w, to_h)), to_x, to_y, to_w, to_h
