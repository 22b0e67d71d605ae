"""A slide's text as lines: in one column, or in a band with the question beside the text."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from explorer.lessons.slides import Prose, Slide
from explorer.shapes import Font
from explorer.views.text.style import LINE_HEIGHT, Style

MARGIN = 12  # inside a card on a projector
SIDE_HEADING, BAND_HEADING = 30, 30
TITLE = 1.15  # of the size of the text

_CODE_INDENT = "    "
_BETWEEN_COLUMNS = 26
_SHARES = 0.5, 0.55, 0.45, 0.6, 0.4, 0.65, 0.7  # of a band, for the text


class Written(NamedTuple):
    text: str
    size: float
    colour: str
    font: Font
    height: float
    is_answer: bool = False


class Column(NamedTuple):
    span: tuple[float, float]  # its offset and its width
    lines: list[Written]


def text_size(style: Style) -> float:
    return (15 if style.presenting else 16) * style.reading


def height_of(lines: Iterable[Written]) -> float:
    return sum(line.height for line in lines)


@lru_cache(maxsize=4)
def column(slide: Slide, width: float, style: Style) -> list[Written]:
    title = _set(slide.title, width, style, "ink", "bold", TITLE)
    return [*title, *_set(slide.text, width, style), *_asked(slide, width, style)][:-1]


@lru_cache(maxsize=4)
def band(slide: Slide, width: float, style: Style) -> list[Column]:
    """Without the title, which is in the heading. It is as low as it can be."""

    def columns(left: float, right: float) -> list[Column]:
        return [
            Column((0, left), [*_set(slide.text, left, style)][:-1]),
            Column((width - right, right), _asked(slide, right, style)[:-1]),
        ]

    if not (slide.text and (slide.question or slide.answer)):
        return columns(width, width)
    room = width - _BETWEEN_COLUMNS
    ways = (columns(round(room * share), round(room * (1 - share))) for share in _SHARES)
    return min(ways, key=lambda way: max(height_of(lines) for _, lines in way))


def _asked(slide: Slide, width: float, style: Style) -> list[Written]:
    answer = (
        line._replace(is_answer=True) for line in _set(slide.answer, width, style, "solution")
    )
    return [*_set(slide.question, width, style, "focus", "bold"), *answer]


def _set(
    prose: Prose,
    width: float,
    style: Style,
    colour: str = "ink",
    font: Font = "regular",
    scale: float = 1,
) -> Iterator[Written]:
    """A blank line starts a paragraph, and a line indented by four spaces is code."""
    size = text_size(style) * scale
    height = size * (1.3 if style.presenting else LINE_HEIGHT)
    for block in filter(None, prose.say(style.language).split("\n\n")):
        if block.startswith(_CODE_INDENT):
            code = (line.removeprefix(_CODE_INDENT) for line in block.split("\n"))
            small = size * (0.9 if style.presenting else 1)
            yield from (Written(line, small, colour, "code", height) for line in code)
        else:
            wrapped = style.wrap(_join(block.strip().split("\n")), size, width, font)
            yield from (Written(line, size, colour, font, height) for line in wrapped)
        yield Written("", size, colour, "regular", size * (0.35 if style.presenting else 0.45))


def _join(lines: list[str]) -> str:
    """A line break inside a paragraph is a space, except in Chinese."""
    text = lines[0]
    for line in lines[1:]:
        text += line if min(text[-1:], line[:1]) >= "\u2e80" else f" {line}"
    return text
