"""These functions use the clipboard. They retry, because on Windows a reader locks it."""

import sys

import pygame

from explorer.storage.retry import patiently


def copy(text: str) -> bool:
    """Put the text on the clipboard, and say whether that worked."""
    try:
        patiently(lambda: pygame.scrap.put_text(text), pygame.error)
    except (pygame.error, ValueError):
        return False
    return True


def paste() -> str:
    """Return the clipboard's text, or "" if it has none or cannot be reached."""
    try:
        return patiently(_text, pygame.error)
    except (pygame.error, UnicodeError):
        return ""


def _text() -> str:
    text = pygame.scrap.get_text()
    if not text and sys.platform == "win32":  # There SDL reports a busy clipboard as empty.
        raise pygame.error
    return text
