"""A teacher's text as lines on paper. None of it is ever cut."""

from collections.abc import Iterator
from typing import NamedTuple

from explorer.shapes import Font
from explorer.views.text.paragraphs import paragraphs
from explorer.views.text.style import Style


class PrintedLine(NamedTuple):
    """One line of text. Without text, it is the space after a paragraph."""

    text: str
    size: float
    colour: str
    font: Font
    height: float


def typeset(
    text: str, size: float, width: float, style: Style, colour: str = "ink", font: Font = "regular"
) -> Iterator[PrintedLine]:
    for block, is_code in paragraphs(text):
        if is_code:
            lines = style.wrap(block, size * 0.9, width, "code")
            yield from (PrintedLine(line, size * 0.9, colour, "code", size * 1.4) for line in lines)
        else:
            lines = style.wrap(block, size, width, font)
            yield from (PrintedLine(line, size, colour, font, size * 1.45) for line in lines)
        yield PrintedLine("", size, colour, "regular", size * 0.6)
