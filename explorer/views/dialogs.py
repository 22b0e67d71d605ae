"""Menus, messages, prompts and progress, in front of everything else."""

from explorer.controls.keys import key_for
from explorer.controls.scrolling import ListScroller
from explorer.session import commands
from explorer.session.commands import Choice
from explorer.session.dialogs import Dialog, Field, FilePicker, Menu, Message, Prompt, Task
from explorer.shapes import Box, Icon, Layer, Pane, Rect, Shape, Spot, Text
from explorer.views.help import help_sheet
from explorer.views.style import LINE_HEIGHT, Style, paragraph
from explorer.views.widgets import Row, icon_button, scroll_bar
from explorer.words import Words, phrase

_ITEM, _DIVIDER, _WIDTH = 30, 9, 560
LISTED_FILES = 10


def dialog(shown: Dialog, screen: Rect, anchor: Rect | None, style: Style) -> list[Shape]:
    if isinstance(shown, Menu):
        return _menu(shown, screen, anchor, style)
    if isinstance(shown, Message):
        return _message(shown, screen, style)
    if isinstance(shown, Prompt):
        return _prompt(shown, screen, style)
    if isinstance(shown, Task):
        return _task(shown, screen, style)
    shapes, area = _sheet(
        screen, min(screen.w - 24, 1180), min(screen.h - 24, 690), phrase("commands.show_help")
    )
    return shapes + help_sheet(area, style)


def _floating(rect: Rect) -> list[Shape]:
    shadow = Box(rect.inset(-3)._replace(y=rect.y), "shade", radius=13, alpha=0.1)
    return [shadow, Box(rect, "panel", "border", 10), Spot(rect)]


def _sheet(
    screen: Rect, width: float, height: float, title: Words, colour: str = "ink"
) -> tuple[list[Shape], Rect]:
    """A titled card in the middle, and the room inside it."""
    rect = Rect((screen.w - width) // 2, (screen.h - height) // 2, width, height)
    shapes: list[Shape] = [
        Box(screen, "shade", alpha=0.35),
        Spot(screen),
        *_floating(rect),
        Text(rect.x + 20, rect.y + 28, title, 18, colour, "bold", room=width - 76),
        *icon_button(Rect(rect.right - 42, rect.y + 14, 28, 28), "close", commands.Close()),
    ]
    return shapes, Rect(rect.x + 20, rect.y + 52, width - 40, height - 68)


def _menu(menu: Menu, screen: Rect, anchor: Rect | None, style: Style) -> list[Shape]:
    choices = [choice for choice in menu.choices[:60] if choice]
    width = max(style.width(c.label) + style.width(key_for(c.command) or "", 12) for c in choices)
    width = min(max(width + 76, 180), screen.w - 40)
    height = min(
        sum(_ITEM if choice else _DIVIDER for choice in menu.choices),
        (screen.h - 150) // _ITEM * _ITEM,
    )
    if menu.title:
        shapes, area = _sheet(screen, max(width, 360) + 40, height + 68, menu.title)
        return shapes + _items(menu, area, screen)
    rect = Rect.around(*screen.centre, width, height + 12)
    if anchor:
        fits_below = anchor.bottom + rect.h + 12 < screen.h
        y = anchor.bottom + 4 if fits_below else max(anchor.y - 4 - rect.h, 8)
        rect = rect._replace(x=min(anchor.x, screen.w - width - 12), y=y)
    return [
        Spot(screen, command=commands.Close()),
        *_floating(rect),
        *_items(menu, rect.inset(6), screen),
    ]


def _items(menu: Menu, area: Rect, screen: Rect) -> list[Shape]:
    """Scrolled by the wheel, and as far as it takes to show the current item."""
    room = int(area.h // _ITEM) + menu.choices[:40].count(None)
    first = menu.first
    if menu.current is not None:
        first = min(max(first, menu.current - room + 1), menu.current)
    first = max(0, min(first, len(menu.choices) - room))
    shapes: list[Shape] = [Pane(screen, ListScroller(first))]
    y = area.y
    for index, choice in enumerate(menu.choices[first : first + room], first):
        if choice is None:
            shapes.append(Box(Rect(area.x + 6, y + 4, area.w - 12, 1), "border"))
            y += _DIVIDER
            continue
        rect, key = (
            Rect(area.x, y, area.w - (6 if room < len(menu.choices) else 0), _ITEM),
            key_for(choice.command),
        )
        if index == menu.current:
            shapes.append(Box(rect, "focus_soft", "focus", 6))
        mark = Rect(rect.x + 7, y + 7, 16, 16)
        if isinstance(choice.command, commands.PickFile):
            is_folder = choice.command.name.endswith("/")
            shapes.append(
                Icon(mark, "folder" if is_folder else "file", "focus" if is_folder else "muted")
            )
        elif choice.checked:
            shapes.append(Icon(mark, "check", "focus"))
        shapes.append(Text(rect.x + 30, y + _ITEM / 2, choice.label, 14, room=rect.w - 36))
        if key:
            shapes.append(Text(rect.right - 8, y + _ITEM / 2, key, 12, "muted", align="right"))
        shapes.append(Spot(rect, command=choice.command))
        y += _ITEM
    return shapes + scroll_bar(area, first, room, len(menu.choices))


def _buttons(area: Rect, style: Style, *choices: Choice) -> list[Shape]:
    row = Row(area.split_bottom(32)[1], style, gap=8, padding=16)
    for choice in reversed(choices):
        row.button(choice, from_right=True)
    return row.shapes


def _message(message: Message, screen: Rect, style: Style) -> list[Shape]:
    lines = style.wrap(message.text, 15, _WIDTH - 40)[:14]
    height = len(lines) * 15 * LINE_HEIGHT + 68 + 48
    shapes, area = _sheet(
        screen, _WIDTH, round(height), message.title, "error" if message.is_error else "ink"
    )
    leave = Choice(
        phrase("window.cancel" if message.choices else "window.ok"), commands.Close(), True
    )
    return [*shapes, *paragraph(lines, area, 15), *_buttons(area, style, *message.choices, leave)]


def _prompt(prompt: Prompt, screen: Rect, style: Style) -> list[Shape]:
    lines = style.wrap(prompt.error or prompt.text, 14, _WIDTH - 40)[:5]
    said = max(len(lines), 2) * 20
    listing = (
        min(LISTED_FILES, (screen.h - 340) // _ITEM) * _ITEM + 36
        if isinstance(prompt, FilePicker)
        else 0
    )
    shapes, area = _sheet(screen, _WIDTH, 68 + listing + 42 + said + 38, prompt.title)
    shapes += _buttons(
        area,
        style,
        Choice(phrase("window.cancel"), commands.Close()),
        Choice(phrase("window.ok"), commands.Accept(), True),
    )
    if isinstance(prompt, FilePicker):
        files, area = area.split_top(listing)
        folder = str(prompt.folder)
        shapes.append(
            Text(
                files.x,
                files.y + 6,
                folder if len(folder) < 70 else f"…{folder[-68:]}",
                13,
                "muted",
                room=files.w,
            )
        )
        frame = Rect(files.x, files.y + 20, files.w, files.h - 30)
        shapes += [Box(frame, None, "border", 7), *_items(prompt.listing, frame.inset(3), screen)]
    entry, area = area.split_top(34, 8)
    colour = "error" if prompt.error else "muted"
    return [*shapes, *_field(prompt.field, entry, style), *paragraph(lines, area, 14, colour)]


def _field(field: Field, rect: Rect, style: Style) -> list[Shape]:
    inner = rect.inset(9, 4)
    before = field.text[: field.caret][-150:]
    caret = style.width(before + field.composing, 15)
    x, y = inner.x - max(0, caret - inner.w + 4), rect.centre[1]
    text = before + field.composing + field.text[field.caret :]
    shapes: list[Shape] = []
    if field.selected:
        shapes.append(Box(Rect(x, inner.y + 2, style.width(text, 15), inner.h - 4), "focus_soft"))
    if field.composing:
        start = style.width(before, 15)
        shapes.append(Box(Rect(x + start, inner.bottom - 2, caret - start, 1), "ink"))
    shapes += [Text(x, y, text, 15), Box(Rect(x + caret, inner.y + 3, 1.5, inner.h - 6), "focus")]
    return [Box(rect, "panel", "focus", 7, 1.5), Layer("field", inner, "panel", shapes)]


def _task(task: Task, screen: Rect, style: Style) -> list[Shape]:
    shapes, area = _sheet(screen, 440, 150, task.title)
    if task.share is None:
        shapes.append(Text(area.x, area.y + 14, phrase("window.working"), 14, "muted"))
    else:
        bar = Rect(area.x, area.y + 10, area.w, 8)
        shapes += [
            Box(bar, "border", radius=4),
            Box(bar._replace(w=bar.w * task.share), "focus", radius=4),
        ]
    return shapes + _buttons(area, style, Choice(phrase("window.cancel"), commands.Close()))
