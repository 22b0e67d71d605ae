"""What the back row can read. A projector of 1280 × 720 paints a point as one and a half pixels."""

from collections.abc import Iterable

from explorer.shapes import Layer, Shape, Text
from explorer.views.text.style import Style

LEAST_TEXT = 12
LEAST_POINTER = 2  # the width of one that the step is about

_NEARLY = 9  # text of this size has the room to grow to the least


def readable(shapes: Iterable[Shape], style: Style) -> list[Shape]:
    """Enlarge each label of a picture until the medium can show it, or else leave it out."""
    if not style.medium.least_text:
        return [*shapes]
    kept: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Layer):
            kept.append(shape._replace(shapes=tuple(readable(shape.shapes, style))))
        elif not isinstance(shape, Text):
            kept.append(shape)
        elif shape.size >= _NEARLY and _has_room(shape, style):
            kept.append(shape._replace(size=max(shape.size, LEAST_TEXT)))
    return kept


def _has_room(text: Text, style: Style) -> bool:
    return text.room is None or style.width(text.words, LEAST_TEXT, text.font) <= text.room
