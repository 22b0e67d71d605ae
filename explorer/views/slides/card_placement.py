"""Where a slide's card goes on a projector: beside the picture or above it, and no larger than
its text needs. The answer is always counted in, so revealing it moves nothing."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from explorer.lessons.panels import Panel
from explorer.lessons.slides import Slide
from explorer.session.frame import Frame
from explorer.session.slide_frame import staging_of
from explorer.shapes import Rect
from explorer.views.slides.typesetting import (
    BAND_HEADING,
    MARGIN,
    SIDE_HEADING,
    band,
    column,
    height_of,
    text_size,
)
from explorer.views.text.style import Style

_NARROWEST, _MOST_WIDTH, _MOST_HEIGHT = 170, 0.42, 0.42  # in points, then in shares of the room
_AT_EASE, _ENLARGEMENTS, _LEAST_LINE = 260, (1.27, 1.13), 11  # points; shares; ems

# How much wider than high each panel would like to be.
_SHAPES = {
    Panel.BOARD: 0.85,
    Panel.TREE: 1.0,
    Panel.CODE: 1.15,
    Panel.MEMORY: 1.15,
    Panel.COMPARE: 2.2,
    Panel.SOLUTIONS: 1.5,
    Panel.PROOF: 1.5,
}


class Split(NamedTuple):
    card: Rect
    rest: Rect


def shape_of(panel: Panel, frame: Frame) -> float:
    if panel is not Panel.LINKS:
        return _SHAPES[panel]
    if staging_of(frame).one_list:
        return 3
    problem = frame.puzzle.problem
    shape = min(max((2 + problem.columns) / (2.5 + 0.7 * len(problem.rows)), 1.15), 1.7)
    if problem.columns > 12:  # folded, and the more columns of a row that it shows, the better
        shape = 1.7
    return 2 * shape if frame.setup.mistake else shape


def with_card(frame: Frame, slide: Slide, area: Rect, gap: float, style: Style) -> Split:
    shape = sum(shape_of(panel, frame) for panel in frame.view.panels)
    splits = _splits(slide, area, gap, style)
    best = max(splits, key=lambda split: min(split.rest.w / shape, split.rest.h))
    spare = min(area.w - gap - shape * area.h, _AT_EASE)  # that the picture has no use for
    stretches = Panel.LINKS in frame.view.panels  # their arrows are the better for any length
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
    widths = range(_NARROWEST, max(round(area.w * _MOST_WIDTH), _NARROWEST + 1), 10)
    room = area.h - SIDE_HEADING - MARGIN
    fitting = (w for w in widths if _fits(slide, w - 2 * MARGIN, room, style))
    width = next(fitting, None)
    splits = [Split(*area.split_left(width, gap))] if width else []
    height = max(height_of(lines) for _, lines in band(slide, area.w - 2 * MARGIN, style))
    height += BAND_HEADING * style.reading + MARGIN / 2
    if height <= area.h * _MOST_HEIGHT:
        splits.append(Split(*area.split_top(round(height), gap)))
    return splits or [Split(*area.split_left(widths[-1], gap))]


def _fits(slide: Slide, width: float, height: float, style: Style) -> bool:
    lines = column(slide, width, style)
    widest = max((style.measure(line.text, line.size, line.font) for line in lines), default=0)
    return height_of(lines) <= height and widest <= width
