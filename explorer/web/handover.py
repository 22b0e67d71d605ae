"""Handing pictures over to JavaScript, which remembers them, so that only changes have to cross.

A shape crosses once, and from then on goes by its number. A layer that is as it was goes by its
name. worker/painter.js keeps the same two tables, and changes them in the same order.
"""

from base64 import b64encode
from collections.abc import Callable, Sequence
from typing import Any

from explorer.export.graphics import Pixels
from explorer.shapes import Bitmap, Layer, Pane, Shape, Spot, Text
from explorer.views.text.fitting import fit, one_line
from explorer.views.text.typefaces import file_for
from explorer.web.bridge import as_json
from explorer.web.fonts import Ruler
from explorer.words import spell

MOST_SHAPES = 30_000  # Beyond so many, both sides forget all and start afresh.
_CELLS_A_SHAPE = 100  # So many cells of a bitmap take about the memory of one shape.
_UNSEEN = frozenset({Spot, Pane})


class Handover:
    def __init__(
        self, language: str, scale: float, ruler: Ruler, has_thumbnail: Callable[[Layer], bool]
    ) -> None:
        self.ruler, self._language, self._scale = ruler, language, scale
        self._has_thumbnail = has_thumbnail
        self._numbers: dict[Shape, int] = {}
        self._layers: dict[str, Layer] = {}
        self._new: list[tuple[object, ...]] = []  # These shapes have not crossed yet.
        self._weight, self._afresh = 0, True

    def of(self, shapes: Sequence[Shape], size: Pixels) -> str:
        """Return a picture as JSON. JavaScript has to get every one, in order."""
        parts = self._parts(shapes)
        text = as_json({"afresh": self._afresh, "shapes": self._new, "parts": parts, "size": size})
        self._new, self._afresh = [], False
        return text

    @property
    def is_full(self) -> bool:
        return self._weight > MOST_SHAPES

    def forget_layers(self) -> None:
        self._layers.clear()

    def _parts(self, shapes: Sequence[Shape]) -> list[object]:
        numbers, parts = self._numbers, list[object]()
        for shape in shapes:
            if type(shape) is Layer:
                parts.append(self._layer(shape))
            elif type(shape) not in _UNSEEN:
                number = numbers.get(shape)
                parts.append(self._number(shape) if number is None else number)
        return parts

    def _layer(self, layer: Layer) -> object:
        name, rect, background, shapes, origin = layer
        if self._has_thumbnail(layer):
            return {"thumbnail": name, "rect": rect}
        last = self._layers.get(name)
        if last is layer or last == layer:
            return name
        parts = self._parts(shapes)
        self._layers[name] = layer
        place = {"rect": rect, "origin": origin}
        return {"name": name, **place, "background": background, "parts": parts}

    def _number(self, shape: Any) -> int:
        fields = shape
        if type(shape) is Text:
            fields = self._lettering(shape)
        elif type(shape) is Bitmap:
            rect, columns, cells, *colouring = shape
            fields = rect, columns, b64encode(cells).decode(), *colouring
            self._weight += len(cells) // _CELLS_A_SHAPE
        self._weight += 1
        self._new.append((type(shape).__name__, *fields))
        return self._numbers.setdefault(shape, len(self._numbers))

    def _lettering(self, shape: Text) -> tuple[object, ...]:
        """Spell a text, fit it to its room, and place it in pixels."""
        scale, pixel_width, font = self._scale, self.ruler.pixel_width, shape.font
        text, pixels = one_line(spell(shape.words, self._language)), round(shape.size * scale)
        if shape.room is not None:
            text, pixels = fit(text, pixels, font, round(shape.room * scale), pixel_width)
        width = pixel_width(text, pixels, font)
        # Centre the capitals, which stand 0.73 of the size above the baseline.
        place = round(shape.left(width / scale) * scale), round(shape.y * scale + 0.365 * pixels)
        return text, *place, width, max(pixels, 1), file_for(text, font), shape.colour, shape.alpha
