"""The puzzle's picture, its answer, and the controls that edit it."""

from explorer.lessons.panels import Panel
from explorer.puzzles import pictures
from explorer.session import commands
from explorer.session.activities.prove import Prove
from explorer.session.commands import Choice
from explorer.session.frame import Frame
from explorer.shapes import Box, Layer, Rect, Shape
from explorer.views.editing import editing_controls
from explorer.views.memo import remembered
from explorer.views.style import Style
from explorer.views.totals import answer_total, inline, inline_width, running_totals
from explorer.views.widgets import (
    Row,
    card,
    clickable,
    inside,
    note,
    panel_heading,
)
from explorer.words import phrase

WIDTH = 36

_SLIM_TOTALS = 20

_picture = remembered(pictures.draw)


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    heading, area = panel_heading(Panel.BOARD, rect, frame, style), inside(rect)
    if style.presenting:
        area, line = area.split_bottom(_SLIM_TOTALS, 8)
        controls = _slim_totals(frame, line, style)
    else:
        area, controls = editing_controls(frame.puzzle, frame.can_undo, frame.can_redo, area, style)
        _answer(frame, heading)
    summary = note(
        heading,
        [frame.puzzle.summary(), frame.puzzle.say("columns", count=frame.puzzle.problem.columns)],
    )
    picture = _picture(frame.puzzle, area, frame.marks)
    return card(Panel.BOARD, rect, [*heading.shapes, summary, *picture, *controls])


def _answer(frame: Frame, heading: Row) -> None:
    total = answer_total(frame)
    if frame.setup.cover == "minimum" and frame.answer:
        proving = frame.activity.kind is Prove
        command = commands.Resume() if proving else commands.Begin(Prove)
        heading.take(4, from_right=True)
        heading.button(Choice(phrase("window.why"), command, proving), from_right=True, size=13)
    heading.take(4, from_right=True)
    cell = heading.take(inline_width(total, heading.style) + 14, from_right=True)
    heading.shapes += inline(total, cell.inset(7, 0))
    if frame.setup.cover == "minimum":
        heading.shapes += [Box(cell, None, "border", 7), clickable(cell, commands.ToggleOptimum())]


def _slim_totals(frame: Frame, area: Rect, style: Style) -> list[Shape]:
    """On one line, to leave the projector's height to the picture."""
    running, answer = running_totals(frame)[:2], answer_total(frame)

    def width() -> float:
        return sum(inline_width(total, style) + 12 for total in (*running, answer)) - 12

    while running and width() > area.w:
        running.pop()
    row = Row(Rect.around(*area.centre, width(), area.h), style, gap=12)
    for total in (*running, answer):
        cell = row.take(inline_width(total, style))
        row.shapes += inline(total, cell)
    if frame.setup.cover == "minimum":
        row.shapes.append(clickable(cell, commands.ToggleOptimum()))
    return row.shapes
