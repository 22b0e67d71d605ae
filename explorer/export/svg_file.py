"""A list of shapes as an SVG document: true vectors, and text that stays text."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import count, groupby

from explorer.export.svg import Palette, element
from explorer.shapes import Bitmap, Box, Layer, Pane, Rect, Shape, Spot, Text
from explorer.views.text.style import Style
from explorer.words import printable

_SANS = "'Noto Sans SC', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif"
_MONO = "'JetBrains Mono', Menlo, Consolas, monospace"
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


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
