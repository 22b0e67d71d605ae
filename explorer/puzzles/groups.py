"""How the pictures show groups of columns that no row joins.

There may be more groups than colours, so a tint never stands alone. A group is either one island
with a shore of its own, or its parts all carry its number.
"""

from collections.abc import Iterable, Iterator, Sequence

from explorer.shapes import Box, Rect, Shape, Text

COLOURS = tuple(f"group{n}" for n in range(1, 6))
BADGE = 16


def colour_of(number: int) -> str:
    """Return the colour of a group. Groups are numbered from 1."""
    return COLOURS[(number - 1) % len(COLOURS)]


def group_of(groups: Sequence[frozenset[int]]) -> dict[int, int]:
    """Return the number of each column's group."""
    return {column: number for number, group in enumerate(groups, 1) for column in group}


def islands(groups: Sequence[Sequence[Rect]], gap: float, radius: float) -> Iterator[Shape]:
    """Draw each group of overlapping rectangles as one island, unlike those next to it."""
    coloured: list[tuple[Sequence[Rect], Rect, str]] = []
    for number, rects in enumerate(groups, 1):
        near = _bounds(rects).inset(-1)
        taken = {colour for _, other, colour in coloured if near.overlap(other)}
        choices = [colour_of(number + skipped) for skipped in range(len(COLOURS))]
        coloured.append((rects, near, next((c for c in choices if c not in taken), choices[0])))
    shore = min(gap, 1.5)
    for rects, _, colour in coloured:  # The tints hide all of the first coat but its outer edge.
        yield from (Box(rect.inset(gap), colour, radius=radius) for rect in rects)
        for rect in rects:
            yield Box(rect.inset(gap + shore), f"{colour}_soft", radius=max(radius - shore, 0))


def _bounds(rects: Iterable[Rect]) -> Rect:
    xs, ys, rights, bottoms = zip(*((r.x, r.y, r.right, r.bottom) for r in rects), strict=True)
    return Rect(min(xs), min(ys), max(rights) - min(xs), max(bottoms) - min(ys))


def patch(rect: Rect, number: int, radius: float) -> list[Shape]:
    """Tint and outline one part of a group."""
    colour = colour_of(number)
    return [Box(rect, colour, radius=radius, alpha=0.16), Box(rect, None, colour, radius, 1.5)]


def badge(x: float, y: float, number: int) -> list[Shape]:
    """Draw a group's number on one of its parts."""
    rect = Rect.around(x, y, max(BADGE, 7 * len(str(number)) + 5), BADGE)
    return [
        Box(rect, colour_of(number), radius=4),
        Text(x, y, str(number), 12, "on_colour", "bold", "centre"),
    ]


def numbered_patches(
    groups: Sequence[frozenset[int]], places: Iterable[tuple[int, Rect]]
) -> Iterator[Shape]:
    """Draw a patch on the place of each column that is in a group, numbered at its corner."""
    numbers = group_of(groups)
    for column, rect in places if groups else ():
        if column in numbers:
            yield from patch(rect.inset(1), numbers[column], rect.h / 7)
            yield from badge(rect.right - BADGE / 3, rect.y + BADGE / 3, numbers[column])
