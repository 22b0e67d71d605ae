"""The system's clipboard. On Windows, any program that is reading it keeps the others out."""

import sys

import pygame

from explorer.storage.retry import patiently


def copy(text: str) -> bool:
    """Say whether the text is now on the clipboard."""
    try:
        patiently(lambda: pygame.scrap.put_text(text), pygame.error)
    except (pygame.error, ValueError):
        return False
    return True


def paste() -> str:
    """Empty when the clipboard holds no text, or cannot be reached."""
    try:
        return patiently(_text, pygame.error)
    except (pygame.error, UnicodeError):
        return ""


def _text() -> str:
    text = pygame.scrap.get_text()
    if not text and sys.platform == "win32":  # there SDL calls a busy clipboard an empty one
        raise pygame.error
    return text
