"""The system's clipboard. On Windows, any program that is reading it keeps the others out."""

import pygame

from explorer.formats.retry import patiently


def copy(text: str) -> bool:
    """Say whether the text is now on the clipboard."""
    try:
        patiently(lambda: pygame.scrap.put_text(text), pygame.error)
    except (pygame.error, ValueError):
        return False
    return True


def paste() -> str | None:
    """Empty when the clipboard holds no text, and None when it cannot be reached."""
    try:
        return patiently(pygame.scrap.get_text, pygame.error)
    except pygame.error:
        return None
    except UnicodeError:
        return ""
