"""What lies over a slide: the ink, the tools while the mouse moves, and the bar for editing."""

from collections.abc import Sequence

from explorer.session.choice import Choice
from explorer.session.explore.commands.changing import Redo, Undo
from explorer.session.explore.commands.looking import Present
from explorer.session.explore.commands.menus import OpenSizes
from explorer.session.frame import Frame
from explorer.session.overview import ShowSlides
from explorer.session.present.commands import ToggleEditing, UndoInk, WipeInk
from explorer.session.present.presenter import Presenter
from explorer.shapes import Box, Rect, Shape, Spot, Text
from explorer.views.slides.ink import ink, pointer
from explorer.views.text.style import Style
from explorer.views.widgets import Row, icon_button, setting_stepper
from explorer.words import Words, phrase

_HEIGHT, _MARGIN = 28, 5


def over_slide(
    frame: Frame, presenter: Presenter, shapes: Sequence[Shape], screen: Rect, style: Style
) -> list[Shape]:
    added = ink(presenter.ink, shapes, screen)
    # The bar is filled from the right, so that its buttons keep still.
    row = Row(Rect(0, 3 + _MARGIN, screen.w - 8 - _MARGIN, _HEIGHT), style, gap=4, padding=8)
    if presenter.unlocked:
        edges = [screen.split_top(4)[0], screen.split_bottom(4)[1]]
        edges += screen.split_left(4)[0], screen.split_left(screen.w - 4)[1]
        _editing(row, frame)
        return [*added, *(Box(edge, "focus") for edge in edges), *_bar(row, "focus")]
    if frame.input.pointer and not frame.front.dialog:
        if presenter.tools_shown:
            _tools(row, frame, presenter)
            added += _bar(row, "link")
        added += pointer(frame.input.pointer)
    return added


def _bar(row: Row, colour: str) -> list[Shape]:
    """Draw the row's widgets in a frame that just holds them."""
    left = row.right + row.gap
    rect = Rect(left, row.rect.y, row.rect.right - left, _HEIGHT).inset(-_MARGIN)
    return [Box(rect, "page", colour, 10, 1.5), Spot(rect), *row.shapes]


def _tools(row: Row, frame: Frame, presenter: Presenter) -> None:
    row.shapes += icon_button(row.take(30, True), "close", Present(), framed=True)
    row.button(Choice(phrase("room.tool.edit"), ToggleEditing()), from_right=True)
    if frame.course:
        row.button(Choice(phrase("room.tool.slides"), ShowSlides()), from_right=True)
    if presenter.ink:
        row.button(Choice(phrase("room.tool.wipe"), WipeInk()), from_right=True)
        row.shapes += icon_button(row.take(30, True), "undo", UndoInk(), framed=True)
    else:
        _label(row, phrase("room.tool.draw"))


def _editing(row: Row, frame: Frame) -> None:
    """Fill the editing bar: steppers for the first group of settings, a button for each other."""
    row.button(Choice(phrase("room.tool.done"), ToggleEditing(), True), from_right=True)
    row.shapes += icon_button(row.take(30, True), "redo", Redo(), frame.can_redo, True)
    row.shapes += icon_button(row.take(30, True), "undo", Undo(), frame.can_undo, True)
    settings = frame.puzzle.settings()
    first, *others = dict.fromkeys(setting.group for setting in settings)
    for group in others:
        row.drop_down(Choice(group, OpenSizes(group)), from_right=True)
    for setting in reversed([setting for setting in settings if setting.group == first]):
        width = max(row.style.width(setting.label) + 62, 116)
        row.shapes += setting_stepper(row.take(width, True), setting)
    _label(row, first)
    sign = row.take(row.width_of(phrase("room.tool.editing")), True)
    row.shapes += [
        Box(sign, "focus", radius=7),
        Text(*sign.centre, phrase("room.tool.editing"), 14, "on_colour", "bold", "centre"),
    ]


def _label(row: Row, text: Words) -> None:
    rect = row.take(row.style.width(text) + 10, True)
    row.shapes.append(Text(*rect.centre, text, 14, "muted", align="centre"))
