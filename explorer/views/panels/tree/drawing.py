"""Nodes that have been given their places. Each way of laying the tree out makes one of these."""

from typing import NamedTuple

from explorer.replay.tree import Node
from explorer.shapes import Point, Rect, Shape


class Placed(NamedTuple):
    node: Node | None  # None for a row that is still to be tried
    at: Point
    room: float  # across, for the node
    parent: Point | None = None
    bar: float = 0  # the height at which the edge from the parent runs across
    label_room: float = 0  # to the right of that edge, for its row
    forced: int = 0  # rows that were taken here without branching
    on_path: bool = False
    folded: bool = False  # it stands for its whole subtree
    ahead: bool = False  # the search has not come to it yet


class Drawing(NamedTuple):
    placed: list[Placed]
    size: int  # of the lettering
    gap: float  # between two levels
    notes: tuple[Shape, ...] = ()  # drawn beneath the nodes


def lettering(area: Rect, presenting: bool) -> int:
    size = min(area.w / 26, area.h / 20) if presenting else min(area.w / 30, area.h / 24)
    return int(min(max(size, 12), 17 if presenting else 14))


def chip_height(size: int) -> int:
    return size + 6


def labelled_gap(size: int) -> int:
    """The least between two levels that takes a chip, a bar and the name of a row."""
    return chip_height(size) + size + 6


def bar_below(parent: float, gap: float, size: int) -> int:
    """Close under the parent, to leave the rest of the edge for its label."""
    if gap < labelled_gap(size):
        return round(parent + gap / 2)
    return round(parent + chip_height(size) / 2 + 2 + (gap - labelled_gap(size)) * 0.4)


def forced_at(node: Node, parent: Node | None) -> int:
    return node.used - (parent.used + 1 if parent else 0)
