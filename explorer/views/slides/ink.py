"""A presenter's ink and pointer."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from explorer.controls.ink import carried, grounds
from explorer.session.present.presenter import Ground, Stroke
from explorer.shapes import Box, Layer, Line, Point, Rect, Shape

_COLOUR, _WIDTH = "error", 4
_PIECE = 6  # points; a stroke is drawn in pieces, so that only its tip is new in each frame


def ink(strokes: Sequence[Stroke], shapes: Sequence[Shape], screen: Rect) -> list[Shape]:
    """A stroke on a panel that is hidden is hidden with it."""
    places = {ground.name: ground for ground in grounds(shapes, screen)}
    return [
        _drawn(number, stroke, stroke.ground and places[stroke.ground.name], screen)
        for number, stroke in enumerate(strokes)
        if stroke.ground is None or stroke.ground.name in places
    ]


def pointer(at: Point) -> list[Shape]:
    return [
        Box(Rect.around(*at, 38), _COLOUR, radius=19, alpha=0.25),
        Box(Rect.around(*at, 17), _COLOUR, "panel", 8.5, 2),
    ]


@lru_cache(maxsize=256)
def _drawn(number: int, stroke: Stroke, ground: Ground | None, screen: Rect) -> Layer:
    points = stroke.points
    if stroke.ground and ground:
        points = carried(points, stroke.ground, ground)
    points = (points[0], *map(_halfway, points, points[1:]), points[-1])
    joints = [points[0], *(_halfway(a, b) for a, b in pairwise(points[1:-1])), points[-1]]
    shapes: list[Shape] = [
        Box(Rect.around(*end, _WIDTH), _COLOUR, radius=_WIDTH / 2)
        for end in (points[0], points[-1])
    ]
    for first in range(0, len(joints) - 1, _PIECE):  # pieces overlap, to leave no seam
        last = min(first + _PIECE + 1, len(joints) - 1)
        piece = joints[first], *points[first + 1 : last + 1], joints[last]
        shapes.append(Line(piece, _COLOUR, _WIDTH, radius=200))
    return Layer(f"ink {number}", screen, None, shapes)


def _halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
