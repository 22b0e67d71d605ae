"""A stretch of the profile, so close that it shows its nodes: numbers across, depth down."""

from bisect import bisect_right

from explorer.replay.node_log import Entry
from explorer.shapes import Box, Rect, Shape, Text
from explorer.views.panels.tree.axis import Axis
from explorer.views.panels.tree.drawing import Drawing, Placed, chip_height, forced_at
from explorer.views.panels.tree.scene import Scene
from explorer.words import phrase

_MOST_NODES, _LEAST_PITCH = 64, 7


def is_close(axis: Axis) -> bool:
    return axis.pitch >= _LEAST_PITCH and axis.nodes <= _MOST_NODES


def close_up(
    scene: Scene, axis: Axis, area: Rect, size: int
) -> tuple[Drawing, list[tuple[int, int]]]:
    """Also gives the height at which each depth is drawn."""
    log, depth_first = scene.explored.nodes, scene.moment.record.depth_first
    path = {place.node.number: place.node for place in scene.moment.record.place.path()}

    def entry(number: int) -> Entry:
        """The log has a node's whole story, but one on the path is only part way through it."""
        logged = log[number]
        return logged._replace(node=path[number]) if number in path else logged

    numbers = axis.numbers(scene.last)
    entries = [entry(number) for number in numbers]
    # Depths that no node here has are left out, or a long way back would squeeze all the rest.
    depths = sorted({node.used for node, _, _ in entries})
    gap = min((area.h - chip_height(size) / 2 - 8) / len(depths), size * 4)

    def y(depth: int) -> int:
        return round(area.y + 3 + gap * bisect_right(depths, depth))

    def x(number: float) -> int:
        return round(min(max(axis.x(number), area.x - 40), area.right + 40))

    placed, notes = [], list[Shape]()
    latest: dict[int, Entry] = {}  # each parent's last child in view
    for child in entries:
        node, number = child.node, child.node.number
        at, on_path, ahead = (x(number), y(node.used)), number in path, number > scene.visited
        if not child.parent:
            placed.append(Placed(node, at, axis.pitch, forced=node.used, on_path=True))
            continue
        parent = entry(child.parent).node
        above, bar = (x(parent.number), y(parent.used)), y(parent.used)
        if not depth_first:
            # Families lie side by side, so a bar back to each parent would run through the others.
            bar = round(at[1] - gap * 0.55)
            if not on_path:
                above = x(number - child.rank - 0.3), bar
            if child.rank == 0 and axis.pitch * parent.choices > 7 * size and gap > 3 * size:
                words = phrase("tree.under", number=parent.number)
                notes.append(Text(at[0] + 3, bar - size * 0.7, words, size, "muted"))
        forced = forced_at(node, parent)
        placed.append(
            Placed(node, at, axis.pitch, above, bar, axis.pitch, forced, on_path, ahead=ahead)
        )
        latest[parent.number] = child
    for number, child in latest.items() if depth_first else ():
        parent, start = entry(number).node, x(child.node.number) - 6
        if child.rank + 1 < parent.choices:  # its next child lies further on
            notes.append(Box(Rect(start, y(parent.used), area.right - start, 1), "border"))
    return Drawing(placed, size, gap, tuple(notes)), [(depth, y(depth)) for depth in depths]
