"""The help sheet, which lists the keys and explains the marks."""

from collections.abc import Iterator

from explorer.controls.keys import KEY_GROUPS, key_name
from explorer.shapes import Box, Icon, Rect, Shape, Text
from explorer.views.text.style import Style, paragraph
from explorer.words import phrase

_COLUMNS = (("time", "files", "presenting"), ("problem", "teaching"), ("looking", "legend"))
_LEGEND = (
    ("diamond", "solution"),
    ("cross", "prune"),
    ("dead_end", "error"),
    ("fold", "link"),
    ("ring", "link"),
    ("same", "link"),
)


def help_sheet(area: Rect, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    lines = max(sum(len(KEY_GROUPS.get(g, _LEGEND)) + 1.4 for g in groups) for groups in _COLUMNS)
    width, step = (area.w - 48) / 3, min(area.h / lines, 31)
    for groups in _COLUMNS:
        column, area = area.split_left(width, 24)
        y = column.y + step / 2
        for group in groups:
            shapes.append(Text(column.x, y, phrase(f"commands.group.{group}"), 15, "focus", "bold"))
            for line, keys in KEY_GROUPS.get(group, {}).items():
                if usable := [key for key in keys if key not in style.medium.lost_keys]:
                    y += step
                    shapes += _key_line(line, usable, column, y, style)
            for icon, colour in _LEGEND if group == "legend" else ():
                y += step
                shapes += _legend_line(icon, colour, column, y)
            y += step * 1.4
    return shapes


def short_help(area: Rect, style: Style) -> list[Shape]:
    """Explain the marks and what a finger can do, for a screen with no keys or no room for them."""
    if area.w > 600:
        above, below = area.split_left(area.w * 0.45, 20)
    else:
        above, below = area.split_bottom(min(30 * len(_LEGEND), area.h * 0.55), 8)
    words = phrase("small.gestures" if style.medium.touch else "small.keys_need_room")
    lines, size = style.fit(words, 15, above)
    shapes: list[Shape] = [*paragraph(lines, above, size)]
    step = min(below.h / len(_LEGEND), 30)
    for number, (icon, colour) in enumerate(_LEGEND):
        shapes += _legend_line(icon, colour, below, below.y + (number + 0.5) * step)
    return shapes


def _legend_line(icon: str, colour: str, column: Rect, y: float) -> Iterator[Shape]:
    yield Icon(Rect(column.x + 3, y - 8, 16, 16), icon, colour)
    yield Text(column.x + 30, y, phrase(f"commands.legend.{icon}"), 13, room=column.w - 30)


def _key_line(name: str, keys: list[str], column: Rect, y: float, style: Style) -> Iterator[Shape]:
    x = column.x
    for label in _key_labels(keys):
        rect = Rect(x, y - 11, max(style.width(label, 12, "bold") + 10, 22), 22)
        yield Box(rect, "cell", "border", 5)
        yield Text(*rect.centre, label, 12, "ink", "bold", "centre")
        x = rect.right + 3
    x = max(x + 6, column.x + 96)
    yield Text(x, y, phrase(f"commands.line.{name}"), 13, room=column.right - x)


def _key_labels(keys: list[str]) -> list[str]:
    """Return the labels of some keys. More than two share one, as in Ctrl+1…6 or Shift+←→↑↓."""
    names = [key_name(key) for key in keys]
    if len(names) <= 2:
        return names
    if names[0][-1].isdigit():
        return [f"{names[0]}…{names[-1][-1]}"]
    return [names[0] + "".join(name[-1] for name in names[1:])]
