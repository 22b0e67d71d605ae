"""The sentence about this step, with its badge and any buttons that go with it."""

from collections.abc import Sequence

from explorer.session.choice import Choice
from explorer.session.explore.activities.state import Caption
from explorer.shapes import Box, Font, Rect, Shape, Text
from explorer.views.text.style import LINE_HEIGHT, Style, paragraph
from explorer.views.widgets import Row, button

_BLOCK_LINE = 1.3


def caption_line(caption: Caption, area: Rect, style: Style) -> list[Shape]:
    row = Row(Rect.around(*area.centre, area.w, style.medium.target(28)), style, padding=9)
    if caption.choices or not style.medium.compact:
        badge = row.take(max(row.width_of(caption.badge), 0 if style.medium.compact else 76))
        row.take(0)
        row.shapes += [
            Box(badge, f"{caption.colour}_soft", radius=15),
            Text(*badge.centre, caption.badge, 14, caption.colour, "bold", "centre"),
        ]
    for choice in reversed(caption.choices):
        row.button(choice, from_right=True)
    return [*row.shapes, *_words(caption, Rect(row.left, area.y, row.rest.w - 6, area.h), style)]


def _words(caption: Caption, area: Rect, style: Style) -> list[Text]:
    """Set the sentence, with its aside beside it, below it, or else in the same paragraph."""
    sentence, aside, medium = caption.sentence, caption.aside, style.medium
    size = medium.caption_text * style.reading
    is_prune = bool(aside) and caption.colour == "prune"
    font: Font = "bold" if is_prune else "regular"
    coloured = is_prune or (medium.high_contrast and caption.colour == "error")
    colour = caption.colour if coloured else "ink"

    if aside and (width := style.width(sentence, size, font)) <= area.w:
        x, top, bottom, aside_size = area.x + width + 24, area.centre[1], area.centre[1], size
        if x + style.width(aside, size) > area.right:
            x, top, bottom = area.x, area.y + area.h * 0.28, area.y + area.h * 0.76
            aside_size = size - 2
            if medium.compact:  # The low bar holds two lines only at a smaller size.
                size, aside_size = area.h * 0.45, max(area.h * 0.34, medium.least_text)
        if not medium.least_text or x + style.width(aside, aside_size) <= area.right:
            return [
                Text(area.x, top, sentence, size, colour, font),
                Text(x, bottom, aside, aside_size, "muted", room=area.right - x + 1),
            ]
    words = f"{style.say(sentence)} {style.say(aside or '')}"
    if medium.compact:
        area = area.inset(0, -2)
        lines, size = style.fit(words, round(size), area, least=medium.least_text)
        if len(lines) * size * LINE_HEIGHT > area.h:  # There is no room for the aside.
            lines, size = style.fit(sentence, 16, area, least=medium.least_text)
    else:
        lines, size = style.fit(words, size, area)
    height = min(len(lines) * size * LINE_HEIGHT, area.h)
    return paragraph(lines, area.inset(0, (area.h - height) / 2), size, colour)


def caption_block(caption: Caption, area: Rect, style: Style) -> list[Shape]:
    """Set a caption in a narrow place. Its badge begins the first line, and its aside follows."""
    badge_width = round(style.width(caption.badge, 12, "bold") + 16)
    lines, size = _block_lines(caption, area, badge_width + 6, style)
    step = size * _BLOCK_LINE
    y = area.y + max(area.h - len(lines) * step, 0) / 2 + step / 2
    badge = Rect(area.x, y - 9, badge_width, 18)
    shapes: list[Shape] = [
        Box(badge, f"{caption.colour}_soft", radius=9),
        Text(*badge.centre, caption.badge, 12, caption.colour, "bold", "centre"),
    ]
    for number, (line, colour) in enumerate(lines):
        x = area.x if number else badge.right + 6
        shapes.append(Text(x, y + number * step, line, size, colour, room=area.right - x + 1))
    return shapes


def _block_lines(
    caption: Caption, area: Rect, indent: float, style: Style
) -> tuple[list[tuple[str, str]], int]:
    """Return the lines with their colours, and their size. The aside is the first thing to go."""
    sentence, largest = style.say(caption.sentence), round(16 * style.reading)
    tries = [(size, caption.aside) for size in range(largest, 11, -1) if caption.aside]
    for size, aside in tries + [(size, None) for size in range(largest, 9, -1)]:
        first = style.wrap(sentence, size, area.w - indent)[0]
        rest = sentence[len(first) :].strip()
        lines = [(line, "ink") for line in (first, *style.wrap(rest, size, area.w)) if line]
        lines += ((line, "muted") for line in style.wrap(aside or "", size, area.w) if line)
        if len(lines) <= (most := int(area.h / (size * _BLOCK_LINE) + 0.1)):
            break
    return lines[:most], size


def choice_buttons(choices: Sequence[Choice], rect: Rect, style: Style) -> list[Shape]:
    """Fill a row with a caption's buttons, each as wide as its share of their words."""
    row = Row(rect, style, gap=4, padding=5)
    widths = [max(row.width_of(choice.label), rect.h) for choice in choices]
    room = rect.w - row.gap * (len(choices) - 1)
    for choice, width in zip(choices, widths, strict=True):
        row.shapes += button(row.take(int(room * width / sum(widths))), choice)
    return row.shapes
