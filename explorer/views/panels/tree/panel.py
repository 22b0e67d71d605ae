"""The tree's panel."""

from math import dist

from explorer.lessons.panels import Panel
from explorer.puzzles.marks import Marks
from explorer.replay.counts import Count, When
from explorer.replay.history import Explored
from explorer.replay.moment import Moment
from explorer.session import commands
from explorer.session.frame import Frame
from explorer.shapes import Box, Layer, Rect, Shape, Spot, Text
from explorer.views.memo import remembered
from explorer.views.panels.tree import glyphs
from explorer.views.panels.tree.placing import Drawing, folded, whole
from explorer.views.panels.tree.queue import Queue, queue_strip
from explorer.views.panels.tree.tidy import MOST_NODES, finished_layout
from explorer.views.style import Style
from explorer.views.widgets import inside, panel
from explorer.words import phrase

WIDTH = 26

_MOST_GROWING = 500  # nodes, in a tree that is drawn whole while it grows
_LEAST_SPACING, _LEAST_GAP = 6, 9  # between its neighbours, and between its levels
_QUEUE = 24

_whole, _folded, _draw = remembered(whole), remembered(folded), remembered(glyphs.draw)


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    moment, area, shapes = frame.moment, inside(rect), list[Shape]()
    if not moment.record.depth_first:
        area, strip = area.split_bottom(_QUEUE, 2)
        shapes += queue_strip(moment, strip, style)
    drawing = _drawing(moment, frame.explored, area)
    minimum = frame.setup.cover == "minimum"
    shapes += _draw(drawing, Queue.at(moment), _lit_rows(moment, frame.marks), minimum)
    shapes += [*_spots(frame, drawing), *_cursor(frame, drawing)]
    if drawing.hidden:
        above = phrase("window.levels_above", count=drawing.hidden)
        shapes.append(Text(area.x, area.y + 4, above, 12, "muted"))
    nodes = phrase("story.nodes", count=moment.count(Count.NODE))
    note = phrase("window.tree_note", depth=len(moment.record.place.path()) - 1, nodes=nodes)
    return panel(Panel.TREE, rect, [note, nodes], shapes, frame, style)


def _drawing(moment: Moment, history: Explored, area: Rect) -> Drawing:
    """At the end there is no path to follow, so even a crowded tree is shown whole."""
    over, here = moment.count(Count.DONE), moment.record.place
    if layout := finished_layout(history, MOST_NODES if over else _MOST_GROWING):
        unit, gap = (area.w - 10) / layout.width, (area.h - 6) / layout.levels
        if over or (unit >= _LEAST_SPACING and gap >= _LEAST_GAP):
            return _whole(here, layout, area.inset(0, 3), min(unit, 46), min(gap, 84))
    return _folded(here, history.deepest, area)


def _lit_rows(moment: Moment, marks: Marks) -> frozenset[int]:
    """A tree has no columns, so a column lights the rows that cover it."""
    links = moment.links
    nodes = (x for column in marks.lit_columns for x in links.members[column][1:])
    return marks.lit_rows or frozenset(links.row[x] for x in nodes)


def _cursor(frame: Frame, drawing: Drawing) -> list[Shape]:
    """The ring on the current node, gliding from the one before."""
    at = {p.node.number: p.at for p in drawing.placed if p.node}
    x, y = at[frame.moment.record.place.node.number]
    from_x, from_y = at.get(frame.before.record.place.node.number, (x, y))
    x, y = from_x + (x - from_x) * frame.phase, from_y + (y - from_y) * frame.phase
    return [Box(Rect.around(x, y, min(max(drawing.unit * 1.5, 16), 36)), None, "focus", 99, 2)]


def _spots(frame: Frame, drawing: Drawing) -> list[Spot]:
    """Only the node nearest the pointer needs one."""
    if not (pointer := frame.pointer):
        return []
    nodes = ((dist(p.at, pointer), p.node, p.at) for p in drawing.placed if p.node)
    distance, node, at = min(nodes, key=lambda found: found[0])
    reach = max(drawing.unit * 0.6, 9)
    if distance > reach:
        return []
    settled = node.outcome and node.ordinal
    when = (
        When(Count(str(node.outcome)), node.ordinal) if settled else When(Count.NODE, node.number)
    )
    name = frame.puzzle.row_name(node.row) if node.row else phrase("window.root")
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
            (node.row,) if node.row else (),
            command=commands.Jump(when),
            tip=tip,
        )
    ]
