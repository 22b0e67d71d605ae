"""A field of text, with its caret, its selection and what an input method is composing."""

from collections.abc import Iterator
from functools import lru_cache

from explorer.controls.field_map import LINE, SIZE, FieldMap
from explorer.session.edit.commands import FocusField
from explorer.session.edit.editor import ONE_LINE, Editor
from explorer.session.edit.text_box import TextBox
from explorer.shapes import Box, Layer, Pane, Rect, Shape, Spot, Text
from explorer.views.text.style import Style
from explorer.views.widgets import scroll_bar
from explorer.words import phrase, printable


def field(editor: Editor, name: str, rect: Rect, style: Style) -> tuple[list[Shape], Rect | None]:
    """Draw a text field, and return where its caret is if the field has the focus."""
    prose, inner = editor.prose(name), rect.inset(6, 3)
    focused = editor.box if editor.box and editor.box.name == name else None
    box = focused or TextBox(name, getattr(prose, editor.language), name in ONE_LINE)
    text = box.text[: box.caret] + box.composing + box.text[box.caret :]
    caret, shown = box.caret + len(box.composing), max(1, int(inner.h // LINE))
    lines = _wrapped(name, text, None if box.one_line else inner.w - 4, style)

    line, first = lines.line_of(caret), box.first
    if box.follows_caret:
        first = max(line - shown + 1, min(first, line))
    first = max(0, min(first, len(lines.lines) - shown))
    across = lines.offset(line, caret)
    x = inner.x - (max(0, across - inner.w + 4) if box.one_line else 0)
    y = inner.centre[1] - LINE / 2 if box.one_line else inner.y
    lines = lines._replace(corner=(x, y), first=first)

    shapes = [*_visible_lines(lines, box, shown)]
    if not text:  # An empty field shows the other language, as the slide would.
        hint = printable(prose.say(editor.language)[:80]) or phrase(f"editor.hint.{name}")
        shapes.append(Text(x + 2, y + LINE / 2, hint, 13, "muted", room=inner.w, alpha=0.7))
    mark = Rect(min(x + across, inner.right), y + (line - first) * LINE, 1.5, LINE)
    if focused and first <= line < first + shown:
        shapes.append(Box(mark, "focus"))
    return [
        Box(rect, "panel", "focus" if focused else "border", 6, 1.5 if focused else 1),
        Layer(f"field {name}", rect.inset(3, 2), None, shapes),
        *scroll_bar(rect.inset(2, 3), first, shown, len(lines.lines)),
        Spot(rect, command=FocusField(name)),
        Pane(rect, lines),
    ], mark if focused else None


def _visible_lines(lines: FieldMap, box: TextBox, shown: int) -> Iterator[Shape]:
    x, y = lines.corner
    start, end = (box.caret, box.caret + len(box.composing)) if box.composing else box.span
    for line in range(lines.first, min(lines.first + shown, len(lines.lines))):
        left, right = (
            x + lines.offset(line, index) if start < end else x for index in (start, end)
        )
        if left < right and box.composing:
            yield Box(Rect(left, y + LINE - 1, right - left, 1), "ink")
        elif left < right:
            yield Box(Rect(left, y, right - left, LINE), "focus", alpha=0.25)
        yield Text(x, y + LINE / 2, lines.lines[line], SIZE)
        y += LINE


@lru_cache(maxsize=16)
def _wrapped(name: str, text: str, room: float | None, style: Style) -> FieldMap:
    """Wrap a field's text. Lines keep their last spaces, so the caret can stand anywhere."""
    if room is None:
        return FieldMap(name, (0,), (printable(text),), style.measure)
    starts, lines, place = [], [], 0
    for block in map(printable, text.split("\n")):
        for line in style.wrap(block, SIZE, room):
            rest = block[len(line) :].lstrip(" ")
            starts.append(place)
            lines.append(block[: len(block) - len(rest)])
            place, block = place + len(lines[-1]), rest
        place += len(block) + 1
    return FieldMap(name, tuple(starts), tuple(lines), style.measure)
