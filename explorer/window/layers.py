"""These classes paint a frame from its stamps, and find where it differs from the last."""

from dataclasses import dataclass
from itertools import zip_longest

import pygame

from explorer.window.stamps import Stamp

_MOST_AREAS, _MOST_MERGED = 4, 60  # Beyond these, a group's changes are painted as one area.


@dataclass(eq=False, slots=True)
class Piece:
    """A piece holds one shape's stamps. Equal shapes share one, so `is` compares them."""

    area: pygame.Rect
    stamps: list[Stamp]
    solid: pygame.Rect | None = None  # This large part is opaque, and hides all below it.


class Group:
    """A group paints a layer: pieces and other groups, moved by `shift` and clipped to `area`."""

    def __init__(
        self, name: str, area: pygame.Rect, shift: tuple[int, int], parts: "list[Piece | Group]"
    ) -> None:
        self.name, self.area, self.shift, self.parts = name, area, shift, parts
        self._areas = [part.area for part in parts]
        background = parts[0].solid if parts else None
        self.solid: pygame.Rect | None = background and background.move(shift).clip(area)

    def paint(self, surface: pygame.Surface, within: pygame.Rect, dx: int = 0, dy: int = 0) -> None:
        clip = self.area.move(dx, dy).clip(within)
        dx, dy = dx + self.shift[0], dy + self.shift[1]
        surface.set_clip(clip)
        inner = clip.move(-dx, -dy)
        for part in _visible([self.parts[n] for n in inner.collidelistall(self._areas)], inner):
            if type(part) is Group:
                part.paint(surface, clip, dx, dy)
                surface.set_clip(clip)
            elif type(part) is Piece:
                for source, x, y, w, h in part.stamps:
                    if isinstance(source, pygame.Surface):
                        surface.blit(source, (x + dx, y + dy))
                    else:  # pygame would move a rectangle that starts outside, so clip it first.
                        surface.fill(source, clip.clip(x + dx, y + dy, w, h))
        surface.set_clip(None)

    def changes_since(self, old: "Group") -> list[pygame.Rect]:
        if (old.area, old.shift) != (self.area, self.shift):
            return _merged([old.area, self.area])
        if old.parts == self.parts:
            return []
        gone, come = set(old.parts).difference(self.parts), set(self.parts).difference(old.parts)
        changed, groups = gone | come, {part.name: part for part in gone if type(part) is Group}
        inner = [(groups[p.name], p) for p in come if type(p) is Group and p.name in groups]
        rest = changed.difference(*inner) | _reordered(old.parts, self.parts, changed)
        areas = [part.area for part in rest]
        if len(areas) > _MOST_MERGED or len(areas := _merged(areas)) > _MOST_AREAS:
            areas = [areas[0].unionall(areas)]
        areas += (area for was, now in inner for area in now.changes_since(was))
        return _merged([area.move(self.shift).clip(self.area) for area in areas], reach=0)


def _visible(parts: list[Piece | Group], within: pygame.Rect) -> list[Piece | Group]:
    """Leave out the parts that are hidden under one that fills the whole area."""
    for index in range(len(parts) - 1, 0, -1):
        if (solid := parts[index].solid) and solid.contains(within):
            return parts[index:]
    return parts


def _reordered(
    old: list[Piece | Group], new: list[Piece | Group], changed: set[Piece | Group]
) -> set[Piece | Group]:
    """Return the parts that are in both frames, but in another order or number."""
    was, now = ([part for part in parts if part not in changed] for parts in (old, new))
    if was == now:
        return set()
    return {part for a, b in zip_longest(was, now) if a is not b for part in (a, b) if part}


def _merged(areas: list[pygame.Rect], reach: int = 16) -> list[pygame.Rect]:
    """Merge the areas that touch or nearly touch."""
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.inflate(reach, reach).collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
