"""The help sheet, which lists the keys and explains the marks."""

from collections.abc import Iterator

from explorer.controls.keys import KEY_GROUPS, key_name
from explorer.shapes import Box, Icon, Rect, Shape, Text
from explorer.views.text.style import Style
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
                y += step
                shapes += _key_line(line, [*keys], column, y, style)
            for icon, colour in _LEGEND if group == "legend" else ():
                y += step
                words = phrase(f"commands.legend.{icon}")
                shapes += [
                    Icon(Rect(column.x + 3, y - 8, 16, 16), icon, colour),
                    Text(column.x + 30, y, words, 13, room=width - 30),
                ]
            y += step * 1.4
    return shapes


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
