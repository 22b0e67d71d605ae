"""Where the columns and the rows stand, and the short labels that set the headers' width."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from explorer.puzzles.drawing import name_width
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Rect
from explorer.views.memo import cache_last

SMALLEST_TEXT = 12
_NARROWEST_HEADER, _WIDEST_HEADER = 32, 68
_MARGIN = 5
_SAMPLE = 400  # A huge matrix is judged by this many columns from each end.


def node_width(digits: int) -> int:
    """Return the width at zoom 1 of a node whose number has so many digits."""
    return max(22, 7 * digits + 7)


class Sizes(NamedTuple):
    zoom: float
    header: float  # the width of a header
    digits: int = 0  # of the longest node number, or 0 if nodes show no numbers


@dataclass(frozen=True, eq=False)
class Ruler:
    """The positions of the columns, or of the rows. Line 0, which has the root, is always shown."""

    shown: Sequence[int]
    gaps: Sequence[range]  # the lines that are folded away, or scrolled out
    place: Callable[[int], float]  # gives the coordinate of a line's middle
    pitch: float  # the distance from one line to the next


@dataclass(frozen=True, eq=False)
class Grid:
    columns: Ruler
    rows: Ruler
    sizes: Sizes
    bounds: Rect  # of the whole picture, with its labels and its headers
    limits: Rect  # Nothing outside this can be seen.
    folded: bool = False


class Labels(NamedTuple):
    width: int  # of a header
    shorten: Callable[[str], str]  # turns a label into what its header shows
    widest: float  # the width of the widest shortened label, with its margin


@cache_last
def labels_of(puzzle: Puzzle) -> Labels:
    """Of four ways to shorten the labels, choose the one that keeps the most of them distinct."""
    columns = range(1, puzzle.problem.columns + 1)
    names = [puzzle.column_label(c) for c in {*columns[:_SAMPLE], *columns[-_SAMPLE:]}]
    # The names that are too long all start with the same `shared` letters.
    letters = zip(*(name for name in names if not _fits(name)), strict=False)
    shared = next((n for n, place in enumerate(letters) if len(set(place)) > 1), 0)
    shorteners = [
        partial(_shortened, lambda name, n: f"{name[:n]}…"),
        partial(_shortened, lambda name, n: f"{name[: n // 2]}…{name[n // 2 - n :]}"),
        partial(_shortened, lambda name, n: f"…{name[-n:]}"),
        partial(_shortened, lambda name, n: f"…{name[shared : shared + n]}…"),
    ]
    shorten = max(shorteners, key=lambda shorten: len(set(map(shorten, names))))
    widest = max((name_width(shorten(name)) for name in names), default=0) + _MARGIN
    return Labels(max(2 * round(widest / 2), _NARROWEST_HEADER), shorten, widest)


def _shortened(keeping: Callable[[str, int], str], name: str) -> str:
    """Shorten a name with `keeping`, to as many characters as fit."""
    if _fits(name):
        return name
    return next(short for n in range(8, 0, -1) if _fits(short := keeping(name, n)))


def _fits(name: str) -> bool:
    return len(name) < 12 and name_width(name) + _MARGIN <= _WIDEST_HEADER
