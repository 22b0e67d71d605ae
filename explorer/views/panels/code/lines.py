"""One line of the listing, and the value beside it."""

from functools import lru_cache
from typing import Literal

from explorer.replay.calls import Value
from explorer.session.frame import Frame
from explorer.shapes import Box, Font, Rect, Shape, Spot, Text
from explorer.views.panels.code.wording import Shown
from explorer.views.style import Style
from explorer.words import phrase

CHARACTER = 0.6  # the width of one, in ems

Role = Literal["running", "calling", "idle"]


def _indent(shown: Shown, size: float) -> float:
    return 2 * shown.indent * CHARACTER * size


def value_width(value: Value, size: float) -> float:
    """With a space before it."""
    return (len(value.text) + 1) * CHARACTER * size


def line_width(shown: Shown, size: float, style: Style) -> float:
    return _indent(shown, size) + style.width(shown.code, size, "code-bold")


@lru_cache(maxsize=512)
def code_line(
    shown: Shown, band: Rect, size: float, role: Role, with_comment: bool, style: Style
) -> list[Shape]:
    line, y, shapes = shown.line, band.centre[1], list[Shape]()
    colour = "error" if line.wrong else "focus" if role == "running" else "ink"
    wide = Rect(band.x - 8, band.y, band.w + 13, band.h)
    if colour != "ink" or role == "calling":
        shapes.append(Box(wide, "cell" if colour == "ink" else f"{colour}_soft"))
    if role == "running":
        shapes.append(Box(wide._replace(w=3), colour))
    elif line.changed:
        shapes.append(Text(wide.x, y, "+", 11, "muted", "code"))
    if line.changed:
        shapes.append(Spot(wide, tip=phrase("code.wrong" if line.wrong else "code.changed")))

    x = band.x + _indent(shown, size)
    font: Font = "code-bold" if role == "running" or line.name == "def" else "code"
    if shown.code:
        shapes.append(Text(x, y, shown.code, size, colour, font, room=wide.right - x))
        x += style.width(shown.code, size, font) + 2 * CHARACTER * size
        with_comment &= x + style.width(shown.comment, size, "code") <= wide.right
    if shown.comment and with_comment:
        shapes.append(Text(x, y, shown.comment, size, "muted", "code", room=wide.right - x))
    return shapes


def value_at_right(value: Value, band: Rect, size: float, frame: Frame) -> list[Shape]:
    text = Text(band.right, band.centre[1], value.text, size, "ink", "code", "right")
    if value.node is None:
        return [text]
    width, links = value_width(value, size), frame.moment.links
    rect = Rect(band.right + 3 - width, band.y, width, band.h)
    row, column = links.row[value.node], links.column[value.node]
    spot = Spot(rect, (row,) if row else (), (column,) if column else (), node=value.node)
    if frame.pointed and frame.pointed.node == value.node:
        return [Box(rect, "hover_soft", "hover", 3), text, spot]
    return [text, spot]
