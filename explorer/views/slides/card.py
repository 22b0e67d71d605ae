"""The card with a slide's text."""

from collections.abc import Iterator

from explorer.controls.scrolling import TextScroller
from explorer.lessons.course import Course
from explorer.session.choice import Choice
from explorer.session.explore.commands import teaching
from explorer.session.frame import Frame
from explorer.shapes import Align, Box, Layer, Pane, Rect, Shape, Text
from explorer.views.slides.card_placement import enlarged
from explorer.views.slides.typesetting import (
    BAND_HEADING,
    MARGIN,
    SIDE_HEADING,
    TITLE,
    band,
    column,
    text_size,
)
from explorer.views.text.legible import LEAST_TEXT
from explorer.views.text.paragraphs import TextLine
from explorer.views.text.style import Style
from explorer.views.widgets import Row, card, icon_button
from explorer.words import phrase


def lesson_card(frame: Frame, course: Course, rect: Rect, style: Style) -> Layer:
    if style.medium.compact and rect.w > 2 * rect.h:
        return card("lesson", rect, _band(frame, course, rect, style))
    area = text_area(rect, style)
    lettering = enlarged(course.slide, area, style) if style.medium.compact else style
    lines = _shown(column(course.slide, area.w, lettering), course)
    first = _first_line(frame, lines, area)
    shapes: list[Shape] = [Pane(rect, TextScroller(first)), *_written(lines[first:], area)]
    heading = Row(Rect(area.x, rect.y + 8, rect.right - area.x - 8, 24), style, gap=4)
    if style.medium.compact:
        heading = Row(Rect(area.x, rect.y + 5, area.w + 4, 24), style, gap=0)
    else:
        shapes += icon_button(heading.take(24, True), "close", teaching.LeaveLesson())
        shapes += _buttons(frame, course, Rect(area.x, rect.bottom - 40, area.w, 30), style)
    heading.text(_number(course), from_right=True)
    shapes += _lesson_title(frame, course, heading.rest.inset(3, 0).moved(-3, 0), "left", style)
    return card("lesson", rect, shapes + heading.shapes)


def text_area(rect: Rect, style: Style) -> Rect:
    if style.medium.compact:
        return rect.inset(MARGIN, 0).split_top(SIDE_HEADING)[1].split_bottom(MARGIN)[0]
    return Rect(rect.x + 14, rect.y + 34, rect.w - 28, rect.h - 86)


def _band(frame: Frame, course: Course, rect: Rect, style: Style) -> list[Shape]:
    top, area = rect.inset(MARGIN, 0).split_top(BAND_HEADING * style.reading)
    heading, size = Row(top.moved(0, 2), style), text_size(style) * TITLE
    heading.text(_number(course), from_right=True)
    title = course.slide.title.say(style.language)
    place = heading.take(min(style.width(title, size, "bold"), heading.rest.w))
    shapes = [
        Text(place.x, place.centre[1], title, size, font="bold", room=place.w + 1),
        *_lesson_title(frame, course, heading.rest.inset(6, 0), "right", style),
        *heading.shapes,
    ]
    for (offset, width), lines in band(course.slide, area.w, style):
        shapes += _written(_shown(lines, course), Rect(area.x + offset, area.y, width, area.h))
    return shapes


def _number(course: Course) -> str:
    return f"{course.index + 1} / {len(course.lesson.slides)} "


def _lesson_title(
    frame: Frame, course: Course, rect: Rect, align: Align, style: Style
) -> list[Text]:
    x, y, room = rect.x if align == "left" else rect.right, rect.centre[1], rect.w
    if not frame.on_slide:
        words = phrase("teaching.off_slide")
        if style.medium.least_text and style.width(words, LEAST_TEXT, "bold") > room:
            words = phrase("teaching.off_slide_short")
        return [Text(x, y, words, 13, "error", "bold", align, room)]
    title = course.lesson.title.say(style.language)
    if not style.is_readable(title, room):
        return []
    return [Text(x, y, title, 13, "muted", align=align, room=room)]


def _shown(lines: list[TextLine], course: Course) -> list[TextLine]:
    shown = [line for line in lines if course.revealed or not line.is_answer]
    return shown[:-1] if shown and not shown[-1].text else shown


def _written(lines: list[TextLine], area: Rect) -> Iterator[Shape]:
    y = area.y
    for line in lines:
        if y + line.height > area.bottom + 1:
            more = phrase("teaching.more")
            yield Text(area.right, area.bottom + 4, more, 12, "muted", align="right")
            return
        if line.font == "code":
            yield Box(Rect(area.x - 5, y, area.w + 10, line.height + 1), "cell")
        middle, room = y + line.height / 2, area.w + 1
        yield Text(area.x, middle, line.text, line.size, line.colour, line.font, room=room)
        y += line.height


def _first_line(frame: Frame, lines: list[TextLine], area: Rect) -> int:
    """Return the top line: as far as the user has scrolled, while the end shows."""
    last, height = len(lines), 0.0
    while last and height + lines[last - 1].height <= area.h + 1:
        last -= 1
        height += lines[last].height
    return min(frame.view.text_scroll, last)


def _buttons(frame: Frame, course: Course, rect: Rect, style: Style) -> list[Shape]:
    row, slide = Row(rect, style, gap=4, padding=6), course.slide
    row.shapes += icon_button(row.take(32), "back", teaching.TurnSlide(-1), course.index > 0, True)
    row.shapes += icon_button(row.take(32), "forward", teaching.TurnSlide(1), True, True)
    row.shapes += icon_button(
        row.take(32), "undo", teaching.TurnSlide(0), True, True, not frame.on_slide
    )
    if slide.answer:
        row.button(
            Choice(phrase("teaching.answer"), teaching.Reveal(), course.revealed), from_right=True
        )
    return row.shapes
