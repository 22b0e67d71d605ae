"""The route that an arrow takes.

Rows and columns share this code. `u` runs along the list and `v` across it, and `way` is 1 for R
and D, and -1 for L and U. A node lifts out towards lower v; a wrap runs on the side of higher v.
"""

from functools import lru_cache
from typing import NamedTuple

from explorer.dlx.links import Axis
from explorer.shapes import Curve, Line, Point, Rect, Text
from explorer.views.panels.links.stage import Pin


class Pen(NamedTuple):
    colour: str
    width: float = 1


def wraps(way: int, source: Pin, target: Pin) -> bool:
    return (target.node - source.node) * way <= 0  # nodes are numbered from the left and the top


@lru_cache(maxsize=8192)
def linked(
    axis: Axis,
    way: int,
    source: Pin,
    was: Pin,
    now: Pin,
    phase: float,
    pen: Pen,
    dip: float = 0,
    limits: Rect | None = None,
) -> Line | Curve:
    """From a node in its list. With a `dip`, the arrow bends past a node that has lifted out."""
    z = source.zoom
    u, old, new = _edge(axis, source, way), _edge(axis, was, -way), _edge(axis, now, -way)
    end = old + (new - old) * phase
    v = source.home[0] if axis == "column" else source.home[1] + (0 if source.row else 6 * z)
    if wraps(way, source, now):
        points = _wrap(axis, way, source, now, (u, v), end)
        quiet = axis == "column" and pen.colour == "link"  # a third long line would be clutter
        return Line(_xy(axis, points), "faint" if quiet else pen.colour, pen.width, 6 * z, _head(z))
    v -= 3 * way * z
    if dip and limits:
        low, third = v + 13 * z * dip, (end - u) / 3
        return _curve(
            axis, [(u, v), (u + third, low), (end - third, low), (end, v)], pen, z, limits
        )
    return Line(_xy(axis, [(u, v), (end, v)]), *pen, head=_head(z))


def _wrap(axis: Axis, way: int, source: Pin, target: Pin, start: Point, end: float) -> list[Point]:
    z, (u, v) = source.zoom, start
    if axis == "column" and not (source.row and target.row):
        # This one meets the header from below, so that it stays clear of the headers' row.
        header, last = (target, source) if way > 0 else (source, target)
        lane, top, foot = v + 13 * z, _edge(axis, header, 1), _edge(axis, last, 1)
        return [(foot, v), (foot + 11 * z, v), (foot + 11 * z, lane), (top, lane)][::way]
    lane, reach = (v + 14 * z, 11 * z) if source.row else (v - 38 * z, 7 * z)
    out, back = u + way * reach, end - way * reach
    return [start, (out, v), (out, lane), (back, lane), (back, v), (end, v)]


@lru_cache(maxsize=256)
def kept(axis: Axis, way: int, source: Pin, target: Pin, pen: Pen, limits: Rect) -> Curve:
    """From an unlinked node, whose pointers still lead where they did."""
    z, own, other = source.zoom, _box(axis, source), _box(axis, target)
    u, v = own.centre[0] + way * own.w / 2, own.centre[1]
    if target is source:  # one small loop at each side
        reach = u + way * 17 * z
        points = [(u, v - 3 * z), (reach, v - 12 * z), (reach, v + 12 * z), (u, v + 3 * z)]
    elif wraps(way, source, target):
        end, arch = other.centre[0] - way * 3 * z, min(own.y, other.y) - 16 * z
        points = [(u, v), (u + way * 20 * z, arch), (end, arch), (end, other.y)]
    else:
        end, level = other.centre[0] - way * (other.w / 2 - 2 * z), min(v, other.y - 7 * z)
        points = [
            (u, v),
            (u + way * 10 * z, level),
            (end - way * 12 * z, level),
            (end, other.y + z),
        ]
    curve = _curve(axis, points, pen, z, limits)
    return curve._replace(dashed=True, alpha=min(1, source.lift[axis] * 3))


def letter(axis: Axis, way: int, pin: Pin) -> Text:
    """L, R, U or D, beside that pointer of the selected node."""
    box, (x, y) = pin.box, pin.box.centre
    if axis == "row":
        return Text(
            x + way * (box.w / 2 + 9), box.y - 4, "LR"[way > 0], 12, "hover", "bold", "centre"
        )
    return Text(
        x - way * 10, y + way * (box.h / 2 + 13), "UD"[way > 0], 12, "hover", "bold", "centre"
    )


def _head(zoom: float) -> float:
    return max(5.2 * zoom, 4)


def _box(axis: Axis, pin: Pin) -> Rect:
    x, y, w, h = pin.box
    return pin.box if axis == "row" else Rect(y, x, h, w)


def _edge(axis: Axis, pin: Pin, way: int) -> float:
    box = _box(axis, pin)
    return box.right + 1 if way > 0 else box.x - 1


def _xy(axis: Axis, points: list[Point]) -> tuple[Point, ...]:
    return tuple(points if axis == "row" else [(v, u) for u, v in points])


def _curve(axis: Axis, points: list[Point], pen: Pen, zoom: float, limits: Rect) -> Curve:
    """A curve costs by its length, so an end that is far out of view is pulled in."""
    a, b, c, d = (
        (min(max(x, limits.x), limits.right), min(max(y, limits.y), limits.bottom))
        for x, y in _xy(axis, points)
    )
    return Curve((a, b, c, d), *pen, _head(zoom) + pen.width - 1)
