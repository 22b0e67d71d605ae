"""A tidy layout of a whole search tree: subtrees packed side by side, each parent centred.

A search that has ended is laid out once, as its finished tree. The picture then grows into that
layout, so no node ever moves.
"""

from collections import defaultdict
from itertools import pairwise
from math import inf
from typing import NamedTuple

from explorer.replay.tree import Node, descend


class TreeLayout(NamedTuple):
    x: dict[int, float]  # by node number, from 0 to `width`; neighbours are 1 apart
    spaces: dict[int, tuple[float, float]]  # the gaps to a node's left and right neighbours
    width: float
    levels: int


def tidy_layout(root: Node) -> TreeLayout:
    """Lay a tree out from its leaves up, pushing each subtree as far left as its outline allows."""
    order = [*descend(root)]
    offset = {root.number: 0.0}  # from the parent
    # A subtree's outline is its left and its right edge at each level, from the top down.
    outlines: dict[int, list[tuple[float, float]]] = {}
    for _, node, _ in reversed(order):
        outline: list[tuple[float, float]] = []
        shifts = []
        for child in node.children:
            own = outlines.pop(child.number)
            shift = max((a[1] - b[0] for a, b in zip(outline, own, strict=False)), default=0)
            shifts.append(shift)
            for level, (left, right) in enumerate(own):
                if level < len(outline):
                    outline[level] = outline[level][0], right + shift
                else:
                    outline.append((left + shift, right + shift))
        middle = (shifts[0] + shifts[-1]) / 2 if shifts else 0
        offset |= {c.number: s - middle for c, s in zip(node.children, shifts, strict=True)}
        outlines[node.number] = [(-0.5, 0.5), *((a - middle, b - middle) for a, b in outline)]

    outline = outlines[root.number]
    left, right = min(a for a, _ in outline), max(b for _, b in outline)
    x: dict[int, float] = {}
    lines = defaultdict[int, list[int]](list)
    for parent, node, level in order:
        x[node.number] = (x[parent.number] if parent else -left) + offset[node.number]
        lines[level].append(node.number)
    spaces: dict[int, tuple[float, float]] = {}
    for line in lines.values():
        gaps = [inf, *(x[b] - x[a] for a, b in pairwise(line)), inf]
        spaces.update(zip(line, pairwise(gaps), strict=True))
    return TreeLayout(x, spaces, right - left, len(outline))
