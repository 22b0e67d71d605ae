"""The editor's card: the list of slides, a slide's words, and where it starts and ends."""

from collections.abc import Iterator

from explorer.command import Command
from explorer.controls.field_map import LINE, SlideScroller
from explorer.lessons.slides import PROSE_KEYS
from explorer.session.edit import commands
from explorer.session.edit.editor import LESSON_TITLE, Editor
from explorer.session.edit.wording import plan_words
from explorer.session.frame import Frame
from explorer.shapes import Box, Icon, Layer, Pane, Rect, Shape, Spot, Text
from explorer.views.editor.fields import field
from explorer.views.editor.projector import Plan, overflowing
from explorer.views.text.style import Style, paragraph
from explorer.views.widgets import RADIUS, Row, button_face, card, scroll_bar
from explorer.words import LANGUAGES, phrase, printable

_BUTTON, _LABEL, _LIST_ROW = 26, 17, 24  # heights
_GAP = 4


def editor_card(frame: Frame, editor: Editor, rect: Rect, style: Style, plan: Plan) -> list[Shape]:
    top, rest = rect.inset(10, 8).split_top(_BUTTON, 6)
    rest, bottom = rest.split_bottom(86, 6)
    left, right = rest.split_left(round(rest.w * 0.31), 10)
    heading = _heading(editor, top, style)
    shapes = [*heading.shapes, *_slides(editor, left, style)]
    places, carets = {LESSON_TITLE: heading.rest}, []
    for name, place in _field_places(right):
        label, places[name] = place.split_top(_LABEL)
        shapes.append(Text(label.x, label.y + 8, phrase(f"editor.field.{name}"), 12, "muted"))
    for name, place in places.items():
        drawn, caret = field(editor, name, place, style)
        shapes += drawn
        if caret:  # The window shows an input method's candidates beside a layer of this name.
            carets.append(Layer("field", caret, None, []))
    shapes += _footer(frame, editor, bottom, style, plan)
    return [card("editor", rect, shapes), *carets]


def _button(
    rect: Rect, name: str, command: Command, enabled: bool = True, icon: str = "", on: bool = False
) -> Iterator[Shape]:
    colour, alpha = "focus" if on else "ink", 1 if enabled else 0.3
    yield from button_face(rect, on)
    if icon:
        yield Icon(Rect.around(*rect.centre, 18), icon, colour, alpha=alpha)
    else:
        words = phrase(f"editor.button.{name}")
        yield Text(*rect.centre, words, 13, colour, "regular", "centre", rect.w - 6, alpha)
    if enabled:
        yield Spot(rect, command=command, tip=phrase(f"editor.tip.{name}"))


def _equal_parts(rect: Rect, count: int) -> list[Rect]:
    step = (rect.w + _GAP) / count
    return [
        Rect(round(rect.x + n * step), rect.y, round(step - _GAP), rect.h) for n in range(count)
    ]


def _heading(editor: Editor, rect: Rect, style: Style) -> Row:
    row = Row(rect, style, _GAP)
    row.shapes += _button(row.take(48, True), "done", commands.CloseEditor())
    for name, command, steps in (
        ("redo", commands.Retrace(1), editor.redos),
        ("undo", commands.Retrace(-1), editor.undos),
    ):
        row.shapes += _button(row.take(_BUTTON, True), name, command, bool(steps), name)
    for language in reversed(LANGUAGES):
        on = language == editor.language
        row.shapes += _button(row.take(38, True), language, commands.WriteIn(language), on=on)
    return row


def _slides(editor: Editor, rect: Rect, style: Style) -> Iterator[Shape]:
    slides, index = editor.version.lesson.slides, editor.index
    rect, tools = rect.split_bottom(_BUTTON, _GAP)
    rect, add = rect.split_bottom(_BUTTON, _GAP)
    shown = int((rect.h - 4) // _LIST_ROW)
    first = index - shown // 2 if editor.first_listed is None else editor.first_listed
    first = max(0, min(first, len(slides) - shown))
    yield Box(rect, None, "border", RADIUS)
    yield Pane(rect, SlideScroller(first))
    for n, slide in enumerate(slides[first : first + shown], first):
        row = Rect(rect.x + 2, rect.y + 2 + (n - first) * _LIST_ROW, rect.w - 4, _LIST_ROW)
        title = printable((slide.title or slide.text or slide.question).say(editor.language)[:80])
        colour, y = "focus" if n == index else "ink", row.centre[1]
        if n == index:
            yield Box(row, "focus_soft", radius=5)
        yield Text(row.x + 18, y, str(n + 1), 12, "muted", align="right")
        yield Text(row.x + 24, y, title or phrase("editor.untitled"), 13, colour, room=row.w - 28)
        yield Spot(row, command=commands.ChooseSlide(n), tip=title or None)
    yield from scroll_bar(rect.inset(2, 4), first, shown, len(slides))
    yield from _button(add, "add", commands.AddSlide())
    up, down, duplicate, delete = _equal_parts(tools, 4)
    yield from _button(up, "up", commands.MoveSlide(-1), index > 0, "up")
    yield from _button(down, "down", commands.MoveSlide(1), index < len(slides) - 1, "down")
    yield from _button(duplicate, "duplicate", commands.DuplicateSlide(), icon="copy")
    yield from _button(delete, "delete", commands.DeleteSlide(), len(slides) > 1, "bin")


def _field_places(rect: Rect) -> Iterator[tuple[str, Rect]]:
    """Yield the room for each field and its label. The main text gets what the others leave."""
    extra = _LABEL + 6 + 2  # Besides its lines, a field needs a label, padding and a gap.
    room = int((rect.h + 2 - len(PROSE_KEYS) * extra) // LINE) - 1
    short = max(1, int(room / 4.5))
    heights = dict.fromkeys(PROSE_KEYS, extra + short * LINE) | {"title": extra + LINE, "text": 0}
    text = rect.h + 2 - sum(heights.values())
    for name, height in heights.items():
        place, rect = rect.split_top((height or text) - 2, 2)
        yield name, place


def _footer(frame: Frame, editor: Editor, rect: Rect, style: Style, plan: Plan) -> Iterator[Shape]:
    buttons, rest = rect.split_top(_BUTTON, _GAP)
    start, end, update = _equal_parts(buttons, 3)
    yield from _button(start, "start", commands.StartHere())
    yield from _button(end, "end", commands.EndHere())
    yield from _button(update, "update", commands.UpdateSlide(), on=not frame.on_slide)
    file = editor.file
    if file.unsaved and (file.theirs or file.error):
        mine, theirs, copy = _equal_parts(rest.split_bottom(_BUTTON + 8)[1], 3)
        if file.changed:
            yield from _button(mine, "mine", commands.KeepMine(), on=True)
            yield from _button(theirs, "theirs", commands.TakeTheirs(), bool(file.theirs), on=True)
        yield from _button(copy, "elsewhere", commands.AskCopy(), on=True)
        return
    summary, status = rest.split_bottom(18)
    slide = editor.version.lesson.slides[editor.index]
    words = plan_words(slide) if frame.on_slide else phrase("editor.off_slide")
    lines, size = style.fit(words, 13, summary)
    yield from paragraph(lines, summary, size, "ink" if frame.on_slide else "focus")
    y, saved = status.centre[1], phrase("editor.saving" if file.unsaved else "editor.saved")
    yield Text(status.right, y, saved, 12, "muted", align="right")
    if languages := overflowing(frame, plan):
        names = tuple(phrase(f"editor.language.{language}") for language in languages)
        warning = phrase("editor.overflows", languages=names)
        yield Text(status.x, y, warning, 13, "error", "bold", room=status.w - 60)
