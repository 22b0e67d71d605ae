"""What lies over a slide: the ink, the tools while the mouse moves, and the bar for editing."""

from collections.abc import Callable, Sequence

from explorer.session import commands
from explorer.session.commands import Choice
from explorer.session.frame import Frame
from explorer.session.overview import ShowSlides
from explorer.session.presenter import ToggleEditing, UndoInk, WipeInk
from explorer.shapes import Box, Rect, Shape, Spot, Text
from explorer.views.slides.ink import ink, pointer
from explorer.views.text.style import Style
from explorer.views.widgets import Row, icon_button, setting_stepper
from explorer.words import phrase

_HEIGHT, _MARGIN = 28, 5


def over_slide(frame: Frame, shapes: Sequence[Shape], screen: Rect, style: Style) -> list[Shape]:
    presenter = frame.presenter
    added = ink(presenter.ink, shapes, screen)
    if presenter.editing:
        edges = (
            *(screen.split_top(4)[0], screen.split_bottom(4)[1]),
            *(screen.split_left(4)[0], screen.split_left(screen.w - 4)[1]),
        )
        added += (Box(edge, "focus") for edge in edges)
        return added + _bar(lambda row: _editing(row, frame), "focus", screen, style)
    if frame.pointer and not frame.dialog:
        if presenter.tools_shown:
            added += _bar(lambda row: _tools(row, frame), "link", screen, style)
        added += pointer(frame.pointer)
    return added


def _bar(fill: Callable[[Row], None], colour: str, screen: Rect, style: Style) -> list[Shape]:
    """In the top right corner. It is filled from the right, so that its buttons keep still."""
    row = Row(Rect(0, 3 + _MARGIN, screen.w - 8 - _MARGIN, _HEIGHT), style, gap=4, padding=8)
    fill(row)
    left = row.right + row.gap
    rect = Rect(left, row.rect.y, row.rect.right - left, _HEIGHT).inset(-_MARGIN)
    return [Box(rect, "page", colour, 10, 1.5), Spot(rect), *row.shapes]


def _tools(row: Row, frame: Frame) -> None:
    row.shapes += icon_button(row.take(30, True), "close", commands.Present(), framed=True)
    row.button(Choice(phrase("room.tool.edit"), ToggleEditing()), from_right=True)
    if frame.course:
        row.button(Choice(phrase("room.tool.slides"), ShowSlides()), from_right=True)
    if frame.presenter.ink:
        row.button(Choice(phrase("room.tool.wipe"), WipeInk()), from_right=True)
        row.shapes += icon_button(row.take(30, True), "undo", UndoInk(), framed=True)
    else:
        _label(row, row.style.say(phrase("room.tool.draw")), "muted")


def _editing(row: Row, frame: Frame) -> None:
    """The first group of settings has its steppers at hand, and the others a button each."""
    row.button(Choice(phrase("room.tool.done"), ToggleEditing(), True), from_right=True)
    row.shapes += icon_button(row.take(30, True), "redo", commands.Redo(), frame.can_redo, True)
    row.shapes += icon_button(row.take(30, True), "undo", commands.Undo(), frame.can_undo, True)
    settings = frame.puzzle.settings()
    first, *others = dict.fromkeys(setting.group for setting in settings)
    for group in others:
        row.drop_down(Choice(group, commands.OpenSizes(group)), from_right=True)
    for setting in reversed([setting for setting in settings if setting.group == first]):
        width = max(row.style.width(setting.label) + 62, 116)
        row.shapes += setting_stepper(row.take(width, True), setting)
    _label(row, row.style.say(first), "muted")
    sign = row.take(row.width_of(phrase("room.tool.editing")), True)
    row.shapes += [
        Box(sign, "focus", radius=7),
        Text(*sign.centre, phrase("room.tool.editing"), 14, "on_colour", "bold", "centre"),
    ]


def _label(row: Row, text: str, colour: str) -> None:
    rect = row.take(row.style.width(text) + 10, True)
    row.shapes.append(Text(*rect.centre, text, 14, colour, align="centre"))
