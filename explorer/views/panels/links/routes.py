"""The route that an arrow takes.

Rows and columns share this code: `u` is the coordinate along the list, and `v` the one across it.
An unlinked node moves aside towards lower `v`. The pointer from one end of a list to the other
*wraps*: it runs back in a lane of its own, beside the list.
"""

from functools import lru_cache
from typing import NamedTuple

from explorer.dlx.links import Axis
from explorer.shapes import Curve, Line, Point, Rect
from explorer.views.panels.links.diagram import PlacedNode, arrow_offset


class Pen(NamedTuple):
    colour: str
    width: float = 1


def wraps(sign: int, source: int, target: int) -> bool:
    return (target - source) * sign <= 0  # Node numbers rise to the right and downwards.


@lru_cache(maxsize=8192)
def linked(
    axis: Axis, sign: int, source: PlacedNode, target: PlacedNode, pen: Pen, wrapping: bool
) -> Line:
    """Route a pointer of a node that is in its list."""
    z, u, end = source.zoom, _edge(axis, source, sign), _edge(axis, target, -sign)
    v = source.home[0] if axis == "column" else source.home[1] + arrow_offset(source.is_header) * z
    if wrapping:
        points = _wrap(axis, sign, source, target, (u, v), end)
        if axis == "column" and pen.colour in ("link", "muted"):
            pen = Pen("faint")  # A third long line in every column would be clutter.
        return Line(_to_xy(axis, points), *pen, 5 * z, _arrowhead(z) + max(pen.width - 2, 0) * 2)
    v -= (3 if pen.width > 1 else 2.6) * sign * z
    return Line(_to_xy(axis, [(u, v), (end, v)]), *pen, head=_arrowhead(z) + pen.width - 1)


def _wrap(
    axis: Axis, sign: int, source: PlacedNode, target: PlacedNode, start: Point, end: float
) -> list[Point]:
    z, (u, v) = source.zoom, start
    if axis == "column" and (source.is_header or target.is_header):
        # The pointer meets the header from below, to stay clear of the row of headers.
        header, last = (target, source) if sign > 0 else (source, target)
        lane, top, foot = v + source.lane, _edge(axis, header, 1), _edge(axis, last, 1)
        return [(foot, v), (foot + 8 * z, v), (foot + 8 * z, lane), (top, lane)][::sign]
    lane = v + (source.lane if axis == "column" else -40 * z if source.is_header else 10 * z)
    out, back = u + sign * 7 * z, end - sign * 7 * z
    return [start, (out, v), (out, lane), (back, lane), (back, v), (end, v)]


def sliding(was: Line, now: Line, share: float) -> Line:
    """Return the route that lies `share` of the way from `was` to `now`."""
    pairs = zip(was.points, now.points, strict=True)
    points = [(a + (x - a) * share, b + (y - b) * share) for (a, b), (x, y) in pairs]
    return now._replace(points=tuple(points))


@lru_cache(maxsize=256)
def own_loop(sign: int, header: PlacedNode, pen: Pen) -> Line:
    """Route a secondary header's pointer to itself, below the arrows of the root's list."""
    z, x, y = header.zoom, header.box.centre[0], header.box.y
    out, back, top = x + sign * 7 * z, x - sign * 7 * z, y - 8 * z
    return Line(((out, y), (out, top), (back, top), (back, y)), *pen, 4 * z, _arrowhead(z))


def bent(axis: Axis, arrow: Line, zoom: float, limits: Rect) -> Curve:
    """Bend a damaged pointer, so that it does not seem to lead to the nodes that it skips."""
    (u, v), (end, _) = _to_xy(axis, [*arrow.points])
    low, third = v + 20 * zoom, (end - u) / 3
    points = [(u, v), (u + third, low), (end - third, low), (end, v)]
    return _curve(axis, points, Pen(arrow.colour, arrow.width), zoom, limits)


@lru_cache(maxsize=256)
def kept(
    axis: Axis,
    sign: int,
    source: PlacedNode,
    target: PlacedNode,
    pen: Pen,
    wrapping: bool,
    limits: Rect,
) -> Curve:
    """Route a pointer that an unlinked node keeps, as a dashed curve to its old neighbour."""
    z, own, other = source.zoom, _box_in_uv(axis, source), _box_in_uv(axis, target)
    u, v = own.centre[0] + sign * own.w / 2, own.centre[1]
    if target is source:  # The node points to itself, so each pointer is a small loop.
        reach = u + sign * 15 * z
        points = [(u, v - 3 * z), (reach, v - 10 * z), (reach, v + 10 * z), (u, v + 3 * z)]
    elif wrapping:  # This one arches over the top, apart from the node's other pointer.
        start, end = own.centre[0] - sign * 4 * z, other.centre[0] + sign * min(4 * z, other.w / 4)
        arch = min(own.y, other.y) - 11 * z
        points = [(start, own.y), (start - sign * 6 * z, arch), (end, arch), (end, other.y)]
    elif source.is_header:  # Headers stand close together, so the arch runs from top to top.
        start = own.centre[0] + sign * min(own.w / 2 - 4 * z, 12 * z)
        end, arch = other.centre[0], own.y - 11 * z
        points = [(start, own.y), (start + sign * 5 * z, arch), (end, arch), (end, other.y - 1)]
    else:
        end, arch = other.centre[0] - sign * other.w / 2, min(v, other.y) - 5 * z
        reach = min(abs(end - u) / 2.5, 16 * z)
        points = [(u, v), (u + sign * reach, arch), (end - sign * reach, arch), (end, other.y + 2)]
    return _curve(axis, points, pen, z, limits)._replace(dashed=True)


def _arrowhead(zoom: float) -> float:
    return max(round(4.8 * zoom), 4)


def _box_in_uv(axis: Axis, node: PlacedNode) -> Rect:
    x, y, w, h = node.box
    return node.box if axis == "row" else Rect(y, x, h, w)


def _edge(axis: Axis, node: PlacedNode, sign: int) -> float:
    x, y, w, h = node.box
    start, length = (x, w) if axis == "row" else (y, h)
    return start + length + 1 if sign > 0 else start - 1


def _to_xy(axis: Axis, points: list[Point]) -> tuple[Point, ...]:
    return tuple(points if axis == "row" else [(v, u) for u, v in points])


def _curve(axis: Axis, points: list[Point], pen: Pen, zoom: float, limits: Rect) -> Curve:
    """Make a curve, with its points pulled inside `limits` because a long one paints slowly."""
    a, b, c, d = (
        (min(max(x, limits.x), limits.right), min(max(y, limits.y), limits.bottom))
        for x, y in _to_xy(axis, points)
    )
    return Curve((a, b, c, d), *pen, _arrowhead(zoom) + pen.width - 1)
