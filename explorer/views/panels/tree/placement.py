"""Nodes with their positions. Each layout of the tree makes a `Drawing` for `glyphs` to draw.

A node is drawn as a chip: a small box with rounded corners and a word in it. An edge runs down from
the parent, across on a horizontal bar, and down to the child.
"""

from typing import NamedTuple

from explorer.replay.tree import Node
from explorer.shapes import Point, Rect, Shape
from explorer.views.text.medium import Medium


class Placed(NamedTuple):
    node: Node | None  # None for a row that is still to be tried
    at: Point
    room: float  # the width that the node may take
    parent: Point | None = None
    bar: float = 0  # the y of the horizontal part of the edge from the parent
    label_room: float = 0  # the width for the row's name, to the right of that edge
    forced: int = 0  # how many rows were taken here without branching
    on_path: bool = False
    folded: bool = False  # The node stands for its whole subtree.
    ahead: bool = False  # The search has not reached the node yet.


class Drawing(NamedTuple):
    placed: list[Placed]
    size: int  # of the text
    gap: float  # between two levels
    notes: tuple[Shape, ...] = ()  # drawn beneath the nodes


def text_size(area: Rect, medium: Medium) -> int:
    across, down = medium.tree_letters
    return int(min(max(min(area.w / across, area.h / down), 12), medium.tree_text))


def chip_height(size: int) -> int:
    return size + 6


def labelled_gap(size: int) -> int:
    """Return the least gap between levels that has room for a row's name on an edge."""
    return chip_height(size) + size + 6


def bar_below(parent: float, gap: float, size: int) -> int:
    """Return the y of the bar under a parent: high up, to leave room for the edge's label."""
    if gap < labelled_gap(size):
        return round(parent + gap / 2)
    return round(parent + chip_height(size) / 2 + 2 + (gap - labelled_gap(size)) * 0.4)


def forced_at(node: Node, parent: Node | None) -> int:
    return node.used - (parent.used + 1 if parent else 0)
