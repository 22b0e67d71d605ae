"""These functions load the bundled fonts and measure text."""

import os
from collections.abc import Callable
from functools import lru_cache

import pygame

from explorer.assets import ASSETS
from explorer.shapes import Font
from explorer.views.text.fitting import one_line
from explorer.views.text.typefaces import file_for


def face(text: str, pixels: int, font: Font) -> pygame.Font:
    return _load(file_for(text, font), max(pixels, 1))


@lru_cache(maxsize=96)
def _load(file: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    # pygame would encode the path as UTF-8, whatever the locale's encoding is.
    return pygame.Font(os.fsencode(ASSETS / "fonts" / file), pixels)


@lru_cache(maxsize=8192)
def pixel_width(text: str, pixels: int, font: Font) -> int:
    return face(text, pixels, font).size(one_line(text))[0]


@lru_cache(maxsize=8)
def measurer(scale: float) -> Callable[[str, float, Font], float]:
    """Return a function that measures text in points, as it will be drawn at this scale."""
    return lambda text, size, font: pixel_width(text, round(size * scale), font) / scale
