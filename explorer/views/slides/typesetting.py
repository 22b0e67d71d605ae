"""A teacher's text as lines: in one column, or in a wide band with the question beside it.

A blank line starts a paragraph, and four spaces mark it as code.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from explorer.lessons.slides import Prose, Slide
from explorer.shapes import Font
from explorer.views.text.style import LINE_HEIGHT, Style

_BREAK_IN_CHINESE = re.compile("(?<=[\u2e80-\uffff])\n(?=[\u2e80-\uffff])")
_CODE_INDENT = "    "

TITLE = 1.15  # A title is this many times as large as the text.

_BETWEEN_COLUMNS = 26
_SHARES = 0.5, 0.55, 0.45, 0.6, 0.4, 0.65, 0.7  # The text may take these shares of a band.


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


Column = tuple[float, float, list[TextLine]]  # its offset, its width and its lines


def text_size(style: Style) -> float:
    return (15 if style.medium.compact else 16) * style.reading


@lru_cache(maxsize=4)
def column(slide: Slide, width: float, style: Style) -> list[TextLine]:
    title = _typeset(slide.title, width, style, "ink", "bold", TITLE)
    return [
        *title,
        *_typeset(slide.text, width, style),
        *_question_and_answer(slide, width, style),
    ][:-1]


@lru_cache(maxsize=4)
def band(slide: Slide, width: float, style: Style) -> list[Column]:
    """Set the text beside the question, in as low a band as can be. The heading has the title."""

    def columns(left: float, right: float) -> list[Column]:
        return [
            (0, left, [*_typeset(slide.text, left, style)][:-1]),
            (width - right, right, _question_and_answer(slide, right, style)[:-1]),
        ]

    if not (slide.text and (slide.question or slide.answer)):
        return columns(width, width)
    room = width - _BETWEEN_COLUMNS
    ways = (columns(round(room * share), round(room * (1 - share))) for share in _SHARES)
    return min(ways, key=lambda way: max(height_of(lines) for _, _, lines in way))


def _question_and_answer(slide: Slide, width: float, style: Style) -> list[TextLine]:
    answer = (
        line._replace(is_answer=True) for line in _typeset(slide.answer, width, style, "solution")
    )
    return [*_typeset(slide.question, width, style, "focus", "bold"), *answer]


def _typeset(
    prose: Prose,
    width: float,
    style: Style,
    colour: str = "ink",
    font: Font = "regular",
    scale: float = 1,
) -> Iterator[TextLine]:
    size, compact = text_size(style) * scale, style.medium.compact
    height = size * (1.3 if compact else LINE_HEIGHT)
    for block, is_code in paragraphs(prose.say(style.language)):
        if is_code:
            small = size * (0.9 if compact else 1)
            yield from (TextLine(line, small, colour, "code", height) for line in block.split("\n"))
        else:
            wrapped = style.wrap(block, size, width, font)
            yield from (TextLine(line, size, colour, font, height) for line in wrapped)
        yield TextLine("", size, colour, "regular", size * (0.35 if compact else 0.45))
