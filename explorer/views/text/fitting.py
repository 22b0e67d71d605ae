"""Making one line of text fit its room."""

from collections.abc import Callable
from functools import lru_cache

from explorer.shapes import Font
from explorer.words import printable

PixelWidth = Callable[[str, int, Font], int]  # It measures a text at a size in pixels.

_LONGEST = 400  # No line on a screen holds more characters than this.


def one_line(text: str) -> str:
    return printable(text[:_LONGEST])


@lru_cache(maxsize=4096)
def fit(text: str, pixels: int, font: Font, room: int, width: PixelWidth) -> tuple[str, int]:
    """Return the text and a size at which it takes no more than `room` pixels.

    The size shrinks by up to a quarter, and after that the text is cut short.
    """
    text = one_line(text)
    smallest = max(round(pixels * 0.75), min(pixels, 9))
    for size in range(pixels, smallest - 1, -1):
        if not text or width(text, size, font) <= room:
            return text, size
    while text and width(text + "…", smallest, font) > room:
        text = text[: len(text) * 15 // 16]
    return text + "…", smallest
