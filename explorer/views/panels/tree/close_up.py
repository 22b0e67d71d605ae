"""A stretch of the profile, close enough to draw each node: numbers across, depth down."""

from bisect import bisect_right
from collections import defaultdict

from explorer.replay.node_log import Entry
from explorer.shapes import Box, Rect, Shape, Text
from explorer.views.panels.tree.placement import Drawing, KnownTree, Placed, chip_height, forced_at
from explorer.views.panels.tree.profile import Axis
from explorer.words import phrase

_MOST_NODES, _LEAST_PITCH = 64, 7


def is_close(axis: Axis) -> bool:
    return axis.pitch >= _LEAST_PITCH and axis.nodes <= _MOST_NODES


def close_up(
    tree: KnownTree, axis: Axis, area: Rect, size: int
) -> tuple[Drawing, list[tuple[int, int]]]:
    """Place the nodes of the stretch, and return with them the y of each depth."""
    log, depth_first = tree.explored.nodes, tree.moment.record.depth_first
    path = {place.node.number: place.node for place in tree.moment.record.place.path()}

    def entry(number: int) -> Entry:
        """Return a node as it finished, or as it is now if it is on the current path."""
        logged = log[number]
        return logged._replace(node=path[number]) if number in path else logged

    numbers = axis.numbers(tree.last)
    entries = [entry(number) for number in numbers]
    # Depths that no node here has are left out, or one long backtrack would squeeze the rest.
    depths = sorted({node.used for node, _, _ in entries})
    gap = min((area.h - chip_height(size) / 2 - size - 8) / len(depths), size * 5)

    def y(depth: int) -> int:
        return round(area.y + size + 3 + gap * bisect_right(depths, depth))

    def x(number: float) -> int:
        return round(min(max(axis.x(number), area.x - 40), area.right + 40))

    placed, children_of = [], defaultdict[int, list[Placed]](list)
    for node, parent_number, rank in entries:
        number, at = node.number, (x(node.number), y(node.used))
        # A node at the edge gets less room, because half a number would read as another number.
        room = min(axis.pitch, 2 * (at[0] - area.x) + 2, 2 * (area.right - at[0]) + 2)
        if not parent_number:
            placed.append(Placed(node, at, room, forced=node.used, on_path=True))
            continue
        parent = entry(parent_number).node
        above, bar = (x(parent.number), y(parent.used)), y(parent.used)
        if not depth_first:
            # Each node's children lie together, so a bar back to it would cross other nodes' bars.
            bar = round(at[1] - gap * 0.55)
            if number not in path:
                above = x(number - rank - 0.3), bar
        label_room = min(axis.pitch, area.right - at[0] + 4) if at[0] >= area.x else 0
        forced = forced_at(node, parent)
        child = Placed(node, at, room, above, bar, label_room, forced, number in path)
        placed.append(child._replace(ahead=number > tree.visited))
        children_of[parent_number].append(child)

    notes: list[Shape] = []
    for number, children in children_of.items():
        first, last = children[0], children[-1]
        assert last.node
        if depth_first and log[last.node.number].rank + 1 < entry(number).node.choices:
            start = last.at[0] - 6  # The parent's next child lies beyond the right edge.
            notes.append(Box(Rect(start, last.bar, area.right - start, 1), "border"))
        left = area.x if depth_first else max(first.at[0], area.x)
        unseen = number not in numbers or not depth_first
        if unseen and min(last.at[0] + 20, area.right) - left > 9 * size and gap >= 2.5 * size:
            words = phrase("tree.under", number=number)
            notes.append(Text(left + 2, first.bar - size * 0.7, words, size, "muted"))
    return Drawing(placed, size, gap, tuple(notes)), [(depth, y(depth)) for depth in depths]
