"""The controls that edit a puzzle: its sizes, examples, clearing and undo."""

from itertools import groupby

from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.session.choice import Choice
from explorer.session.explore.commands import changing
from explorer.session.explore.commands.menus import OpenMenu, OpenSizes
from explorer.shapes import Rect, Shape, Text
from explorer.views.memo import cache_last
from explorer.views.text.style import Style
from explorer.views.widgets import Row, button, icon_button, setting_stepper
from explorer.words import Phrase, phrase

_LINE, _LINE_GAP, _SIDEBAR = 28, 6, 250
_ROOM_FOR_WORDS = 440  # In a narrower line of a folded screen, icons stand for two of the labels.


@cache_last
def editing_controls(
    puzzle: Puzzle, can_undo: bool, can_redo: bool, area: Rect, style: Style
) -> tuple[Rect, list[Shape]]:
    """Return the room that is left for the picture, and the controls.

    The size steppers are shown only where the picture could not use their room.
    """
    if not style.medium.editing:
        return area, []
    side = style.medium.target(_LINE)
    groups = {group: [*members] for group, members in groupby(puzzle.settings(), lambda s: s.group)}
    steppers = len(groups) * (side + _LINE_GAP)
    shapes: list[Shape] = []
    height = sum(20 + len(members) * (side + _LINE_GAP) for members in groups.values()) + side + 8
    wide = area.w - _SIDEBAR - 14 > area.h - side
    if wide and (height <= area.h or not style.medium.folded):  # The controls go beside.
        picture, column = area.split_left(area.w - _SIDEBAR - 14, 14)
        lines, line = column.inset(0, (column.h - height) / 2).split_bottom(side)
        shapes += _column_of_steppers(groups, lines, side)
    elif area.h - steppers - side - _LINE_GAP >= area.w:  # The area is tall.
        picture, below = area.split_bottom(steppers + side, _LINE_GAP)
        lines, line = below.split_bottom(side)
        shapes += _lines_of_steppers(groups, lines, style)
    else:
        picture, line = area.split_bottom(side, 4)
    row = Row(line, style, gap=4, padding=6)
    row.shapes += icon_button(row.take(side, True), "redo", changing.Redo(), can_redo, True)
    row.shapes += icon_button(row.take(side, True), "undo", changing.Undo(), can_undo, True)
    if style.medium.folded and line.w < _ROOM_FOR_WORDS:
        row.shapes += icon_button(row.take(side, True), "bin", changing.Clear(), framed=True)
        row.shapes += icon_button(row.take(side, True), "folder", OpenMenu("examples"), framed=True)
    else:
        row.button(Choice(phrase("window.clear"), changing.Clear()), from_right=True)
        row.drop_down(Choice(phrase("window.examples"), OpenMenu("examples")), True)
    if not shapes:
        _size_buttons(groups, row)
    return picture, shapes + row.shapes


def _size_buttons(groups: dict[Phrase, list[Setting]], row: Row) -> None:
    """Add a button for each group of sizes. Those that have room also show their size."""
    unsized = [Choice(group, OpenSizes(group)) for group in groups]
    sized = []
    for group, members in groups.items():
        size = "×".join(str(setting.value) for setting in members)
        sized.append(Choice(phrase("window.sized", group=group, size=size), OpenSizes(group)))
    for count in range(len(groups), 0, -1):
        choices = sized[:count] + unsized[count:]
        if sum(row.drop_down_width(choice) + row.gap for choice in choices) <= row.rest.w + row.gap:
            for choice in choices:
                row.drop_down(choice)
            return
    choices = sized[:1] + unsized[1:]  # The first size, such as the fireball's, must show.
    widths = [row.width_of(choice.label) for choice in choices]
    squeeze = min((row.rest.w - row.gap * (len(choices) - 1)) / sum(widths), 1)
    for choice, width in zip(choices, widths, strict=True):
        row.shapes += button(row.take(width * squeeze), choice)


def _lines_of_steppers(
    groups: dict[Phrase, list[Setting]], area: Rect, style: Style
) -> list[Shape]:
    shapes: list[Shape] = []
    indent = max(style.width(group, 13) for group in groups) + 4
    for group, members in groups.items():
        line, area = area.split_top(style.medium.target(_LINE), _LINE_GAP)
        row = Row(line, style)
        shapes.append(Text(row.take(indent).x, line.centre[1], group, 13, "muted"))
        width = (row.rest.w + row.gap) / len(members) - row.gap
        for setting in members:
            shapes += setting_stepper(row.take(width), setting)
    return shapes


def _column_of_steppers(
    groups: dict[Phrase, list[Setting]], area: Rect, side: float
) -> list[Shape]:
    shapes: list[Shape] = []
    for group, members in groups.items():
        line, area = area.split_top(20)
        shapes.append(Text(line.x, line.centre[1], group, 13, "muted"))
        for setting in members:
            line, area = area.split_top(side, _LINE_GAP)
            shapes += setting_stepper(line, setting)
    return shapes
