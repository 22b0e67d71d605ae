"""The route that an arrow takes.

Rows and columns share this code. `u` runs along the list and `v` across it, and `way` is 1 for R
and D, and -1 for L and U. A node lifts out towards lower v; a wrap runs on the side of higher v.
"""

from functools import lru_cache
from typing import NamedTuple

from explorer.dlx.links import Axis
from explorer.shapes import Curve, Line, Point, Rect
from explorer.views.panels.links.positions import Pin, level


class Pen(NamedTuple):
    colour: str
    width: float = 1


def wraps(way: int, source: int, target: int) -> bool:
    return (target - source) * way <= 0  # nodes are numbered from the left and the top


@lru_cache(maxsize=8192)
def linked(axis: Axis, way: int, source: Pin, target: Pin, pen: Pen, wrapping: bool) -> Line:
    """From a node in its list."""
    z, u, end = source.zoom, _edge(axis, source, way), _edge(axis, target, -way)
    v = source.home[0] if axis == "column" else source.home[1] + level(source.heads) * z
    if wrapping:
        points = _wrap(axis, way, source, target, (u, v), end)
        quiet = axis == "column" and pen.colour in (
            "link",
            "muted",
        )  # a third long line would be clutter
        pen = Pen("faint") if quiet else pen
        return Line(_xy(axis, points), *pen, 5 * z, _head(z) + max(pen.width - 2, 0) * 2)
    v -= (3 if pen.width > 1 else 2.6) * way * z
    return Line(_xy(axis, [(u, v), (end, v)]), *pen, head=_head(z) + pen.width - 1)


def _wrap(axis: Axis, way: int, source: Pin, target: Pin, start: Point, end: float) -> list[Point]:
    z, (u, v) = source.zoom, start
    if axis == "column" and (source.heads or target.heads):
        # This one meets the header from below, so that it stays clear of the headers' row.
        header, last = (target, source) if way > 0 else (source, target)
        lane, top, foot = v + source.lane, _edge(axis, header, 1), _edge(axis, last, 1)
        return [(foot, v), (foot + 8 * z, v), (foot + 8 * z, lane), (top, lane)][::way]
    lane = v + (source.lane if axis == "column" else -40 * z if source.heads else 10 * z)
    out, back = u + way * 7 * z, end - way * 7 * z
    return [start, (out, v), (out, lane), (back, lane), (back, v), (end, v)]


def sliding(was: Line, now: Line, share: float) -> Line:
    """Part of the way from one route to another of the same shape."""
    pairs = zip(was.points, now.points, strict=True)
    points = [(a + (x - a) * share, b + (y - b) * share) for (a, b), (x, y) in pairs]
    return now._replace(points=tuple(points))


@lru_cache(maxsize=256)
def own_loop(way: int, header: Pin, pen: Pen) -> Line:
    """A secondary header is its own neighbour. Its loop stays below the root's ring."""
    z, x, y = header.zoom, header.box.centre[0], header.box.y
    out, back, top = x + way * 7 * z, x - way * 7 * z, y - 8 * z
    return Line(((out, y), (out, top), (back, top), (back, y)), *pen, 4 * z, _head(z))


def bent(axis: Axis, arrow: Line, zoom: float, limits: Rect) -> Curve:
    """A damaged pointer bends, or it would seem to lead to the nodes that it skips."""
    (u, v), (end, _) = _xy(axis, [*arrow.points])
    low, third = v + 20 * zoom, (end - u) / 3
    points = [(u, v), (u + third, low), (end - third, low), (end, v)]
    return _curve(axis, points, Pen(arrow.colour, arrow.width), zoom, limits)


@lru_cache(maxsize=256)
def kept(
    axis: Axis, way: int, source: Pin, target: Pin, pen: Pen, wrapping: bool, limits: Rect
) -> Curve:
    """From an unlinked node, whose pointers still lead where they did."""
    z, own, other = source.zoom, _box(axis, source), _box(axis, target)
    u, v = own.centre[0] + way * own.w / 2, own.centre[1]
    if target is source:  # one small loop at each side
        reach = u + way * 15 * z
        points = [(u, v - 3 * z), (reach, v - 10 * z), (reach, v + 10 * z), (u, v + 3 * z)]
    elif wrapping:  # over the top, to stay apart from the other pointer
        start, end = own.centre[0] - way * 4 * z, other.centre[0] + way * min(4 * z, other.w / 4)
        arch = min(own.y, other.y) - 11 * z
        points = [(start, own.y), (start - way * 6 * z, arch), (end, arch), (end, other.y)]
    else:
        end, arch = other.centre[0] - way * other.w / 2, min(v, other.y) - 5 * z
        reach = min(abs(end - u) / 2.5, 16 * z)
        points = [(u, v), (u + way * reach, arch), (end - way * reach, arch), (end, other.y + 2)]
    return _curve(axis, points, pen, z, limits)._replace(dashed=True)


def _head(zoom: float) -> float:
    return max(round(4.8 * zoom), 4)


def _box(axis: Axis, pin: Pin) -> Rect:
    x, y, w, h = pin.box
    return pin.box if axis == "row" else Rect(y, x, h, w)


def _edge(axis: Axis, pin: Pin, way: int) -> float:
    x, y, w, h = pin.box
    start, length = (x, w) if axis == "row" else (y, h)
    return start + length + 1 if way > 0 else start - 1


def _xy(axis: Axis, points: list[Point]) -> tuple[Point, ...]:
    return tuple(points if axis == "row" else [(v, u) for u, v in points])


def _curve(axis: Axis, points: list[Point], pen: Pen, zoom: float, limits: Rect) -> Curve:
    """A curve costs by its length, so an end that is far out of view is pulled in."""
    a, b, c, d = (
        (min(max(x, limits.x), limits.right), min(max(y, limits.y), limits.bottom))
        for x, y in _xy(axis, points)
    )
    return Curve((a, b, c, d), *pen, _head(zoom) + pen.width - 1)
