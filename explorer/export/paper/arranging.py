"""One or two figures in the room that a handout's page has for them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from explorer.export.paper.bare import Figure
from explorer.export.paper.figure import (
    clearest,
    median_text_size,
    partial_figure,
    place_figure,
    scale_in,
)
from explorer.export.paper.geometry import Size, scaled
from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Rect, Shape
from explorer.views.text.style import Style

_GAP = 16
_TEXT, _NOTE = 9, 8.5  # in points: the text that a figure should have, and its note
_LARGEST_TEXT, _LARGEST_SCALE = 13, 1
_LARGEST_BOARD = 330
_PART_SCALE = 0.68


class Slot(NamedTuple):
    panel: Panel
    room: Size
    whole: Figure | None


class Arrangement(NamedTuple):
    slots: list[Slot]
    side_by_side: bool

    @property
    def whole(self) -> int:
        return sum(slot.whole is not None for slot in self.slots)


def arrange(figures: Mapping[Panel, Sequence[Figure]], room: Size) -> Arrangement:
    """Share the room so that the most figures are whole, and then so that text is largest."""

    def tried(rooms: list[Size], side_by_side: bool) -> Arrangement:
        pairs = zip(figures.items(), rooms, strict=True)
        slots = [Slot(panel, own, clearest(wholes, own, _TEXT)) for (panel, wholes), own in pairs]
        return Arrangement(slots, side_by_side)

    splits = [([room], True)] if len(figures) == 1 else _splits(room)
    options = (tried(*split) for split in splits)
    return max(options, key=lambda option: (option.whole, sorted(map(_clarity, option.slots))))


def _splits(room: Size) -> Iterator[tuple[list[Size], bool]]:
    width, height = room
    for percent in range(25, 80, 5):
        shares = percent / 100, 1 - percent / 100
        yield [((width - _GAP) * share, height) for share in shares], True
        yield [(width, (height - _GAP) * share) for share in shares], False


def _clarity(slot: Slot) -> float:
    if whole := slot.whole:
        return median_text_size(whole) * min(scale_in(whole, slot.room), _largest_scale(whole))
    return min(slot.room) / 38  # A partial figure is only as clear as its room is large.


def _largest_scale(figure: Figure) -> float:
    if figure.spec.panel is Panel.BOARD and max(figure.rect[2:]) < 2 * _LARGEST_BOARD:
        return min(_LARGEST_BOARD / max(figure.rect[2:]), 0.75)
    return min(_LARGEST_TEXT / median_text_size(figure), _LARGEST_SCALE)


def draw_arrangement(
    frame: Frame, option: Arrangement, corner: tuple[float, float], style: Style
) -> tuple[list[Shape], float, list[Figure]]:
    """Return the shapes, the height that they take, and the figures that they show."""
    figures, parts = [], []
    for panel, (width, height), whole in option.slots:
        roomy = width / _PART_SCALE, min(height, 400) / _PART_SCALE
        figures.append(figure := whole or partial_figure(frame, panel, style, roomy))
        room = Rect(0, -height / 2, width, height)
        parts.append(place_figure(figure, room, style, _largest_scale(figure), _NOTE))
    heights = [height for _, height in parts]
    total = max(heights) if option.side_by_side else sum(heights) + _GAP * (len(parts) - 1)
    (x, y), shapes = corner, list[Shape]()
    for slot, (own, height) in zip(option.slots, parts, strict=True):
        shapes += scaled(own, 1, x, y + (total if option.side_by_side else height) / 2)
        x, y = (x + slot.room[0] + _GAP, y) if option.side_by_side else (x, y + height + _GAP)
    return shapes, total, figures
