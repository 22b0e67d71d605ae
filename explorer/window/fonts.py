"""The bundled fonts: loading them, and measuring and fitting text."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from explorer.assets import ASSETS
from explorer.shapes import Font
from explorer.words import printable

# There is no font fallback, so a text with any Chinese in it is set wholly in the second file.
# That one takes a hundred times longer to open, which is why there are two.
FILES: dict[Font, tuple[str, str]] = {
    "regular": ("NotoSansSC-Latin-Regular.otf", "NotoSansSC-Regular.otf"),
    "bold": ("NotoSansSC-Latin-Bold.otf", "NotoSansSC-Bold.otf"),
    "code": ("JetBrainsMono-Regular.ttf", "NotoSansSC-Regular.otf"),
    "code-bold": ("JetBrainsMono-Bold.ttf", "NotoSansSC-Bold.otf"),
}
_LONGEST = 400  # characters; no line on a screen holds more


def file_for(text: str, font: Font) -> str:
    return FILES[font][max(text, default="") >= "\u2e80"]


def face(text: str, pixels: int, font: Font) -> pygame.Font:
    return _load(file_for(text, font), max(pixels, 1))


@lru_cache(maxsize=96)
def _load(file: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / file, pixels)


def one_line(text: str) -> str:
    return printable(text[:_LONGEST])


@lru_cache(maxsize=8192)
def pixel_width(text: str, pixels: int, font: Font) -> int:
    return face(text, pixels, font).size(one_line(text))[0]


@lru_cache(maxsize=8)
def measurer(scale: float) -> Callable[[str, float, Font], float]:
    """Measures text in points, as wide as it will be drawn at this scale."""
    return lambda text, size, font: pixel_width(text, round(size * scale), font) / scale


@lru_cache(maxsize=4096)
def fit(text: str, pixels: int, font: Font, room: int) -> tuple[str, int]:
    """The text and a size at which it takes no more than `room` pixels."""
    text = one_line(text)
    smallest = max(round(pixels * 0.75), min(pixels, 9))
    for size in range(pixels, smallest - 1, -1):
        if pixel_width(text, size, font) <= room:
            return text, size
    while text and pixel_width(text + "…", smallest, font) > room:
        text = text[: len(text) * 15 // 16]
    return text + "…", smallest
