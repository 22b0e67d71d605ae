"""These functions call parts of SDL that pygame does not offer, in the SDL that it loaded."""

import ctypes
import sys
from functools import cache

import pygame

from explorer.views.layout import SMALLEST


@cache
def _sdl() -> ctypes.CDLL:
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def usable_area() -> pygame.Rect:
    """Return the main screen without its taskbar or dock, in a window's own units.

    pygame gives only the whole screen. On Windows it gives pixels, which ignore the scaling.
    """
    bounds = (ctypes.c_int * 4)()
    if _sdl().SDL_GetDisplayUsableBounds(0, bounds) != 0:
        return pygame.Rect((0, 0), SMALLEST)
    return pygame.Rect(*bounds)


def key_at(scancode: int) -> int:
    """Return the key that the current layout has in that place."""
    return int(_sdl().SDL_GetKeyFromScancode(scancode))


def flip_areas(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    """Show only these parts of the window's surface. Sending all of it takes a fifth of a frame."""
    handle = ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))
    rects = (ctypes.c_int * (4 * len(areas)))(*(side for area in areas for side in area))
    if areas and _sdl().SDL_UpdateWindowSurfaceRects(handle, rects, len(areas)) != 0:
        window.flip()
