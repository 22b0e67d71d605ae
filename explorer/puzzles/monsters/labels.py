"""Where the names of monsters and the numbers of shots go, so that none hides another."""

from collections.abc import Iterator, Mapping, Sequence

from explorer.shapes import Box, Rect, Shape, Text

_TAG_HEIGHT = 17
_OVERHANG = 6  # A label may stick out of the board by this much.


def tag_places(cells: Mapping[int, Rect], letters: int, ground: Rect) -> dict[int, Rect]:
    """Place a name tag on each cell. Tags that would overlap move apart, in the same pattern."""
    tags = {
        column: Rect.around(
            *cell.centre, max(cell.w - 3, 8 * letters + 5), max(cell.h - 3, _TAG_HEIGHT)
        )
        for column, cell in cells.items()
    }
    crowds: list[set[int]] = []
    for column, tag in tags.items():
        near = [crowd for crowd in crowds if any(tag.overlap(tags[other]) for other in crowd)]
        crowds = [*(crowd for crowd in crowds if crowd not in near), {column}.union(*near)]
    for crowd in crowds:
        tag, side = tags[min(crowd)], cells[min(crowd)].w
        xs, ys = zip(*(cells[column].centre for column in crowd), strict=True)
        xs_apart = _apart(xs, tag.w, side, ground.x, ground.right)
        ys_apart = _apart(ys, tag.h, side, ground.y, ground.bottom)
        for column, x, y in zip(crowd, xs_apart, ys_apart, strict=True):
            tags[column] = Rect.around(x, y, tag.w, tag.h)
    return tags


def _apart(
    places: Sequence[float], size: float, side: float, low: float, high: float
) -> list[float]:
    """Stretch places on one axis about their middle until cells hold tags, within the limits."""
    middle, stretch = (min(places) + max(places)) / 2, max(size / side, 1)
    reach = (max(places) - middle) * stretch + size / 2 - _OVERHANG
    centre = min(max(middle, low + reach), high - reach)
    return [centre + (place - middle) * stretch for place in places]


def number_place(
    blast: Rect, size: tuple[float, float], inside: bool, ground: Rect, taken: Sequence[Rect]
) -> Rect:
    """Place a shot's number where it hides the least: in a corner, or as a tab on its outline."""
    reach = blast.inset(-(size[0] + 2 * size[1]))  # No place lies further out than this.
    near, room = [rect.inset(1) for rect in taken if reach.overlap(rect)], ground.inset(-_OVERHANG)
    troubles = {}
    for place in _round_the_edge(blast, *size, inside):
        hidden = sum(shared.w * shared.h for rect in near if (shared := place.overlap(rect)))
        sticks_out = not (room.holds(place[:2]) and room.holds((place.right, place.bottom)))
        if not hidden and not sticks_out:
            return place
        troubles[place] = hidden, sticks_out
    return min(troubles, key=troubles.__getitem__)


def _round_the_edge(blast: Rect, w: float, h: float, inside: bool) -> Iterator[Rect]:
    lefts, tops = (blast.x + 2, blast.right - w - 2), (blast.y + 2, blast.bottom - h - 2)
    corners = [Rect(x, y, w, h) for y in tops for x in lefts]
    yield from corners if inside else ()
    for away in -1, h / 2, h:  # On a fine board, the name tags spread beyond the shot.
        yield from (
            Rect(x, y, w, h) for y in (blast.y - h - away, blast.bottom + away) for x in lefts
        )
        yield from (
            Rect(x, y, w, h) for y in tops for x in (blast.x - w - away, blast.right + away)
        )


def pill_size(text: str, size: float) -> tuple[float, float]:
    return round(size * (0.6 * len(text) + 0.7)), round(size * 1.3)


def pill(rect: Rect, text: str, size: float, colour: str) -> list[Shape]:
    return [
        Box(rect, colour, "panel", size),
        Text(*rect.centre, text, size, "on_colour", "bold", "centre"),
    ]
