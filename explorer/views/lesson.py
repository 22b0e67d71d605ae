"""The card with a slide's text."""

from typing import NamedTuple

from explorer.controls.scrolling import TextScroller
from explorer.lessons.course import Course
from explorer.session import commands
from explorer.session.commands import Choice
from explorer.session.frame import Frame
from explorer.shapes import Box, Font, Layer, Pane, Rect, Shape, Text
from explorer.views.style import LINE_HEIGHT, Style
from explorer.views.widgets import Row, card, icon_button
from explorer.words import phrase

_CODE_INDENT = "    "


class Written(NamedTuple):
    text: str
    size: float
    colour: str
    font: Font
    height: float


def lesson_card(frame: Frame, course: Course, rect: Rect, style: Style) -> Layer:
    area = text_area(rect, style)
    lines = typeset(course, area, style)
    first = _first_line(frame, lines, area)
    shapes: list[Shape] = [Pane(rect, TextScroller(first))]
    y = area.y
    for line in lines[first:]:
        if y + line.height > area.bottom + 1:
            shapes.append(
                Text(
                    area.right, area.bottom + 4, phrase("teaching.more"), 12, "muted", align="right"
                )
            )
            break
        if line.font == "code":
            shapes.append(Box(Rect(area.x - 5, y, area.w + 10, line.height + 1), "cell"))
        middle, room = y + line.height / 2, area.w + 1
        shapes.append(Text(area.x, middle, line.text, line.size, line.colour, line.font, room=room))
        y += line.height

    heading = Row(Rect(area.x, rect.y + 8, rect.right - area.x - 8, 24), style, gap=4)
    if not style.presenting:
        shapes += icon_button(heading.take(24, True), "close", commands.LeaveLesson())
        shapes += _buttons(frame, course, Rect(area.x, rect.bottom - 40, area.w, 30), style)
    heading.text(f"{course.index + 1} / {len(course.lesson.slides)} ", from_right=True)
    y, room = heading.rect.centre[1], heading.rest.w - 6
    if frame.on_slide:
        shapes.append(
            Text(area.x, y, course.lesson.title.say(style.language), 13, "muted", room=room)
        )
    else:
        shapes.append(Text(area.x, y, phrase("teaching.off_slide"), 13, "error", "bold", room=room))
    return card("lesson", rect, shapes + heading.shapes)


def text_area(rect: Rect, style: Style) -> Rect:
    return Rect(rect.x + 14, rect.y + 34, rect.w - 28, rect.h - (44 if style.presenting else 86))


def typeset(course: Course, area: Rect, style: Style) -> list[Written]:
    """A blank line starts a paragraph, and a line indented by four spaces is code."""
    slide, size = course.slide, (19 if style.presenting else 16) * style.reading
    lines: list[Written] = []

    def add(text: str, size: float, colour: str, font: Font) -> None:
        height = size * (1.3 if style.presenting else LINE_HEIGHT)
        for block in filter(None, text.split("\n\n")):
            if block.startswith(_CODE_INDENT):
                code = (line.removeprefix(_CODE_INDENT) for line in block.split("\n"))
                lines.extend(Written(line, size, colour, "code", height) for line in code)
            else:
                joined = _join(block.strip().split("\n"))
                wrapped = style.wrap(joined, size, area.w, font)
                lines.extend(Written(line, size, colour, font, height) for line in wrapped)
            lines.append(Written("", size, colour, "regular", size * 0.45))

    language = style.language
    add(slide.title.say(language), size * 1.15, "ink", "bold")
    add(slide.text.say(language), size, "ink", "regular")
    add(slide.question.say(language), size, "focus", "bold")
    if course.revealed:
        add(slide.answer.say(language), size, "solution", "regular")
    return lines[:-1]


def _join(lines: list[str]) -> str:
    """A line break inside a paragraph is a space, except in Chinese."""
    text = lines[0]
    for line in lines[1:]:
        text += line if min(text[-1:], line[:1]) >= "\u2e80" else f" {line}"
    return text


def _first_line(frame: Frame, lines: list[Written], area: Rect) -> int:
    """As far as the user has scrolled, but no further than shows the last line."""
    last, height = len(lines), 0.0
    while last and height + lines[last - 1].height <= area.h + 1:
        last -= 1
        height += lines[last].height
    return min(frame.text_scroll, last)


def _buttons(frame: Frame, course: Course, rect: Rect, style: Style) -> list[Shape]:
    row, slide = Row(rect, style, gap=4, padding=6), course.slide
    row.shapes += icon_button(row.take(32), "back", commands.TurnSlide(-1), course.index > 0, True)
    row.shapes += icon_button(row.take(32), "forward", commands.TurnSlide(1), True, True)
    row.shapes += icon_button(
        row.take(32), "undo", commands.TurnSlide(0), True, True, not frame.on_slide
    )
    if slide.answer:
        row.button(
            Choice(phrase("teaching.answer"), commands.Reveal(), course.revealed), from_right=True
        )
    return row.shapes
