"""This module decides the window's size and position, in the window's own units."""

from typing import NamedTuple

import pygame

from explorer.views.layout import SMALLEST
from explorer.views.screen import USUAL_SIZE

_TITLE_BAR = 32  # The title bar does not count towards the window's size.


class Placement(NamedTuple):
    position: tuple[int, int]
    size: tuple[int, int]
    least: tuple[int, int]


def place(usable: pygame.Rect, wanted: tuple[int, int] | None, titled: bool = True) -> Placement:
    """Put the window in the middle, with its title bar and its bottom edge both on the screen."""
    bar = _TITLE_BAR if titled else 0
    room = pygame.Rect(usable.x, usable.y + bar, usable.w, usable.h - bar)
    least = min(SMALLEST[0], room.w), min(SMALLEST[1], room.h)
    window = pygame.Rect((0, 0), wanted or USUAL_SIZE)
    window.size = max(min(window.w, room.w), least[0]), max(min(window.h, room.h), least[1])
    window.center = room.center
    return Placement(window.clamp(room).topleft, window.size, least)
