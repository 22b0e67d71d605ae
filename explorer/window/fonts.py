"""The bundled fonts: loading them, and measuring and fitting text."""

from functools import lru_cache

import pygame

from explorer.assets import ASSETS
from explorer.shapes import Font

FILES: dict[Font, str] = {
    "regular": "NotoSansSC-Regular.otf",
    "bold": "NotoSansSC-Bold.otf",
    "code": "JetBrainsMono-Regular.ttf",
    "code-bold": "JetBrainsMono-Bold.ttf",
}
_LONGEST = 400  # characters; no line on a screen holds more


@lru_cache(maxsize=96)
def load(font: Font, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / FILES[font], max(pixels, 1))


def face_for(text: str, font: Font) -> Font:
    """There is no font fallback, and the code face has no Chinese."""
    if font.startswith("code") and max(text, default="") >= "\u2e80":
        return "bold" if font == "code-bold" else "regular"
    return font


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST])


@lru_cache(maxsize=8192)
def pixel_width(text: str, pixels: int, font: Font) -> int:
    return load(face_for(text, font), pixels).size(printable(text))[0]


@lru_cache(maxsize=4096)
def fit(text: str, pixels: int, font: Font, room: int) -> tuple[str, int]:
    """The text and a size at which it takes no more than `room` pixels."""
    text = printable(text)
    smallest = max(round(pixels * 0.75), min(pixels, 9))
    for size in range(pixels, smallest - 1, -1):
        if pixel_width(text, size, font) <= room:
            return text, size
    while text and pixel_width(text + "…", smallest, font) > room:
        text = text[: len(text) * 15 // 16]
    return text + "…", smallest
