"""Shapes as SVG: the elements that the window paints, and whole documents with real text."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from html import escape
from itertools import accumulate, count, groupby, pairwise
from math import cos, dist, pi, sin
from operator import mul

from explorer.assets import ASSETS
from explorer.shapes import (
    Bitmap,
    Box,
    Curve,
    Drawable,
    Icon,
    Layer,
    Line,
    Pane,
    Point,
    Rect,
    Shape,
    Spot,
    Text,
)
from explorer.views.text.style import Style
from explorer.words import printable

Palette = Mapping[str, str]

_SANS = "'Noto Sans SC', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif"
_MONO = "'JetBrains Mono', Menlo, Consolas, monospace"
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


@cache
def palette(theme: str) -> Palette:
    themes: dict[str, Palette] = tomllib.loads((ASSETS / "themes.toml").read_text("utf-8"))
    return themes[theme]


@cache
def icons() -> dict[str, str]:
    return tomllib.loads((ASSETS / "icons.toml").read_text("utf-8"))


def element(shape: Drawable, colours: Palette) -> str:
    if isinstance(shape, Box):
        body = _box(shape, colours)
    elif isinstance(shape, Icon):
        body = _icon(shape, colours)
    else:
        body = _stroke(shape, colours)
    return body if shape.alpha >= 1 else f'<g opacity="{shape.alpha:.2f}">{body}</g>'


def _box(box: Box, colours: Palette) -> str:
    edge = box.width / 2 if box.stroke else 0  # The stroke stays inside the rectangle.
    x, y, w, h = box.rect.inset(edge)
    radius = max(0, min(box.radius - edge, w / 2, h / 2))
    fill = colours[box.fill] if box.fill else "none"
    pen = _pen(colours[box.stroke], box.width) if box.stroke else ""
    place = f'x="{x:.2f}" y="{y:.2f}" width="{max(w, 0):.2f}" height="{max(h, 0):.2f}"'
    if not box.dashed:
        return f'<rect {place} rx="{radius:.2f}" fill="{fill}" {pen}/>'
    left, top, right, bottom = x + radius, y + radius, x + w - radius, y + h - radius
    centres = (right, bottom), (left, bottom), (left, top), (right, top)
    outline = [
        (cx + radius * cos(angle), cy + radius * sin(angle))
        for quarter, (cx, cy) in enumerate(centres)
        for angle in (pi / 2 * (quarter + n / 8) for n in range(9))
    ]
    dashes = _dashes([*outline, outline[0]], box.width, closed=True)
    return f'<rect {place} rx="{radius:.2f}" fill="{fill}"/><path d="{dashes}" fill="none" {pen}/>'


def _icon(icon: Icon, colours: Palette) -> str:
    x, y, side, _ = icon.rect
    ink = colours[icon.colour]
    drawing = icons()[icon.name].replace("INK", ink).replace("DETAIL", colours[icon.detail])
    return (
        f'<g transform="translate({x:.2f} {y:.2f}) scale({side / 24:.4f})" fill="none" '
        f'{_pen(ink, 2)} stroke-linecap="round" stroke-linejoin="round">{drawing}</g>'
    )


def _stroke(shape: Line | Curve, colours: Palette) -> str:
    colour, points, head = colours[shape.colour], list(shape.points), ""
    if shape.head:
        tip, base = points[-1], towards(points[-1], points[-2], shape.head)
        across = (base[1] - tip[1]) * 0.45, (tip[0] - base[0]) * 0.45
        barbs = [(base[0] + side * across[0], base[1] + side * across[1]) for side in (1, -1)]
        head = f'<path d="M{_xy(tip, *barbs)}Z" fill="{colour}"/>'
        points[-1] = towards(tip, base, shape.head * 0.8)
    if shape.dashed:
        path = _dashes(_flattened(points) if isinstance(shape, Curve) else points, shape.width)
    elif isinstance(shape, Curve):
        path = f"M{_xy(points[0])}C{_xy(*points[1:])}"
    else:
        path = f"M{_xy(points[0])}"
        for before, corner, after in corners(points, shape.radius):
            path += f"L{_xy(before)}Q{_xy(corner, after)}"
        path += f"L{_xy(points[-1])}"
    return f'<path d="{path}" fill="none" {_pen(colour, shape.width)}/>{head}'


def corners(points: list[Point], radius: float) -> list[tuple[Point, Point, Point]]:
    """Return where each rounded corner of a line begins, the corner, and where it ends."""
    rounded = []
    for (a, corner), (_, b) in pairwise(pairwise(points)):
        reach = min(radius, dist(a, corner) / 2, dist(corner, b) / 2)
        rounded.append((towards(corner, a, reach), corner, towards(corner, b, reach)))
    return rounded


def towards(start: Point, goal: Point, length: float) -> Point:
    share = length / (dist(start, goal) or 1)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _pen(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width:.2f}"'


def _flattened(curve: list[Point]) -> list[Point]:
    def at(t: float) -> Point:
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (sum(map(mul, weights, values)) for values in zip(*curve, strict=True))
        return x, y

    return [at(n / 16) for n in range(17)]


def _dashes(points: list[Point], width: float, closed: bool = False) -> str:
    """Draw each dash as a line of its own, because SDL's stroke-dasharray leaves stray marks."""
    reached = [0, *accumulate(dist(a, b) for a, b in pairwise(points))]
    count = max(round(reached[-1] / (3.5 + 2.6 * width + reached[-1] / 100)), 1)
    period = reached[-1] / (count if closed else count - 0.4)

    ends, index = [], 1
    for n in range(2 * count):
        length = (n // 2 + 0.6 * (n % 2)) * period
        while reached[index] < length and index < len(points) - 1:
            index += 1
        (x0, y0), (x1, y1), start = points[index - 1], points[index], reached[index - 1]
        share = (length - start) / (reached[index] - start or 1)
        ends.append(f"{'ML'[n % 2]}{x0 + (x1 - x0) * share:.1f},{y0 + (y1 - y0) * share:.1f}")
    return "".join(ends)


def _xy(*points: Point) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def svg_file(
    shapes: Sequence[Shape], screen: Rect, size: tuple[int, int], colours: Palette, style: Style
) -> str:
    clips = count()

    def write(shapes: Sequence[Shape]) -> Iterator[str]:
        for shape in shapes:
            if isinstance(shape, Layer):
                name, backdrop = f"clip{next(clips)}", Box(shape.rect, shape.background or "panel")
                yield f'<clipPath id="{name}">{element(backdrop, colours)}</clipPath>'
                yield f'<g clip-path="url(#{name})">'
                if shape.background:
                    yield element(backdrop, colours)
                yield '<g transform="translate({:.2f} {:.2f})">'.format(*shape.origin)
                yield from write(shape.shapes)
                yield "</g></g>"
            elif isinstance(shape, Text):
                yield _text(shape, colours, style)
            elif isinstance(shape, Bitmap):
                yield from write([*runs(shape)])
            elif not isinstance(shape, Spot | Pane):
                yield element(shape, colours)

    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="0 0 {screen.w:.2f} {screen.h:.2f}" font-family="{_SANS}" xml:space="preserve">'
    )
    return "\n".join(
        ['<?xml version="1.0" encoding="UTF-8"?>', opening, *write(shapes), "</svg>\n"]
    )


def _text(shape: Text, colours: Palette, style: Style) -> str:
    text = printable(style.say(shape.words))
    size, extras = shape.size, ""
    room = None if shape.room is None else max(shape.room, 1)
    if room and (width := style.measure(text, size, shape.font)) > room:
        size *= room / width
    if shape.font.startswith("code"):
        extras += f' font-family="{_MONO}"'
    if shape.font.endswith("bold"):
        extras += ' font-weight="700"'
    if shape.alpha < 1:
        extras += f' opacity="{shape.alpha:.2f}"'
    return (
        f'<text x="{shape.x:.2f}" y="{shape.y + 0.365 * size:.2f}" font-size="{size:.2f}" '
        f'fill="{colours[shape.colour]}" text-anchor="{_ANCHORS[shape.align]}"{extras}>'
        f"{escape(text, quote=False)}</text>"
    )


def runs(bitmap: Bitmap) -> Iterator[Box]:
    """Yield one rectangle for each run of equal cells in a row."""
    area, columns = bitmap.rect, bitmap.columns
    rows = len(bitmap.cells) // columns
    w, h = area.w / columns, area.h / rows
    for row in range(rows):
        start = 0
        for shade, run in groupby(bitmap.cells[row * columns : (row + 1) * columns]):
            length = len([*run])
            if shade or not bitmap.see_through:
                yield Box(
                    Rect(area.x + start * w, area.y + row * h, length * w, h), bitmap.colours[shade]
                )
            start += length
