"""The cards that dialogs stand on."""

from explorer.session import commands
from explorer.shapes import Box, Rect, Shape, Spot, Text
from explorer.views.widgets import icon_button
from explorer.words import Words


def _floating(rect: Rect) -> list[Shape]:
    shadow = Box(rect.inset(-3)._replace(y=rect.y), "shade", radius=13, alpha=0.1)
    return [shadow, Box(rect, "panel", "border", 10), Spot(rect)]


def sheet(
    screen: Rect, width: float, height: float, title: Words, colour: str = "ink"
) -> tuple[list[Shape], Rect]:
    """A titled card in the middle, and the room inside it."""
    rect = Rect((screen.w - width) // 2, (screen.h - height) // 2, width, height)
    shapes: list[Shape] = [
        Box(screen, "shade", alpha=0.35),
        Spot(screen),
        *_floating(rect),
        Text(rect.x + 20, rect.y + 28, title, 18, colour, "bold", room=width - 76),
        *icon_button(Rect(rect.right - 42, rect.y + 14, 28, 28), "close", commands.Close()),
    ]
    return shapes, Rect(rect.x + 20, rect.y + 52, width - 40, height - 68)


def hanging(
    screen: Rect, anchor: Rect | None, width: float, height: float
) -> tuple[list[Shape], Rect]:
    """A card below or above its button, and the room inside it. A click elsewhere closes it."""
    rect = Rect.around(*screen.centre, width, height)
    if anchor:
        fits_below = anchor.bottom + height + 8 < screen.h
        y = anchor.bottom + 4 if fits_below else max(anchor.y - 4 - height, 8)
        rect = rect._replace(x=min(anchor.x, screen.w - width - 12), y=y)
    return [Spot(screen, command=commands.Close()), *_floating(rect)], rect.inset(6)
