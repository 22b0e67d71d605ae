"""One line of the table: a node's number, what it is, and its cell of each array."""

from functools import lru_cache
from typing import NamedTuple

from explorer.replay.writes import Array, Write
from explorer.shapes import Box, Font, Rect, Shape, Spot, Text
from explorer.views.panels.code.lines import CHARACTER_WIDTH
from explorer.views.panels.memory.grid import ARRAYS, Columns
from explorer.words import Words, phrase


class Node(NamedTuple):
    number: int
    row: int  # 0 for the root and the headers
    column: int
    name: Words

    def spot(self, rect: Rect, tip: Words) -> Spot:
        rows, columns = ((n,) if n else () for n in (self.row, self.column))
        return Spot(rect, rows, columns, tip=tip, node=self.number)


class Cell(NamedTuple):
    value: int | None  # None while a question asks for it
    target: Node | None = None  # the node that a pointer leads to
    write: Write | None = None
    correct: int | None = None  # the value that it would hold without the bug


class Entry(NamedTuple):
    node: Node
    cells: tuple[Cell, ...]  # The last is S, which only a header has.
    description: Words
    unlinked: bool
    active: bool
    lit: bool


@lru_cache(maxsize=16)
def headings(rect: Rect, columns: Columns) -> list[Shape]:
    number, name, *cells = columns.cells(rect)
    y, size = rect.centre[1], columns.size
    shapes: list[Shape] = [
        Text(number.x + 2, y, phrase("memory.node"), size, "muted", room=number.w + name.w),
        Box(Rect(rect.x, rect.bottom - 1, rect.w, 1), "border"),
    ]
    for array, cell in zip(ARRAYS, cells, strict=True):
        shapes.append(Text(*cell.centre, array, size, "ink", "code-bold", "centre"))
        shapes.append(Spot(cell, tip=phrase(f"memory.array.{array}")))
    return shapes


@lru_cache(maxsize=512)
def line(entry: Entry, rect: Rect, columns: Columns) -> list[Shape]:
    """Draw a node's line. As in the Links panel, its tag is hollow while it is unlinked."""
    node, size, y = entry.node, columns.size, rect.centre[1]
    number, name, *cells = columns.cells(rect)
    shapes: list[Shape] = [Box(rect.inset(-2, 0), "hover_soft", radius=4)] if entry.lit else []
    tag, ink = number.inset(0.5, 1.5), "muted" if entry.unlinked else "ink"
    name_colour = "focus" if entry.active else ink
    if entry.unlinked:
        colour = "focus" if entry.active else "muted"
        shapes.append(Box(tag, None, "focus" if entry.active else "faint", 4, 1.5))
    else:
        colour = "on_colour"
        shapes.append(Box(tag, "focus" if entry.active else "node", radius=4))
    font: Font = "regular" if node.row else "bold"
    shapes += [
        Text(*tag.centre, str(node.number), size, colour, "code-bold", "centre"),
        Text(name.x + 5, y, node.name, size, name_colour, font, room=name.w - 5),
        node.spot(rect, entry.description),
    ]
    for array, cell, place in zip(ARRAYS, entry.cells, cells, strict=False):
        shapes += _value(cell, place, size, ink, columns.old_scale if array in columns.wide else 0)
        if cell.value is not None:
            shapes.append((cell.target or node).spot(place, _tip(array, node, cell)))
    return shapes


def _value(cell: Cell, rect: Rect, size: float, ink: str, old_scale: float) -> list[Shape]:
    """Draw a cell. Its old value is scaled by `old_scale`, or left out if that is 0."""
    (x, y), new = rect.centre, "?" if cell.value is None else str(cell.value)
    if cell.write is None and cell.correct is None:
        return [Text(x, y, new, size, ink, "code", "centre")]
    colour = "focus" if cell.correct is None else "error"
    shapes: list[Shape] = [Box(rect.inset(0.5, 1), f"{colour}_soft", radius=4)]
    if old_scale and cell.write and cell.write.old is not None:
        old = f"{cell.write.old}→"
        half = len(old) * old_scale * CHARACTER_WIDTH * size / 2
        left = x - half - len(new) * CHARACTER_WIDTH * size / 2
        shapes.append(Text(left, y, old, size * old_scale, "muted", "code"))
        x += half
    return [*shapes, Text(x, y, new, size, colour, "code-bold", "centre")]


def _tip(array: Array, node: Node, cell: Cell) -> Words:
    tip: Words = f"{array}[{node.number}] = {cell.value}"
    if cell.target:
        tip = phrase("memory.points", cell=tip, name=cell.target.name)
    if cell.correct is not None:
        return phrase("memory.wrong", cell=tip, correct=str(cell.correct))
    if cell.write and cell.write.old is not None:
        return phrase("memory.was", cell=tip, old=str(cell.write.old))
    return tip
