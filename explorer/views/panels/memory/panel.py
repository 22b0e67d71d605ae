"""The Memory panel: the count of nodes, the table, and one spare line below it."""

from collections.abc import Callable

from explorer.controls.memory_scrolling import MemoryScroller
from explorer.dlx.links import Links
from explorer.lessons.panels import Panel
from explorer.replay.writes import Array
from explorer.session.frame import Frame
from explorer.shapes import Layer, Line, Pane, Rect, Shape, Spot, Text
from explorer.views.panels.links.subject import node_count
from explorer.views.panels.memory.lines import Columns, Entry, Grid, columns, grid, headings, line
from explorer.views.panels.memory.reading import Reader, digits, nodes_to_show, wanted_nodes
from explorer.views.text.style import Style, paragraph
from explorer.views.widgets import Heading, inside, panel, scroll_bar
from explorer.words import Words, phrase

_ROW_ARRAYS, _COLUMN_ARRAYS = frozenset[Array](("L", "R")), frozenset[Array](("U", "D", "S"))


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    heading = Heading(Panel.MEMORY, rect, frame, style)
    if not frame.activity.kind.shows_pointers:
        area = inside(rect)
        text = paragraph(style.wrap(phrase("memory.no_links"), 14, area.w), area, 14, "muted")
        return panel(heading, text)
    area, total = inside(rect).inset(-3, -2).moved(0, 1), node_count(frame)
    widths = digits(frame.puzzle, frame.fresh)._replace(least_text=style.medium.least_text)
    table = grid(area, widths, len(frame.fresh.column), round(17 * style.reading))
    across = columns(table.blocks[0].w, table.size, widths, _wide_arrays(frame))

    nodes, reader = _nodes(frame, table.room, total), Reader(frame)
    pointed, is_lit = _highlights(frame)
    entries = [reader.entry(x, is_lit(x)) for x in nodes]
    shapes = _table(entries, table, across)
    spare = table.line(table.lines - 1).moved(0, table.pitch + 2)
    if pointed is not None and pointed < total and pointed not in nodes:
        # A lit node that is not in the table goes on the spare line, so that nothing moves.
        # It gets no spots, or the mouse could keep it lit there.
        extra = line(reader.entry(pointed, True), spare, across)
        shapes += [shape for shape in extra if not isinstance(shape, Spot)]
    elif remark := _hidden_writes(frame, entries, across):
        size = min(table.size, 15)
        shapes.append(Text(spare.x + 2, spare.centre[1], remark, size, "focus", room=area.w - 2))
    *notes, tip = _node_counts(frame.fresh)
    shapes = [Spot(heading.rest, tip=tip), *shapes, *_scrolling(nodes, total, area, table)]
    return panel(heading, shapes, notes)


def _node_counts(links: Links) -> list[Words]:
    """Word the length that a program's arrays need: three notes, and then a tooltip."""
    nodes, headers = len(links.column), links.problem.columns
    ones = phrase("memory.ones", count=nodes - headers - 1)
    counts = {
        "nodes": phrase("story.nodes", count=nodes),
        "headers": phrase("memory.headers", count=headers),
        "ones": ones,
    }
    full, short, tip = (phrase(f"memory.{key}", **counts) for key in ("sum", "short_sum", "length"))
    return [full, short, ones, tip]


def _wide_arrays(frame: Frame) -> frozenset[Array]:
    """Return the arrays whose columns need room for old values at this step."""
    written = frame.view.memory.changes.written if frame.view.memory.changes else set()
    usual = _COLUMN_ARRAYS if frame.setup.engine.removes_rows else _ROW_ARRAYS
    choices = usual, _ROW_ARRAYS, _COLUMN_ARRAYS
    return next((axis for axis in choices if written <= axis), frozenset(written))


def _nodes(frame: Frame, room: int, total: int) -> list[int]:
    if frame.view.memory.top is None:
        return nodes_to_show(wanted_nodes(frame), room, total)
    top = max(min(frame.view.memory.top, total - room), 0)
    return [*range(top, min(top + room, total))]


def _highlights(frame: Frame) -> tuple[int | None, Callable[[int], bool]]:
    """Return the node to bring into view, and a test of whether a node is highlighted."""
    links, spot, selected = frame.moment.links, frame.input.pointed, frame.view.selected
    lit = {selected, *frame.marks.lit_nodes}
    if spot and spot.node is not None:
        return spot.node, lambda x: x in lit or x == spot.node
    if spot and len(spot.columns) == 1:
        return spot.columns[0], lambda x: x in lit or links.column[x] in spot.columns
    if spot and len(spot.rows) == 1:
        first = next(iter(links.nodes_of_row(spot.rows[0])), selected)
        return first, lambda x: x in lit or links.row[x] in spot.rows
    return selected, lambda x: x in lit


def _table(entries: list[Entry], table: Grid, across: Columns) -> list[Shape]:
    shapes: list[Shape] = []
    for index, entry in enumerate(entries):
        rect = table.line(index)
        if index % table.lines == 0:
            shapes += headings(rect.moved(0, -rect.h), across)
        shapes += line(entry, rect, across)
        if index and entry.node.number > entries[index - 1].node.number + 1:
            shapes.append(Line(((rect.x, rect.y), (rect.right, rect.y)), "link", dashed=True))
    return shapes


def _hidden_writes(frame: Frame, entries: list[Entry], across: Columns) -> Words | None:
    """Describe those of this step's writes that the table does not show."""
    if not (changes := frame.view.memory.changes) or frame.activity.asked_node is not None:
        return None
    seen = [cell.write for entry in entries for cell in entry.cells if cell.write]
    if len(seen) < changes.cells:
        key = "memory.more" if seen else "memory.elsewhere"
        return phrase(key, count=changes.cells - len(seen))
    if changes.listed and not across.wide:  # The cells are too narrow for old → new.
        return "  ".join(f"{w.array} {w.old}→{w.new}" for w in seen if w.old is not None)
    return None


def _scrolling(nodes: list[int], total: int, area: Rect, table: Grid) -> list[Shape]:
    first, shown = min(nodes[0], total - len(nodes)), len(nodes)
    body = Rect(area.x, area.y + table.pitch, area.w + 7, table.lines * table.pitch)
    bar = Rect(area.right, body.y, 9, body.h)
    return [
        *scroll_bar(body, first, shown, total),
        Pane(area, MemoryScroller(first, shown, total, -1 / table.pitch)),
        Pane(bar, MemoryScroller(first, shown, total, total / body.h)),
    ]
