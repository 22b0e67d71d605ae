"""A teacher's text as lines on paper. None of it is ever cut."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from explorer.shapes import Font
from explorer.views.text.style import Style

_CODE_INDENT = "    "
_BREAK_IN_CHINESE = re.compile("(?<=[\u2e80-\uffff])\n(?=[\u2e80-\uffff])")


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
    """Wrap a text into lines. A blank line starts a paragraph; four spaces of indent mark code."""
    for block in filter(str.strip, text.split("\n\n")):
        if block.startswith(_CODE_INDENT):
            code = "\n".join(line.removeprefix(_CODE_INDENT) for line in block.rstrip().split("\n"))
            lines = style.wrap(code, size * 0.9, width, "code")
            yield from (PrintedLine(line, size * 0.9, colour, "code", size * 1.4) for line in lines)
        else:
            joined = _BREAK_IN_CHINESE.sub("", block.strip()).replace("\n", " ")
            lines = style.wrap(joined, size, width, font)
            yield from (PrintedLine(line, size, colour, font, size * 1.45) for line in lines)
        yield PrintedLine("", size, colour, "regular", size * 0.6)
