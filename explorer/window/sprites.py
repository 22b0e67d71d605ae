"""Small smooth pictures, made once and kept in a cache of bounded size.

pygame's own polygons and round corners are jagged, so anything curved is rasterised from SVG.
Lengths here are in pixels.
"""

from collections.abc import Hashable
from io import BytesIO
from math import ceil

import pygame

from explorer.shapes import Box, Curve, Font, Icon, Line, Rect
from explorer.views.svg import Palette, element
from explorer.window import fonts

_GENERATION_BYTES = 12_000_000


class Sprites:
    """Two generations: when the young one is full the old one goes, so what is in use survives."""

    def __init__(self, colours: Palette) -> None:
        self.colours = colours
        self._young: dict[Hashable, pygame.Surface] = {}
        self._old: dict[Hashable, pygame.Surface] = {}
        self._bytes = 0

    def vector(self, shape: Box | Line | Curve | Icon, w: float, h: float) -> pygame.Surface:
        """A shape that lies between (0, 0) and (w, h)."""
        key = shape, w, h
        sprite = self._young.get(key)
        if sprite is None:
            sprite = self._keep(key, self._old.get(key) or self._rasterise(shape, w, h))
        return sprite

    def icon(self, name: str, side: int, colour: str, detail: str) -> pygame.Surface:
        return self.vector(Icon(Rect(0, 0, side, side), name, colour, detail), side, side)

    def text(self, text: str, pixels: int, font: Font, colour: str) -> pygame.Surface:
        key = text, pixels, font, colour
        sprite = self._young.get(key)
        if sprite is None:
            face = fonts.load(font, pixels)
            made = self._old.get(key) or face.render(
                fonts.printable(text) + " " * (not text.strip()), True, self.colours[colour]
            )
            sprite = self._keep(key, made)
        return sprite

    def _rasterise(self, shape: Box | Line | Curve | Icon, w: float, h: float) -> pygame.Surface:
        size = f'width="{max(ceil(w), 1)}" height="{max(ceil(h), 1)}"'
        svg = f"<svg {size}>{element(shape, self.colours)}</svg>"
        sprite = pygame.image.load(BytesIO(svg.encode()), "sprite.svg")
        # SDL blends far faster when the channels are in the same order as the screen's.
        return sprite.convert(pygame.Surface((1, 1), pygame.SRCALPHA))

    def _keep(self, key: Hashable, sprite: pygame.Surface) -> pygame.Surface:
        self._bytes += sprite.get_width() * sprite.get_height() * 4 + 600
        if self._bytes > _GENERATION_BYTES:
            self._old, self._young, self._bytes = self._young, {}, 0
        self._young[key] = sprite
        return sprite
