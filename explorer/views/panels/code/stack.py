"""The call stack, on one line, with the innermost call last."""

from itertools import groupby

from explorer.replay.calls import Call
from explorer.shapes import Rect, Shape, Text
from explorer.views.text.style import Style

_SEPARATOR = " » "


def _call_text(call: Call) -> str:
    return f"{call.function}({'' if call.argument is None else call.argument})"


def call_strip(calls: list[Call], area: Rect, size: float, style: Style) -> list[Shape]:
    """Set the calls on one line. If they do not fit, … stands for some of the outer ones."""
    runs = ((name, len([*same])) for name, same in groupby(map(_call_text, calls)))
    *outer, innermost = (name if count == 1 else f"{name}×{count}" for name, count in runs)
    room = area.w - style.width(innermost, size, "code-bold")
    shortenings = [outer] if len(outer) < 12 else []
    for kept in range(min(len(outer) - 1, 10), -1, -1):
        last = outer[len(outer) - kept :]
        if 2 <= kept < len(outer) - 1:
            shortenings.append([outer[0], "…", *last])
        shortenings.append(["…", *last])
    texts = ("".join(name + _SEPARATOR for name in names) for names in shortenings)
    before = next((text for text in texts if style.width(text, size, "code") <= room), "")
    x, y = area.x + style.width(before, size, "code"), area.centre[1]
    return [
        Text(area.x, y, before, size, "muted", "code"),
        Text(x, y, innermost, size, "ink", "code-bold", room=area.right - x),
    ]
