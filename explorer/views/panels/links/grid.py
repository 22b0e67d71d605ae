"""Where the columns and the rows stand, whether the matrix is folded or scrolls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from explorer.shapes import Rect


def node_width(digits: int) -> int:
    """At zoom 1."""
    return max(22, 7 * digits + 7)


class Sizes(NamedTuple):
    zoom: float
    header: float  # its width
    digits: int = 0  # that a node has room for, if nodes show their numbers


@dataclass(frozen=True, eq=False)
class Ruler:
    """The columns, or the rows. Line 0 is the root's, or the headers', and is always there."""

    shown: Sequence[int]
    gaps: Sequence[range]  # the lines that are folded away, or scrolled out
    place: Callable[[int], float]  # of a line's middle
    pitch: float


@dataclass(frozen=True, eq=False)
class Grid:
    columns: Ruler
    rows: Ruler
    sizes: Sizes
    bounds: Rect  # of the whole picture, with its labels and its headers
    limits: Rect  # beyond which nothing can be seen
    folded: bool = False
