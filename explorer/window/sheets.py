"""A frame, ready to be stamped: how to paint it, and where it differs from the one before."""

from dataclasses import dataclass
from itertools import zip_longest

import pygame

from explorer.window.stamps import Stamp

_MOST_AREAS, _MOST_MERGED = 4, 60  # in one sheet; more changes than that are painted as one


@dataclass(eq=False, slots=True)
class Piece:
    """One shape. Equal shapes get the same piece, so pieces are compared as objects."""

    area: pygame.Rect
    stamps: list[Stamp]


class Sheet:
    """A layer: pieces and other sheets, moved by `shift` and clipped to `area`."""

    def __init__(
        self, name: str, area: pygame.Rect, shift: tuple[int, int], parts: "list[Piece | Sheet]"
    ) -> None:
        self.name, self.area, self.shift, self.parts = name, area, shift, parts
        self._areas = [part.area for part in parts]

    def paint(self, surface: pygame.Surface, within: pygame.Rect, dx: int = 0, dy: int = 0) -> None:
        clip = self.area.move(dx, dy).clip(within)
        dx, dy = dx + self.shift[0], dy + self.shift[1]
        surface.set_clip(clip)
        for index in clip.move(-dx, -dy).collidelistall(self._areas):
            part = self.parts[index]
            if isinstance(part, Sheet):
                part.paint(surface, clip, dx, dy)
                surface.set_clip(clip)
                continue
            for source, x, y, w, h in part.stamps:
                if isinstance(source, pygame.Surface):
                    surface.blit(source, (x + dx, y + dy))
                else:  # unclipped, a rectangle that starts outside would be moved inside
                    surface.fill(source, clip.clip(x + dx, y + dy, w, h))
        surface.set_clip(None)

    def changes_since(self, old: "Sheet") -> list[pygame.Rect]:
        if (old.area, old.shift) != (self.area, self.shift):
            return _merged([old.area, self.area])
        if old.parts == self.parts:
            return []
        changed = set(old.parts) ^ set(self.parts)
        sheets = {
            part.name: part for part in old.parts if isinstance(part, Sheet) and part in changed
        }
        inner = [
            (sheets[part.name], part)
            for part in self.parts
            if isinstance(part, Sheet) and part.name in sheets
        ]
        rest = changed.difference(*inner) | _reordered(old.parts, self.parts, changed)
        areas = [part.area for part in rest]
        if len(areas) > _MOST_MERGED or len(areas := _merged(areas)) > _MOST_AREAS:
            areas = [areas[0].unionall(areas)]
        areas += (area for was, now in inner for area in now.changes_since(was))
        return _merged([area.move(self.shift).clip(self.area) for area in areas], reach=0)


def _reordered(
    old: list[Piece | Sheet], new: list[Piece | Sheet], changed: set[Piece | Sheet]
) -> set[Piece | Sheet]:
    """The parts of both frames that have changed places, or how often they are painted."""
    was, now = ([part for part in parts if part not in changed] for parts in (old, new))
    if was == now:
        return set()
    return {part for a, b in zip_longest(was, now) if a is not b for part in (a, b) if part}


def _merged(areas: list[pygame.Rect], reach: int = 16) -> list[pygame.Rect]:
    """Areas that touch, or nearly, become one."""
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.inflate(reach, reach).collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
