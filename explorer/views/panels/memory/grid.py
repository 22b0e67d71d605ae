"""The table's measurements: the size of its text, its columns, and the place of each line."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from explorer.replay.writes import Array
from explorer.shapes import Rect
from explorer.views.panels.code.lines import CHARACTER_WIDTH

ARRAYS: tuple[Array, ...] = "L", "R", "U", "D", "C", "S"
_OLD_SCALE = 0.86  # the size of an old value and its arrow, as a share of the new value's
_LINE_HEIGHT, _PADDING, _BLOCK_GAP = 1.45, 0.55, 22
_USUAL_TEXT, _SMALLEST_TEXT = 12, 10


class Digits(NamedTuple):
    """The most characters that each kind of cell has to hold."""

    node: int
    name: int
    column: int
    size: int
    least_text: int = 0  # as the medium asks

    @property
    def old_scale(self) -> float:
        return 1 if self.least_text else _OLD_SCALE

    def widths(self, wide: frozenset[Array]) -> dict[str, float]:
        """Return each column's width at text size 1. A wide one has room for old → new."""
        digits = dict.fromkeys(ARRAYS, self.node) | {"C": self.column, "S": self.size}
        cells = {name: n + (n + 1) * self.old_scale * (name in wide) for name, n in digits.items()}
        labels = {"node": max(self.node, 3), "name": self.name + 0.5}
        return {
            name: n * CHARACTER_WIDTH + _PADDING for name, n in (*labels.items(), *cells.items())
        }


class Grid(NamedTuple):
    blocks: tuple[Rect, ...]  # side by side, each under its own line of headings
    lines: int  # in a block
    pitch: float
    size: float

    @property
    def room(self) -> int:
        return self.lines * len(self.blocks)

    def line(self, index: int) -> Rect:
        block, n = self.blocks[index // self.lines], index % self.lines
        return Rect(block.x, block.y + (n + 1) * self.pitch, block.w, self.pitch)


class Columns(NamedTuple):
    spans: tuple[tuple[float, float], ...]  # offset and width: the number, the name, each array
    size: float
    wide: frozenset[Array]
    old_scale: float  # the size of an old value, as a share of `size`

    def cells(self, line: Rect) -> list[Rect]:
        return [Rect(line.x + x, line.y, width, line.h) for x, width in self.spans]


_REWRITTEN = frozenset(ARRAYS) - {"C"}  # C is written only once, so it never shows an old value.


@lru_cache(maxsize=16)
def grid(area: Rect, digits: Digits, total: int, largest: int) -> Grid:
    """Lay the table out with the largest text at which all of it fits, or else much of it.

    One line at the bottom is kept free.
    """
    width = sum(digits.widths(_REWRITTEN).values())
    for size in range(largest, _USUAL_TEXT - 1, -1):
        most = int((area.w + _BLOCK_GAP) / (width * size + _BLOCK_GAP))
        if (most or size == _USUAL_TEXT) and total <= max(most, 1) * _lines(area, size):
            break
    else:
        seven_lines = int(area.h / _LINE_HEIGHT / 7)
        size = max(_USUAL_TEXT, min(largest - 3, int(area.w / width), seven_lines))
        most = int((area.w + _BLOCK_GAP) / (width * size + _BLOCK_GAP))
    lines = _lines(area, size)
    count = max(1, min(most, ceil(total / lines)))
    lines = min(lines, ceil(total / count))
    each = min((area.w + _BLOCK_GAP) / count - _BLOCK_GAP, 1.5 * width * size)
    left = area.centre[0] - (count * (each + _BLOCK_GAP) - _BLOCK_GAP) / 2
    blocks = (Rect(left + n * (each + _BLOCK_GAP), area.y, each, area.h) for n in range(count))
    return Grid(tuple(blocks), lines, min(int(area.h / (lines + 2)), round(1.8 * size)), size)


def _lines(area: Rect, size: float) -> int:
    return max(int(area.h / round(size * _LINE_HEIGHT)) - 2, 1)


@lru_cache(maxsize=32)
def columns(width: float, size: float, digits: Digits, written: frozenset[Array]) -> Columns:
    """Share a line's width among the columns.

    All are wide if there is room, so that they never move. Otherwise only the written ones are.
    """
    smallest = max(digits.least_text, _SMALLEST_TEXT)
    choices = (_REWRITTEN, min(size, _USUAL_TEXT)), (written & _REWRITTEN, smallest)
    for wide, least in *choices, (frozenset[Array](), 0):
        widths = digits.widths(wide).values()
        if (fitting := int(2 * width / sum(widths)) / 2) >= least:
            break
    size = min(size, fitting)
    spare, x, spans = (width - size * sum(widths)) / len(widths), 0.0, []
    for each in widths:
        spans.append((x, each * size + spare))
        x += each * size + spare
    return Columns(tuple(spans), size, wide, digits.old_scale)
