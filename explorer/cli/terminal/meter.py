"""The line of progress that a long command shows on a terminal."""

import sys
from argparse import Namespace
from functools import cached_property
from time import monotonic
from typing import Self

from explorer.cli.choose import language
from explorer.words import Phrase

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.2
_FIRST_WIDE_CHARACTER = "\u2e80"  # Chinese takes two cells of a terminal.


class Meter:
    """One line of standard error, written over and over. A `with` block erases it at its end."""

    def __init__(self, args: Namespace) -> None:
        self.on_terminal = bool(sys.stderr and sys.stderr.isatty())
        self._args = args
        self._due = monotonic() + _QUIET_SECONDS
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def tell(self, progress: Phrase) -> None:
        """Show the progress, unless the command has just begun or the line was just written."""
        if self.on_terminal and monotonic() >= self._due:
            self._due = monotonic() + _SECONDS_BETWEEN
            text = progress.say(self._language)
            self.clear()
            self._width = sum(1 if character < _FIRST_WIDE_CHARACTER else 2 for character in text)
            print(text, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        """Erase the line with spaces, because an old Windows console knows no escape codes."""
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0

    @cached_property
    def _language(self) -> str:
        return language(self._args)
