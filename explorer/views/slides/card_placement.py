"""Where a slide's card goes on a projector: beside the picture or above it, and no larger than
its text needs. The answer is always counted in, so revealing it moves nothing."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from explorer.lessons.slides import Slide
from explorer.shapes import Rect
from explorer.views.slides.typesetting import (
    BAND_HEADING,
    MARGIN,
    SIDE_HEADING,
    band,
    column,
    text_size,
)
from explorer.views.text.paragraphs import height_of
from explorer.views.text.style import Style

_NARROWEST, _COMFORTABLE_WIDTH = 170, 260  # of the card, in points
_MOST_SHARE = 0.42  # The card takes at most this share of the width, or of the height.
_ENLARGEMENTS = 1.27, 1.13
_LEAST_LINE = 11  # Text is enlarged only while a line still holds this many of the widest letters.


class Split(NamedTuple):
    card: Rect
    rest: Rect


def with_card(
    slide: Slide, aspect: float, stretches: bool, area: Rect, gap: float, style: Style
) -> Split:
    """Split the area between the card and a picture, so that the picture is as large as can be.

    The picture is `aspect` times as wide as high. The card gets any width that the picture cannot
    use, unless the picture `stretches`.
    """
    splits = _splits(slide, area, gap, style)
    best = max(splits, key=lambda split: min(split.rest.w / aspect, split.rest.h))
    spare = min(area.w - gap - aspect * area.h, _COMFORTABLE_WIDTH)
    if best.card.h == area.h and spare > best.card.w and not stretches:
        return Split(*area.split_left(round(spare), gap))
    return best


@lru_cache(maxsize=4)
def enlarged(slide: Slide, area: Rect, style: Style) -> Style:
    """With text as large as a card beside the picture has room for."""
    larger = (replace(style, reading=style.reading * more) for more in _ENLARGEMENTS)
    roomy = (each for each in larger if area.w >= _LEAST_LINE * text_size(each))
    return next((each for each in roomy if _fits(slide, area.w, area.h, each)), style)


@lru_cache(maxsize=4)
def _splits(slide: Slide, area: Rect, gap: float, style: Style) -> list[Split]:
    """Those at which the text fits. If there is none, it scrolls in the widest card."""
    widths = range(_NARROWEST, max(round(area.w * _MOST_SHARE), _NARROWEST + 1), 10)
    room = area.h - SIDE_HEADING - MARGIN
    fitting = (w for w in widths if _fits(slide, w - 2 * MARGIN, room, style))
    width = next(fitting, None)
    splits = [Split(*area.split_left(width, gap))] if width else []
    height = max(height_of(lines) for _, lines in band(slide, area.w - 2 * MARGIN, style))
    height += BAND_HEADING * style.reading + MARGIN / 2
    if height <= area.h * _MOST_SHARE:
        splits.append(Split(*area.split_top(round(height), gap)))
    return splits or [Split(*area.split_left(widths[-1], gap))]


def _fits(slide: Slide, width: float, height: float, style: Style) -> bool:
    lines = column(slide, width, style)
    widest = max((style.measure(line.text, line.size, line.font) for line in lines), default=0)
    return height_of(lines) <= height and widest <= width
