"""The table's measurements: the size of its text, its columns, and the place of each line."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from explorer.replay.writes import Array
from explorer.shapes import Rect

ARRAYS: tuple[Array, ...] = "L", "R", "U", "D", "C", "S"
DIGIT = 0.6  # the width of a character of the code font, in its size
_OLD = 0.86  # the size of an old value and its arrow, beside the new one
_PITCH, _PADDING, _BETWEEN = 1.45, 0.55, 22
_USUAL, _SMALLEST = 12, 10


class Digits(NamedTuple):
    """The most characters in each kind of cell."""

    node: int
    name: int
    column: int
    size: int
    projected: bool = False  # so nothing is set below the usual size

    @property
    def old(self) -> float:
        return 1 if self.projected else _OLD

    def widths(self, wide: frozenset[Array]) -> dict[str, float]:
        """In the size of the text. A wide column has room for old → new."""
        digits = dict.fromkeys(ARRAYS, self.node) | {"C": self.column, "S": self.size}
        cells = {name: n + (n + 1) * self.old * (name in wide) for name, n in digits.items()}
        labels = {"node": max(self.node, 3), "name": self.name + 0.5}
        return {name: n * DIGIT + _PADDING for name, n in (*labels.items(), *cells.items())}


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
    old: float  # the size of an old value, as a share

    def cells(self, line: Rect) -> list[Rect]:
        return [Rect(line.x + x, line.y, width, line.h) for x, width in self.spans]


_ALL = frozenset(ARRAYS) - {"C"}  # C is written only once, when there is no old value


@lru_cache(maxsize=16)
def grid(area: Rect, digits: Digits, total: int, largest: int) -> Grid:
    """The largest text at which the whole table fits, or else a size that shows much of it.

    One line at the foot is kept free.
    """
    width = sum(digits.widths(_ALL).values())
    for size in range(largest, _USUAL - 1, -1):
        most = int((area.w + _BETWEEN) / (width * size + _BETWEEN))
        if (most or size == _USUAL) and total <= max(most, 1) * _lines(area, size):
            break
    else:
        size = max(_USUAL, min(largest - 3, int(area.w / width), int(area.h / _PITCH / 7)))
        most = int((area.w + _BETWEEN) / (width * size + _BETWEEN))
    lines = _lines(area, size)
    count = max(1, min(most, ceil(total / lines)))
    lines = min(lines, ceil(total / count))
    each = min((area.w + _BETWEEN) / count - _BETWEEN, 1.5 * width * size)
    left = area.centre[0] - (count * (each + _BETWEEN) - _BETWEEN) / 2
    blocks = (Rect(left + n * (each + _BETWEEN), area.y, each, area.h) for n in range(count))
    return Grid(tuple(blocks), lines, min(int(area.h / (lines + 2)), round(1.8 * size)), size)


def _lines(area: Rect, size: float) -> int:
    return max(int(area.h / round(size * _PITCH)) - 2, 1)


@lru_cache(maxsize=32)
def columns(width: float, size: float, digits: Digits, written: frozenset[Array]) -> Columns:
    """Every column is wide if there is room, so that none ever moves; else the written ones."""
    smallest = _USUAL if digits.projected else _SMALLEST
    for wide, least in (_ALL, min(size, _USUAL)), (written & _ALL, smallest), (_ALL - _ALL, 0):
        widths = digits.widths(wide).values()
        if (fitting := int(2 * width / sum(widths)) / 2) >= least:
            break
    size = min(size, fitting)
    spare, x, spans = (width - size * sum(widths)) / len(widths), 0.0, []
    for each in widths:
        spans.append((x, each * size + spare))
        x += each * size + spare
    return Columns(tuple(spans), size, wide, digits.old)
