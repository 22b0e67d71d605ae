"""These functions attach a pen stroke to the panel under it, so that it follows a resize."""

from collections.abc import Iterator, Sequence
from math import dist

from explorer.lessons.panels import Panel
from explorer.session.present.presenter import Anchor, Stroke
from explorer.shapes import Layer, Point, Rect, Shape

_SPACING = 4  # Points closer than this would only record the trembling of the hand.


def extended(stroke: Stroke, point: Point) -> Stroke:
    return Stroke((*stroke.points, point)) if dist(stroke.points[-1], point) >= _SPACING else stroke


def anchored(stroke: Stroke, shapes: Sequence[Shape], screen: Rect) -> Stroke:
    """Attach a stroke to the layer under its centre, so that a ring stays round its subject."""
    xs, ys = zip(*stroke.points, strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    under = (anchor for anchor in anchors(shapes, screen) if anchor.frame.holds(middle))
    return Stroke(stroke.points, next(under, Anchor("", screen, screen)))


def anchors(shapes: Sequence[Shape], screen: Rect) -> Iterator[Anchor]:
    for layer in shapes:
        if type(layer) is Layer:
            inner = layer.shapes if layer.name == Panel.BOARD else ()
            board = next((shape for shape in inner if type(shape) is Layer), layer)
            yield Anchor(layer.name, layer.rect, board.rect)
    yield Anchor("", screen, screen)


def rescaled(points: tuple[Point, ...], old: Anchor, new: Anchor) -> tuple[Point, ...]:
    if old.frame == new.frame:  # Ink keeps still while things move inside its panel.
        return points
    a, b = old.picture, new.picture
    across, down = b.w / max(a.w, 1), b.h / max(a.h, 1)
    return tuple((b.x + (x - a.x) * across, b.y + (y - a.y) * down) for x, y in points)
