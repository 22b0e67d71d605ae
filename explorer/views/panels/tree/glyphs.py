"""What the nodes and edges of the tree look like. Each outcome has a shape of its own."""

from collections.abc import Iterator

from explorer.replay.tree import Node
from explorer.shapes import Box, Curve, Icon, Point, Rect, Shape, Text
from explorer.views.panels.tree.placing import Drawing, Placed
from explorer.views.panels.tree.queue import Queue

_ICONS = {
    "prune": ("cross", "prune"),
    "dead_end": ("dead_end", "error"),
    "skipped": ("same", "link"),
    "queued": ("same", "link"),  # but no longer in the queue: a shorter way was found
}


def draw(drawing: Drawing, queue: Queue, lit: frozenset[int], minimum: bool) -> list[Shape]:
    unit = drawing.unit
    edges: list[Shape] = []
    glyphs: list[Shape] = []
    for placed in sorted(drawing.placed, key=lambda placed: placed.on_path):
        node, (x, y), parent, on_path, _, room = placed
        if parent:
            middle = (parent[1] + y) / 2
            colour, width = ("path", min(2.5, unit / 2)) if on_path else ("faint", 1)
            edges.append(
                Curve(
                    (parent, (parent[0], middle), (x, middle), (x, y)),
                    colour,
                    width,
                    dashed=not node,
                )
            )
        if node and node.row in lit:
            glyphs.append(Box(Rect.around(x, y, unit * 0.5 + 10), "hover_soft", "hover", 99, 1.5))
        if node and node.number in queue.open and not on_path:
            glyphs += _open(node, placed.at, min(unit, room), node.number == queue.next)
        else:
            glyphs += _glyph(placed, min(unit, room * 1.3), minimum)
    return edges + glyphs


def _glyph(placed: Placed, unit: float, minimum: bool) -> Iterator[Shape]:
    node, (x, y), _, on_path, folded, _ = placed
    if node is None:
        yield Box(Rect.around(x, y, min(7, unit / 2)), "panel", "faint", 9)
    elif folded:
        colours = ("solution", "solution") if node.solutions else ("link", "cell")
        side = min(9 + len(str(node.size)) * 2, unit)
        yield Icon(Rect.around(x, y + 2, side), "fold", *colours)
    elif node.outcome == "solution":
        side, number = min(max(unit * 1.5, 9), 32), str(node.used if minimum else node.ordinal)
        yield Icon(Rect.around(x, y, side), "diamond", "solution")
        if (size := side * 0.68 / (1 + 0.25 * len(number) ** 1.5)) >= 8:
            yield Text(x, y, number, size, "on_colour", "bold", "centre")
    elif node.outcome:
        yield Icon(Rect.around(x, y, min(max(unit * 0.66, 3), 17)), *_ICONS[node.outcome])
    else:
        dot = Rect.around(x, y, min(max(unit * 0.5, 2), 12))
        yield Box(dot, "path" if on_path else "link", radius=9)


def _open(node: Node, at: Point, unit: float, is_next: bool) -> Iterator[Shape]:
    needed = node.needed or 0
    words = f"{node.used}+{needed}" if unit >= 28 else str(node.used + needed)
    rect = Rect.around(*at, min(unit - 1, 34), min(unit + 2, 19))
    yield Box(rect, "focus" if is_next else "focus_soft", "focus", 4)
    if unit >= 10:
        ink = "on_colour" if is_next else "focus"
        yield Text(*at, words, min(unit * 0.9, 13), ink, "bold", "centre", rect.w - 1)
