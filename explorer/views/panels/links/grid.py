"""Where the columns and the rows stand, whether the matrix is folded or scrolls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from explorer.shapes import Rect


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
