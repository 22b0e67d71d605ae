"""These functions find what is within reach: in front of a dialog, or near a finger."""

from collections.abc import Sequence
from math import dist

from explorer.controls.screen import Picture
from explorer.controls.spots import spot_at, spots
from explorer.shapes import Point, Rect, Shape, Spot


def in_front(shapes: Sequence[Shape], screen: Rect) -> Sequence[Shape]:
    """Return the shapes that lie in front of a dialog's backdrop, or all if there is none."""
    backdrops = [n for n, s in enumerate(shapes) if type(s) is Spot and s.rect == screen]
    return shapes[backdrops[-1] + 1 :] if backdrops else shapes


def aimed(picture: Picture, point: Point, least: float) -> Point:
    """Move a point that narrowly misses a button onto it, as if no side were under `least`."""
    hit = spot_at(picture.shapes, point)
    if hit and hit.rect != picture.bounds and (hit.command or hit.cell is not None or hit.node):
        return point
    near = (
        _nearest_in(spot.rect, point)
        for spot in spots(in_front(picture.shapes, picture.bounds))
        if spot.command and _grown(spot.rect, least).holds(point)
    )
    return min(near, key=lambda place: dist(place, point), default=point)


def _grown(rect: Rect, least: float) -> Rect:
    return Rect.around(*rect.centre, max(rect.w, least), max(rect.h, least))


def _nearest_in(rect: Rect, point: Point) -> Point:
    x, y = point
    return min(max(x, rect.x + 1), rect.right - 1), min(max(y, rect.y + 1), rect.bottom - 1)
