"""SVG elements as PDF operators, so that a shape's geometry is worked out in one place only."""

import re
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from explorer.shapes import Point

_BULGE = 0.5523  # Control points this far out make a Bézier curve closest to a quarter circle.
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4}
_CAPS_AND_JOINS = {"butt": 0, "miter": 0, "round": 1, "square": 2, "bevel": 2}
_PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


def operators(svg: str) -> tuple[str, dict[str, float]]:
    """Return an SVG fragment's PDF operators, and the opacity of each state that they name."""
    states: dict[str, float] = {}

    def walk(element: ElementTree.Element, inherited: Mapping[str, str]) -> Iterator[str]:
        style = {**inherited, **element.attrib}
        if element.tag == "g":
            for child in element:
                yield from walk(child, style)
        elif opacity := style.get("fill-opacity"):
            states[f"Fill{opacity}"] = float(opacity)
            yield f"q /Fill{opacity} gs {_painted(element.tag, style)} Q"
        else:
            yield _painted(element.tag, style)

    return " ".join(walk(ElementTree.fromstring(f"<g>{svg}</g>"), {})), states


def numbers(*values: float) -> str:
    return " ".join(f"{value:.2f}".rstrip("0").rstrip(".") for value in values)


def rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def _painted(tag: str, style: Mapping[str, str]) -> str:
    fill, stroke = style.get("fill", "none"), style.get("stroke", "none")
    words = [] if fill == "none" else [f"{rgb(fill)} rg"]
    if stroke != "none":
        cap = _CAPS_AND_JOINS[style.get("stroke-linecap", "butt")]
        join = _CAPS_AND_JOINS[style.get("stroke-linejoin", "miter")]
        words.append(f"{rgb(stroke)} RG {style['stroke-width']} w {cap} J {join} j")
    if tag == "path":
        words += _path(style["d"])
    elif tag == "circle":
        x, y, r = (float(style[name]) for name in ("cx", "cy", "r"))
        words.append(_rectangle(x - r, y - r, 2 * r, 2 * r, r))
    else:
        sides = (float(style.get(name, 0)) for name in ("x", "y", "width", "height", "rx"))
        words.append(_rectangle(*sides))
    return " ".join([*words, _PAINT[fill != "none", stroke != "none"]])


def _rectangle(x: float, y: float, w: float, h: float, r: float) -> str:
    if not r:
        return f"{numbers(x, y, w, h)} re"
    right, bottom, k = x + w, y + h, r * (1 - _BULGE)
    return (
        f"{numbers(right - r, y)} m {numbers(right - k, y, right, y + k, right, y + r)} c "
        f"{numbers(right, bottom - r)} l "
        f"{numbers(right, bottom - k, right - k, bottom, right - r, bottom)} c "
        f"{numbers(x + r, bottom)} l {numbers(x + k, bottom, x, bottom - k, x, bottom - r)} c "
        f"{numbers(x, y + r)} l {numbers(x, y + k, x + k, y, x + r, y)} c h"
    )


def _path(data: str) -> Iterator[str]:
    at: Point = (0, 0)
    start = at
    for letter, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        kind, values = letter.upper(), [*map(float, _NUMBER.findall(arguments))]
        if kind == "Z":
            at = start
            yield "h"
        for first in range(0, len(values), _ARGUMENTS[kind] if values else 1):
            points = _points(letter, values[first : first + _ARGUMENTS[kind]], at)
            if kind == "Q":
                (x, y), end = points
                points = [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (at, end)] + [end]
            at, moves = points[-1], kind == "M" and not first
            start = at if moves else start
            verb = "m" if moves else "l" if len(points) == 1 else "c"
            yield f"{numbers(*(value for point in points for value in point))} {verb}"


def _points(letter: str, values: list[float], at: Point) -> list[Point]:
    dx, dy = at if letter.islower() else (0, 0)
    if letter in "Hh":
        return [(values[0] + dx, at[1])]
    if letter in "Vv":
        return [(at[0], values[0] + dy)]
    return [(x + dx, y + dy) for x, y in zip(values[::2], values[1::2], strict=True)]
