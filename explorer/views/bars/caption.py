"""The sentence about this step, with its badge and any buttons that go with it."""

from explorer.session.activities.state import Caption
from explorer.shapes import Box, Font, Rect, Shape, Text
from explorer.views.slides.legible import LEAST_TEXT
from explorer.views.text.style import LINE_HEIGHT, Style, paragraph
from explorer.views.widgets import Row


def caption_line(caption: Caption, area: Rect, style: Style) -> list[Shape]:
    row = Row(Rect.around(*area.centre, area.w, 28), style, padding=9)
    if caption.choices or not style.presenting:
        badge = row.take(max(row.width_of(caption.badge), 0 if style.presenting else 76))
        row.take(0)
        row.shapes += [
            Box(badge, f"{caption.colour}_soft", radius=15),
            Text(*badge.centre, caption.badge, 14, caption.colour, "bold", "centre"),
        ]
    for choice in reversed(caption.choices):
        row.button(choice, from_right=True)
    return [*row.shapes, *_words(caption, Rect(row.left, area.y, row.rest.w - 6, area.h), style)]


def _words(caption: Caption, area: Rect, style: Style) -> list[Text]:
    """An aside goes beside the sentence, or below it, or failing that runs on from it."""
    sentence, aside = caption.sentence, caption.aside
    size = (17 if style.presenting else 16) * style.reading
    is_prune = bool(aside) and caption.colour == "prune"
    font: Font = "bold" if is_prune else "regular"
    loud = is_prune or (style.presenting and caption.colour == "error")
    colour = caption.colour if loud else "ink"

    if aside and (width := style.width(sentence, size, font)) <= area.w:
        x, top, bottom, lesser = area.x + width + 24, area.centre[1], area.centre[1], size
        if x + style.width(aside, size) > area.right:
            x, top, bottom = area.x, area.y + area.h * 0.28, area.y + area.h * 0.76
            lesser = size - 2
            if style.presenting:  # the bar has room for two lines only at a smaller size
                size, lesser = area.h * 0.45, max(area.h * 0.34, LEAST_TEXT)
        if not style.presenting or x + style.width(aside, lesser) <= area.right:
            return [
                Text(area.x, top, sentence, size, colour, font),
                Text(x, bottom, aside, lesser, "muted", room=area.right - x + 1),
            ]
    words = f"{style.say(sentence)} {style.say(aside or '')}"
    if style.presenting:
        area = area.inset(0, -2)
        lines, size = style.fit(words, round(size), area, least=LEAST_TEXT)
        if len(lines) * size * LINE_HEIGHT > area.h:  # the aside has to go
            lines, size = style.fit(sentence, 16, area, least=LEAST_TEXT)
    else:
        lines, size = style.fit(words, size, area)
    height = min(len(lines) * size * LINE_HEIGHT, area.h)
    return paragraph(lines, area.inset(0, (area.h - height) / 2), size, colour)
