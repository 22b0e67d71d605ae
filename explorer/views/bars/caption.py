"""The sentence about this step, with its badge and any buttons that go with it."""

from explorer.session.explore.activities.state import Caption
from explorer.shapes import Box, Font, Rect, Shape, Text
from explorer.views.text.style import LINE_HEIGHT, Style, paragraph
from explorer.views.widgets import Row


def caption_line(caption: Caption, area: Rect, style: Style) -> list[Shape]:
    row = Row(Rect.around(*area.centre, area.w, 28), style, padding=9)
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
