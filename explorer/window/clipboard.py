"""The system's clipboard."""

import pygame


def copy(text: str) -> None:
    pygame.scrap.put_text(text)


def paste() -> str:
    """Empty when the clipboard holds no text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
