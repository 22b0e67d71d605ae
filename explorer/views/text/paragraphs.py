"""The paragraphs of a teacher's text. A blank line starts one, and four spaces mark it as code."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from explorer.shapes import Font

_BREAK_IN_CHINESE = re.compile("(?<=[\u2e80-\uffff])\n(?=[\u2e80-\uffff])")
_CODE_INDENT = "    "


class TextLine(NamedTuple):
    """One line of a paragraph. Without text, it is the space after a paragraph."""

    text: str
    size: float
    colour: str
    font: Font
    height: float
    is_answer: bool = False


def height_of(lines: Iterable[TextLine]) -> float:
    return sum(line.height for line in lines)


def paragraphs(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each paragraph, and whether it is code. Only code keeps its line breaks."""
    for block in filter(str.strip, text.split("\n\n")):
        if block.startswith(_CODE_INDENT):
            lines = block.rstrip().split("\n")
            yield "\n".join(line.removeprefix(_CODE_INDENT) for line in lines), True
        else:
            yield _BREAK_IN_CHINESE.sub("", block.strip()).replace("\n", " "), False
