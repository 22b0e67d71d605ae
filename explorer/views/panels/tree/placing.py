"""Where the nodes of the tree go."""

from itertools import pairwise
from math import ceil, inf
from typing import NamedTuple

from explorer.replay.tree import Node, Place, descend
from explorer.shapes import Point, Rect
from explorer.views.panels.tree.tidy import Tidy

_MOST_EDGES = 16  # from one node of a folded tree


class Placed(NamedTuple):
    node: Node | None  # None for a row that is still to be tried
    at: Point
    parent: Point | None
    on_path: bool = False
    folded: bool = False
    room: float = inf  # less than the drawing's unit, in a crowded line


class Drawing(NamedTuple):
    placed: list[Placed]
    unit: float  # the room that a node has
    hidden: int = 0  # levels above the top


def whole(here: Place, layout: Tidy, area: Rect, unit: float, gap: float) -> Drawing:
    left, top = area.centre[0] - layout.width * unit / 2, area.y + min(gap / 2, 22)
    on_path = {place.node.number for place in here.path()}

    def at(node: Node, level: int) -> Point:
        return left + layout.x[node.number] * unit, top + level * gap

    placed = [
        Placed(node, at(node, level), parent and at(parent, level - 1), node.number in on_path)
        for parent, node, level in descend(here.root())
    ]
    return Drawing(placed, min(unit, gap))


def folded(current: Place, deepest: int, area: Rect) -> Drawing:
    """One line for each level of the path. A child's slot never changes, so nothing jumps."""
    path = current.path()
    height = area.h - 44
    gap = min(max(height / max(deepest, len(path)), 22), 60)
    room = max(int(height / gap) + 1, 3)
    # Scroll by half a panel at a time, and only when the path runs off the bottom.
    hidden = max(0, ceil((len(path) - room) / (room // 2))) * (room // 2)
    # Each line leans halfway to the middle, so those far above the top have no say in the rest.
    skipped = max(0, hidden - 8)
    here: Point = area.centre[0], area.y + 26 - (hidden - skipped) * gap
    placed = [] if hidden else [Placed(path[0].node, here, None, True)]
    for level, (place, below) in enumerate(pairwise([*path[skipped:], None]), skipped):
        assert place
        children = sorted([*place.node.children, *([below.node] if below else [])])
        count, y = place.node.choices, here[1] + gap
        first, spacing = _slots(area, here[0], count)
        parent = here if level >= hidden else None
        if below:
            here = first + children.index(below.node) * spacing, y
        if level + 1 < hidden or y > area.bottom:
            continue
        for slot in range(0, count, ceil(7 / spacing)):
            node = children[slot] if slot < len(children) else None
            if not (below and node is below.node):
                at, is_fold = (first + slot * spacing, y), bool(node and node.size > 1)
                edge = parent if count <= _MOST_EDGES else None
                placed.append(Placed(node, at, edge, folded=is_fold, room=max(spacing, 7)))
        if below:
            placed.append(Placed(below.node, here, parent, True))
    return Drawing(placed, min(gap, 24), hidden)


def _slots(area: Rect, parent: float, count: int) -> tuple[float, float]:
    """The first child's x and the spacing. They lean to the middle, lest the path hug a side."""
    spacing = min((area.w - 24) / max(count, 1), 34)
    width = spacing * (count - 1)
    first = (parent + area.centre[0]) / 2 - width / 2
    return min(max(first, area.x + 12), area.right - 12 - width), spacing
