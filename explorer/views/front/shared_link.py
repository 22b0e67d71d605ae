"""The dialog of Share: a QR code, as large as the screen allows, beside what the link opens."""

from explorer.session import commands
from explorer.session.choice import Choice
from explorer.session.dialogs import SharedLink
from explorer.session.qr_code import QrCode
from explorer.shapes import Bitmap, Box, Rect, Shape, Text
from explorer.views.front.menus import shaded_card
from explorer.views.text.style import Style, paragraph
from explorer.views.widgets import button, icon_button
from explorer.words import Words, phrase

_QUIET_ZONE = 4  # The standard asks for this many white modules round a code.
_WORDS_WIDTH, _WORDS_HEIGHT, _MARGIN, _GAP = 290, 310, 12, 8


def shared_link(
    shared: SharedLink, notice: Words | None, screen: Rect, style: Style
) -> list[Shape]:
    """Draw the dialog. It hides the place of notices, so it says itself whether copying worked."""
    card, code, words = _places(screen, bool(shared.code))
    shapes = shaded_card(screen, card)
    if shared.code:
        shapes += _code(shared.code, code)
    return shapes + _words(shared, notice, words.inset(16, 12), style)


def _places(screen: Rect, has_code: bool) -> tuple[Rect, Rect, Rect]:
    """Return the card, and in it the code's square and the room for words: beside it, or below."""
    room = screen.inset(_MARGIN)
    beside, below = min(room.h, room.w - _WORDS_WIDTH), min(room.w, room.h - _WORDS_HEIGHT)
    if not has_code:
        card = Rect.around(*screen.centre, min(room.w, 440), min(room.h, _WORDS_HEIGHT + 40))
        return card, card, card
    if below > beside:
        card = Rect.around(*screen.centre, max(below, _WORDS_WIDTH), below + _WORDS_HEIGHT)
        code, words = card.split_top(below)
    else:
        height = min(max(beside, _WORDS_HEIGHT), room.h)
        card = Rect.around(*screen.centre, beside + _WORDS_WIDTH, height)
        code, words = card.split_left(beside)
    return card, Rect.around(*code.centre, max(beside, below) - 2 * _GAP), words


def _code(code: QrCode, square: Rect) -> list[Shape]:
    """Draw black on white in either theme, since not every scanner reads the reverse."""
    modules = square.inset(square.w * _QUIET_ZONE / (len(code) + 2 * _QUIET_ZONE))
    cells = b"".join(code)
    return [Box(square, "white", radius=6), Bitmap(modules, len(code), cells, ("white", "black"))]


def _words(shared: SharedLink, notice: Words | None, area: Rect, style: Style) -> list[Shape]:
    height = style.medium.target(32)
    heading, area = area.split_top(height, 4)
    heading, close = heading.split_left(heading.w - height)
    address, area = area.split_top(22, 4)
    shapes: list[Shape] = [
        Text(heading.x, heading.centre[1], phrase("share.title"), 18, font="bold"),
        *icon_button(close, "close", commands.Close()),
        Text(address.x, address.centre[1], shared.address, 13, "focus", room=address.w),
    ]
    choices = [Choice(phrase("share.copy"), commands.CopyText(shared.address), True)]
    if shared.change_site:
        choices.append(Choice(phrase("share.change_site"), shared.change_site))
    for choice in reversed(choices):
        area, place = area.split_bottom(height, _GAP)
        shapes += button(place, choice)
    too_long = () if shared.code else (phrase("share.too_long", length=len(shared.address)),)
    sentences = (*shared.about, *too_long, *([notice] if notice else []))
    lines, size = style.fit("\n".join(map(style.say, sentences)), 15, area)
    return [*shapes, *paragraph(lines, area, size)]
