"""The search tree: whole while it fits, and otherwise the current path with the rest folded."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist, inf
from typing import NamedTuple

from explorer.puzzles.picture import Marks
from explorer.shapes import Box, Curve, Icon, Layer, Point, Rect, Shape, Spot, Text
from explorer.state.cursor import Moment
from explorer.state.session import Session
from explorer.state.tree import Node, Place, descend
from explorer.views.memo import remembered
from explorer.views.queue import Queue, queue_strip
from explorer.views.style import Style
from explorer.views.tidy import Tidy, finished_layout
from explorer.views.widgets import inside, panel
from explorer.words import phrase

_MOST_WHOLE = 500  # nodes
_LEAST_SPACING, _LEAST_GAP = 7, 11  # between neighbours and between levels, in a whole tree
_MOST_EDGES = 16  # from one node of a folded tree
_QUEUE = 24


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


def tree_panel(session: Session, marks: Marks, rect: Rect, style: Style) -> Layer:
    moment, history = session.activity.moment, session.bench.timeline.history
    area, shapes = inside(rect), list[Shape]()
    if not moment.record.depth_first:
        area, strip = area.split_bottom(_QUEUE, 2)
        shapes += queue_strip(moment, strip, style)
    layout = finished_layout(history, _MOST_WHOLE)
    if layout and area.w / layout.width >= _LEAST_SPACING and area.h / layout.levels >= _LEAST_GAP:
        unit = min(area.w / layout.width, 46)
        drawing = _whole(moment.record.place, layout, area, unit, min(area.h / layout.levels, 84))
    else:
        drawing = _folded(moment.record.place, history.deepest, area)
    minimum = session.bench.setup.cover == "minimum"
    shapes += _draw(drawing, Queue.at(moment), _lit_rows(moment, marks), minimum)
    shapes += _spots(session, drawing)
    shapes += _cursor(session, drawing)
    if drawing.hidden:
        shapes.append(
            Text(
                area.x, area.y + 4, phrase("window.levels_above", count=drawing.hidden), 12, "muted"
            )
        )
    note = phrase(
        "window.tree_note",
        depth=len(moment.path),
        nodes=phrase("story.nodes", count=moment.count("node")),
    )
    return panel("tree", rect, note, shapes, session.desk, style)


def _lit_rows(moment: Moment, marks: Marks) -> frozenset[int]:
    """A tree has no columns, so a column lights the rows that cover it."""
    links = moment.links
    nodes = (x for column in marks.lit_columns for x in links.members[column][1:])
    return marks.lit_rows or frozenset(links.row[x] for x in nodes)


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


@remembered
def _folded(current: Place, deepest: int, area: Rect) -> Drawing:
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
    placed = [Placed(path[0].node, here, None, True)] * (not hidden)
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
                at, folded = (first + slot * spacing, y), bool(node and node.size > 1)
                edge = parent if count <= _MOST_EDGES else None
                placed.append(Placed(node, at, edge, folded=folded, room=max(spacing, 7)))
        if below:
            placed.append(Placed(below.node, here, parent, True))
    return Drawing(placed, min(gap, 24), hidden)


def _slots(area: Rect, parent: float, count: int) -> tuple[float, float]:
    """The first child's x and the spacing. They lean to the middle, lest the path hug a side."""
    spacing = min((area.w - 24) / max(count, 1), 34)
    width = spacing * (count - 1)
    first = (parent + area.centre[0]) / 2 - width / 2
    return min(max(first, area.x + 12), area.right - 12 - width), spacing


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


_whole, _draw = remembered(whole), remembered(draw)


def _glyph(placed: Placed, unit: float, minimum: bool) -> Iterator[Shape]:
    node, (x, y), _, on_path, folded, _ = placed
    small = Rect.around(x, y, min(max(unit * 0.66, 3), 17))
    dot = Rect.around(x, y, min(max(unit * 0.5, 2), 12))
    if node is None:
        yield Box(Rect.around(x, y, min(7, unit / 2)), "panel", "faint", 9)
    elif folded:
        colour, fill = ("solution", "solution") if node.solutions else ("link", "cell")
        yield Icon(
            Rect.around(x, y + 2, min(9 + len(str(node.size)) * 2, unit)), "fold", colour, fill
        )
    elif node.outcome == "solution":
        side = min(max(unit * 1.5, 9), 32)
        yield Icon(Rect.around(x, y, side), "diamond", "solution")
        if side >= 15:
            number = node.used if minimum else node.ordinal
            yield (
                Text(x, y, str(number), side * 0.56, "on_colour", "bold", "centre", side * 0.66)
                if number < 100
                else Icon(small, "check", "on_colour")
            )
    elif node.outcome == "prune":
        yield Icon(small, "cross", "prune")
    elif node.outcome == "dead_end":
        yield Icon(small, "dead_end", "error")
    elif node.outcome in ("skipped", "queued"):  # still "queued" here means a shorter way was found
        yield Box(dot, "panel", "link", 9)
    else:
        yield Box(dot, "path" if on_path else "link", radius=9)


def _open(node: Node, at: Point, unit: float, is_next: bool) -> Iterator[Shape]:
    needed = node.needed or 0
    words = f"{node.used}+{needed}" if unit >= 28 else str(node.used + needed)
    rect = Rect.around(*at, min(unit - 1, 34), min(unit + 2, 19))
    yield Box(rect, "focus" if is_next else "focus_soft", "focus", 4)
    if unit >= 10:
        ink = "on_colour" if is_next else "focus"
        yield Text(*at, words, min(unit * 0.9, 13), ink, "bold", "centre", rect.w - 1)


def _cursor(session: Session, drawing: Drawing) -> list[Shape]:
    """The ring on the current node, gliding from the one before."""
    player, at = session.player, {p.node.number: p.at for p in drawing.placed if p.node}
    x, y = at[session.activity.moment.record.place.node.number]
    from_x, from_y = at.get(player.before.record.place.node.number, (x, y))
    x, y = from_x + (x - from_x) * player.phase, from_y + (y - from_y) * player.phase
    return [Box(Rect.around(x, y, min(max(drawing.unit * 1.5, 16), 36)), None, "focus", 99, 2)]


def _spots(session: Session, drawing: Drawing) -> list[Spot]:
    """Only the node nearest the pointer needs one."""
    if not (pointer := session.desk.pointer):
        return []
    nodes = ((dist(p.at, pointer), p.node, p.at) for p in drawing.placed if p.node)
    distance, node, at = min(nodes, key=lambda found: found[0])
    reach = max(drawing.unit * 0.6, 9)
    if distance > reach:
        return []
    moment = (node.outcome, node.ordinal) if node.ordinal else ("node", node.number)
    name = session.puzzle.row_name(node.row) if node.row else phrase("window.root")
    about = phrase(
        f"window.node.{node.outcome or 'inner'}",
        count=node.size,
        used=node.used,
        needed=node.needed or 0,
    )
    tip = phrase("window.node.tip", number=node.number, name=name, about=about)
    return [
        Spot(
            Rect.around(*at, 2 * reach),
            (node.row,) * bool(node.row),
            command=("jump", *moment),
            tip=tip,
        )
    ]
