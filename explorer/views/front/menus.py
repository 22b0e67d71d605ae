"""Lists to choose from: a menu under its button or on a sheet, and the files of a folder."""

from explorer.controls.keys import key_for
from explorer.controls.scrolling import ListScroller
from explorer.session import commands
from explorer.session.choice import Choice
from explorer.session.dialogs import Heading, Menu, MenuItem
from explorer.shapes import Box, Icon, Pane, Rect, Shape, Spot, Text
from explorer.views.front.cards import hanging, sheet
from explorer.views.text.style import Style
from explorer.views.widgets import scroll_bar

ITEM, _NOTE = 28, 120


def menu(shown: Menu, screen: Rect, anchor: Rect | None, style: Style) -> list[Shape]:
    listed = [item for item in shown.choices[:60] if item]
    keys = (key_for(item.command) if isinstance(item, Choice) else None for item in listed)
    width = max(
        style.width(item.label) + style.width(key or "", 12)
        for item, key in zip(listed, keys, strict=True)
    )
    if shown.notes is not None:
        width += _NOTE
    width = min(max(width + 76, 180), screen.w - 40)
    room = screen.h - 150
    if anchor and not shown.title:
        room = max(anchor.y, screen.h - anchor.bottom) - 24
    height = min(sum(map(_height, shown.choices)), room // ITEM * ITEM)
    if shown.title:
        shapes, area = sheet(screen, max(width, 360) + 40, height + 68, shown.title)
    else:
        shapes, area = hanging(screen, anchor, width, height + 12)
    return shapes + items(shown, area, screen)


def items(shown: Menu, area: Rect, screen: Rect) -> list[Shape]:
    """Scrolled by the wheel, and as far as it takes to show the current item."""
    choices = shown.choices
    first = min(shown.first, _top_when_last(shown, len(choices) - 1, area.h))
    if shown.current is not None:
        first = min(max(first, _top_when_last(shown, shown.current, area.h)), shown.current)
    first = max(first, 0)
    scrolls = _top_when_last(shown, len(choices) - 1, area.h) > 0
    shapes: list[Shape] = [Pane(screen, ListScroller(first))]
    y, index = area.y, first
    while index < len(choices) and y + _height(choices[index]) <= area.bottom + 0.5:
        rect = Rect(area.x, y, area.w - 6 if scrolls else area.w, _height(choices[index]))
        shapes += _item(choices[index], rect, index == shown.current)
        if shown.notes is not None:
            note = shown.notes.get(index, "…")
            shapes.append(
                Text(rect.right - 8, y + ITEM / 2, note, 14, "focus", "bold", "right", _NOTE)
            )
        y, index = rect.bottom, index + 1
    return shapes + scroll_bar(area, first, index - first, len(choices))


def _height(item: MenuItem) -> int:
    return ITEM if item else 9


def _top_when_last(shown: Menu, last: int, room: float) -> int:
    """Which item is at the top when this one is at the bottom."""
    while last >= 0 and (room := room - _height(shown.choices[last])) >= -0.5:
        last -= 1
    return last + 1


def _item(item: MenuItem, rect: Rect, is_current: bool) -> list[Shape]:
    y = rect.centre[1]
    if item is None:
        return [Box(Rect(rect.x + 6, rect.y + 4, rect.w - 12, 1), "border")]
    if isinstance(item, Heading):
        return [Text(rect.x + 8, y + 3, item.label, 12, "muted", "bold", room=rect.w - 16)]
    shapes: list[Shape] = [Box(rect, "focus_soft", "focus", 6)] if is_current else []
    mark = Rect.around(rect.x + 15, y, 16)
    if isinstance(item.command, commands.PickFile):
        is_folder = item.command.name.endswith("/")
        shapes.append(Icon(mark, "folder", "focus") if is_folder else Icon(mark, "file", "muted"))
    elif item.checked:
        shapes.append(Icon(mark, "check", "focus"))
    shapes.append(Text(rect.x + 30, y, item.label, 14, room=rect.w - 36))
    if key := key_for(item.command):
        shapes.append(Text(rect.right - 8, y, key, 12, "muted", align="right"))
    return [*shapes, Spot(rect, command=item.command)]
