"""What the mouse does in the tree, and the rings round the current and the highlighted nodes."""

from collections.abc import Iterator
from math import dist

from explorer.replay.counts import Count, When
from explorer.replay.logs.engine import LogEnd
from explorer.session.explore.commands.playing import Jump
from explorer.session.frame import Frame
from explorer.shapes import Box, Point, Rect, Shape, Spot
from explorer.views.panels.tree.known import KnownTree
from explorer.views.panels.tree.placement import Drawing
from explorer.views.panels.tree.profile import Profile
from explorer.views.panels.tree.queue import Queue
from explorer.views.panels.tree.sentences import describe
from explorer.words import phrase

_REACH = 8  # how far from a node a click may land


def rings(frame: Frame, drawing: Drawing, rects: dict[int, Rect]) -> Iterator[Shape]:
    """Ring the nodes of highlighted rows, and the current node. Its ring glides as it moves."""
    if lit := _lit_rows(frame):
        for placed in drawing.placed:
            if placed.node and placed.node.row in lit:
                yield _ring(rects[placed.node.number], "hover")
    if rect := rects.get(frame.moment.record.place.node.number):
        (x, y), remaining = rect.centre, 1 - frame.motion.phase
        from_x, from_y = rects.get(frame.motion.before.record.place.node.number, rect).centre
        event = frame.moment.event
        wrong = frame.moment.count(Count.FAULT) or (
            isinstance(event, LogEnd) and event.verdict != "ok"
        )
        colour = "error" if wrong else "focus"
        yield _ring(rect.moved((from_x - x) * remaining, (from_y - y) * remaining), colour)


def _ring(rect: Rect, colour: str) -> Box:
    return Box(rect.inset(-3), None, colour, 8 if rect.w > 16 else 99, 2)


def _lit_rows(frame: Frame) -> frozenset[int]:
    """Return the highlighted rows, or else the rows that cover a highlighted column."""
    links, marks = frame.moment.links, frame.marks
    nodes = (x for column in marks.lit_columns for x in links.members[column][1:])
    return marks.lit_rows or frozenset(links.row[x] for x in nodes)


def node_spot(
    mouse: Point | None, tree: KnownTree, drawing: Drawing, rects: dict[int, Rect]
) -> list[Spot]:
    """Make a spot for the node nearest to the mouse. No other node needs one."""
    if not mouse:
        return []
    candidates = [
        (dist(placed.at, mouse), placed.node, placed.folded)
        for placed in drawing.placed
        if placed.node and rects[placed.node.number].inset(-_REACH).holds(mouse)
    ]
    if not candidates:
        return []
    _, node, folded = min(candidates)
    when = When(Count.NODE, node.number)
    if node.ordinal and node.number not in Queue.at(tree.moment).open:
        when = When(Count(str(node.outcome)), node.ordinal)
    rows, tip = (node.row,) if node.row else (), describe(tree, node, folded)
    return [Spot(rects[node.number].inset(-_REACH), rows, command=Jump(when), tip=tip)]


def profile_spot(mouse: Point | None, profile: Profile) -> list[Shape]:
    """Make a spot for the solution near the mouse, or else for the node at its x."""
    tree, axis, area, *_ = profile
    if not (mouse and area.inset(-4, -_REACH).holds(mouse)):
        return []
    find = min(profile.finds(), key=lambda find: dist(find.at, mouse), default=None)
    if find and dist(find.at, mouse) < _REACH:
        rows = tree.setup.puzzle.say("rows", count=find.size)
        tip = phrase("tree.go_to_solution", number=find.ordinal, rows=rows)
        command = Jump(When(Count.SOLUTION, find.ordinal))
        rect = Rect.around(*find.at, 2 * _REACH)
        return [_ring(rect.inset(3), "hover"), Spot(rect, command=command, tip=tip)]
    numbers = axis.numbers(tree.last)
    number = min(max(int(axis.position(mouse[0])) + 1, numbers[0]), numbers[-1])
    command, tip = Jump(When(Count.NODE, number)), phrase("tree.go_to_node", number=number)
    return [
        Box(Rect(round(mouse[0]), area.y, 1, area.h), "hover"),
        Spot(Rect(mouse[0] - 1, area.y - _REACH, 3, area.h + 2 * _REACH), command=command, tip=tip),
    ]
