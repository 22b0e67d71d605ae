"""What floats over the panels: notices, tooltips, and the marks of the pointer and the focus."""

from explorer.controls.keys import key_for
from explorer.controls.spots import spots
from explorer.session.edit.commands import FocusField
from explorer.session.explore.commands import playing
from explorer.session.frame import Frame
from explorer.shapes import Box, Rect, Shape, Text
from explorer.views.text.style import Style, paragraph
from explorer.words import Words

_NO_BUTTON = playing.Scrub | playing.Jump | FocusField


def feedback(frame: Frame, shapes: list[Shape], screen: Rect, style: Style) -> list[Shape]:
    """The shade on the button under the pointer, its tooltip, and the keyboard's focus ring."""
    added = list[Shape]()
    spot = frame.input.pointed
    if spot and spot.command and spot.rect != screen and not isinstance(spot.command, _NO_BUTTON):
        added.append(
            Box(spot.rect, "ink", radius=19 if spot.command == playing.Play() else 7, alpha=0.07)
        )
    if frame.input.focus and (
        focused := next((s for s in spots(shapes) if s.command == frame.input.focus), None)
    ):
        added.append(Box(focused.rect.inset(-2), None, "focus", 9, 2.5))
    if spot and spot.tip and frame.input.show_tip and not frame.front.dialog:
        key = spot.command and key_for(spot.command)
        words = f"{style.say(spot.tip)}  ({key})" if key else spot.tip
        x, rect = spot.rect.centre[0], spot.rect
        added += bubble(
            words,
            (x, rect.y - 8 if rect.y > 110 else rect.bottom + 8),
            screen,
            13,
            style,
            rect.y <= 110,
        )
    return added


def bubble(
    words: Words,
    at: tuple[float, float],
    screen: Rect,
    size: float,
    style: Style,
    below: bool = False,
) -> list[Shape]:
    lines = style.wrap(words, size, min(size * 40, screen.w - 60))[:6]
    width, height = (
        max(style.width(line, size) for line in lines) + 22,
        len(lines) * size * 1.4 + 12,
    )
    x = min(max(at[0] - width / 2, 6), screen.w - width - 6)
    rect = Rect(x, at[1] if below else at[1] - height, width, height)
    text: list[Text] = paragraph(lines, rect.inset(10, 6), size, "panel")
    return [Box(rect, "ink", radius=7), *text]


def warning_strip(words: Words, rect: Rect) -> list[Shape]:
    text = Text(*rect.centre, words, 14, "error", "bold", "centre", rect.w - 16)
    return [Box(rect, "error_soft", "error", 7), text]
