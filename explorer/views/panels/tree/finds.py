"""The solutions on a profile: a diamond for each, and the size of each better cover."""

from functools import lru_cache
from typing import NamedTuple

from explorer.shapes import Icon, Point, Rect, Shape, Text

DIAMOND = 11
_DIGIT_WIDTH = 7


class Find(NamedTuple):
    ordinal: int
    size: int
    at: Point


@lru_cache(maxsize=4)
def diamonds(finds: tuple[Find, ...], found: int) -> list[Shape]:
    """Draw a diamond for each solution. Those after the first `found` are hollow."""
    return [icon for ordinal, _, at in finds for icon in _diamond(at, ordinal > found)]


@lru_cache(maxsize=256)
def _diamond(at: Point, hollow: bool) -> list[Icon]:
    layers = [(3, "panel"), (0, "solution"), (-4, "panel")][: 3 if hollow else 2]
    return [Icon(Rect.around(*at, DIAMOND + more), "diamond", ink) for more, ink in layers]


@lru_cache(maxsize=4)
def sizes(finds: tuple[Find, ...], found: int, right: float) -> list[Text]:
    """Write each cover's size below and to the right of it, where no later node reaches.

    Where labels would overlap, the current best wins, and then the first and the last.
    """
    labels: list[Text] = []
    first_and_last = finds[:1] + finds[-1:]
    widest = _DIGIT_WIDTH * len(str(finds[0].size)) if finds else 0
    for find in sorted(finds, key=lambda find: (find.ordinal != found, find not in first_and_last)):
        (x, y), text = find.at, str(find.size)
        width = _DIGIT_WIDTH * len(text)
        places = [(x + 4, y + 10)] if x + 4 + width <= right else []
        if find in first_and_last or not labels:
            places.append((x - 2 - width // 2, y + 13))
        for left, middle in places:
            if all(abs(left - o.x) > widest + 3 or abs(middle - o.y) > 11 for o in labels):
                labels.append(Text(left, middle, text, 12, "solution", "bold"))
                break
    return labels
