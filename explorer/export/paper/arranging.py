"""One or two figures in the room that a handout's page has for them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from explorer.export.paper.bare import Figure
from explorer.export.paper.figure import clearest, lettering, part, placed, scale_in
from explorer.export.paper.geometry import Size, scaled
from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Rect, Shape
from explorer.views.text.style import Style

_GAP = 16
_TEXT, _NOTE = 9, 8.5  # sizes in points: what a figure's text needs, and that of its note
_LARGEST_TEXT, _LARGEST_SCALE = 13, 1
_LARGEST_BOARD = 330
_PART_SCALE = 0.68


class Cell(NamedTuple):
    panel: Panel
    room: Size
    whole: Figure | None


class Arrangement(NamedTuple):
    cells: list[Cell]
    side_by_side: bool

    @property
    def whole(self) -> int:
        return sum(cell.whole is not None for cell in self.cells)


def arrangement(figures: Mapping[Panel, Sequence[Figure]], room: Size) -> Arrangement:
    """The one with the most figures whole, and then with the largest text."""

    def tried(rooms: list[Size], side_by_side: bool) -> Arrangement:
        pairs = zip(figures.items(), rooms, strict=True)
        cells = [Cell(panel, own, clearest(ways, own, _TEXT)) for (panel, ways), own in pairs]
        return Arrangement(cells, side_by_side)

    ways = [tried([room], True)] if len(figures) == 1 else [tried(*way) for way in _splits(room)]
    return max(ways, key=lambda way: (way.whole, sorted(map(_clarity, way.cells))))


def _splits(room: Size) -> Iterator[tuple[list[Size], bool]]:
    width, height = room
    for percent in range(25, 80, 5):
        shares = percent / 100, 1 - percent / 100
        yield [((width - _GAP) * share, height) for share in shares], True
        yield [(width, (height - _GAP) * share) for share in shares], False


def _clarity(cell: Cell) -> float:
    if cell.whole:
        return lettering(cell.whole) * min(scale_in(cell.whole, cell.room), _most(cell.whole))
    return min(cell.room) / 38  # a part is as good as its room


def _most(figure: Figure) -> float:
    if figure.cut.panel is Panel.BOARD and max(figure.rect[2:]) < 2 * _LARGEST_BOARD:
        return min(_LARGEST_BOARD / max(figure.rect[2:]), 0.75)
    return min(_LARGEST_TEXT / lettering(figure), _LARGEST_SCALE)


def drawn(
    frame: Frame, way: Arrangement, corner: tuple[float, float], style: Style
) -> tuple[list[Shape], float, list[Figure]]:
    """The shapes, the height that they take, and the figures that they show."""
    figures, parts = [], []
    for panel, (width, height), whole in way.cells:
        roomy = width / _PART_SCALE, min(height, 400) / _PART_SCALE
        figures.append(figure := whole or part(frame, panel, style, roomy))
        parts.append(
            placed(figure, Rect(0, -height / 2, width, height), style, _most(figure), _NOTE)
        )
    heights = [height for _, height in parts]
    total = max(heights) if way.side_by_side else sum(heights) + _GAP * (len(parts) - 1)
    (x, y), shapes = corner, list[Shape]()
    for cell, (own, height) in zip(way.cells, parts, strict=True):
        shapes += scaled(own, 1, x, y + (total if way.side_by_side else height) / 2)
        x, y = (x + cell.room[0] + _GAP, y) if way.side_by_side else (x, y + height + _GAP)
    return shapes, total, figures
