"""How files enter and leave a front end that has no folders to show, such as a browser."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from explorer.command import Command


class Download(Command):
    """Hand the user a copy of the open homework or lesson, which the browser alone has."""


class Transfers(Protocol):
    def pick(self, use: Callable[[Path], None]) -> None:
        """Let the user choose a file of theirs. `use` later gets the path of a copy."""

    def save(self, name: str, write: Callable[[Path], Command]) -> None:
        """Find a place for a new file, and carry out the command that writes it there."""

    def download(self, name: str, content: bytes) -> None:
        """Hand the user a file."""
