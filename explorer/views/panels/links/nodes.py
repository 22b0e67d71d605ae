"""What stands at a pin: a node, a header, the root, or a stub in a gap."""

from functools import lru_cache
from typing import NamedTuple

from explorer.shapes import Box, Rect, Shape, Text
from explorer.views.panels.links.labels import SMALLEST_TEXT
from explorer.views.panels.links.positions import Pin
from explorer.words import phrase


class Look(NamedTuple):
    colour: str
    bold: bool = False  # it is dancing, or a bug has damaged it
    selected: bool = False


def text_size(size: float, zoom: float) -> float:
    """Text shrinks with the picture only when it has to."""
    return max(round(size * zoom), min(SMALLEST_TEXT, round(15 * zoom)))


def badge(pin: Pin) -> Rect:
    size = text_size(11, pin.zoom)
    return Rect.around(pin.box.x - size / 5, pin.box.y - size / 3, size + 2)


@lru_cache(maxsize=4096)
def node(pin: Pin, look: Look, dancing: bool, number: int | None) -> list[Shape]:
    shapes = _face(pin, look, 5 * pin.zoom)
    if number is not None:
        out = sum(pin.lift.values()) > 0.5
        ink, figures = _ink_on(look.colour, hollow=out), round((11 if out else 12) * pin.zoom)
        if pin.zoom >= 1:
            figures = max(figures, SMALLEST_TEXT)
        shapes.append(Text(*pin.box.centre, str(number), figures, ink, "code", "centre"))
    if dancing:  # the code's name for it, on a badge at its corner
        size, rect = text_size(11, pin.zoom), badge(pin)
        x, y = rect.centre
        shapes.append(Box(rect, look.colour, "panel", size))
        shapes.append(Text(x, y - size / 10, "x", size, "on_colour", "code-bold", "centre"))
    return shapes


@lru_cache(maxsize=1024)
def one(pin: Pin, colour: str) -> list[Shape]:
    """A 1 of the matrix, where there are no pointers."""
    z = pin.zoom
    figure = Text(*pin.box.centre, "1", text_size(14, z), _ink_on(colour), "bold", "centre")
    return [Box(pin.box.inset(-z, -3 * z), colour, radius=6 * z), figure]


@lru_cache(maxsize=1024)
def stub(pin: Pin, colour: str) -> Box:
    if any(pin.lift.values()):
        return Box(pin.box, "panel", colour, 3 * pin.zoom)
    return Box(pin.box, colour, radius=3 * pin.zoom)


def root(pin: Pin, look: Look, numbered: bool) -> list[Shape]:
    z, (x, y) = pin.zoom, pin.box.centre
    fill, edge = ("focus_soft", "focus") if look.bold else ("cell", "link")
    width = 2 if look.selected or look.bold else 1
    shapes: list[Shape] = [Box(pin.box, fill, "hover" if look.selected else edge, 7 * z, width)]
    if numbered:
        shapes.append(Text(x, y - 7 * z, "0", text_size(14, z), "ink", "bold", "centre"))
        y += 8 * z
    return [*shapes, Text(x, y, phrase("window.root"), text_size(12, z), "muted", align="centre")]


def ring(pin: Pin) -> Box:
    """Round a node that is pointed at."""
    return Box(pin.box.inset(-3), None, "hover", 5 * pin.zoom + 3, 2)


def zero(x: float, y: float, zoom: float) -> Text:
    return Text(x, y, "0", text_size(13, zoom), "muted", align="centre")


@lru_cache(maxsize=1024)
def header(pin: Pin, look: Look, secondary: bool, label: str, size: int | None) -> list[Shape]:
    """A secondary header is round and hollow."""
    z, box, (x, y), lift = pin.zoom, pin.box, pin.box.centre, pin.lift["row"]
    shapes, ink = _face(pin, look, 6 * z), _ink_on(look.colour, hollow=lift > 0.5 or secondary)
    if secondary:
        shapes[0] = Box(box, "panel", look.colour, 12 * z, 2)
    if size is not None and lift < 0.5:
        figure = str(size) if size < 10_000 else f"{size // 1000}k"
        shapes.append(Text(x, y + 8 * z, figure, text_size(12, z), ink, align="centre"))
        y -= 7 * z
    letters = text_size(14 if len(label) < 3 else 12, z)
    return [*shapes, Text(x, y, label, letters, ink, "bold", "centre", box.w - 1)]


def _face(pin: Pin, look: Look, radius: float) -> list[Shape]:
    """Solid in its list; hollow out of it."""
    lift, shapes = sum(pin.lift.values()), list[Shape]()
    if lift > 0:
        width = 1.5 * max(pin.zoom, 1) if look.bold else 1.2
        dashed = pin.heads and lift == 1 and not look.bold
        shapes.append(Box(pin.box, "panel", look.colour, radius, width, dashed))
    if lift < 1:
        shapes.append(Box(pin.box, look.colour, radius=radius, alpha=1 - lift))
    if look.selected:
        shapes.append(Box(pin.box.inset(-3), None, "hover", radius + 3, 2))
    return shapes


def _ink_on(colour: str, hollow: bool = False) -> str:
    if hollow:
        return "muted" if colour == "faint" else colour
    return "ink" if colour == "faint" else "on_colour"
