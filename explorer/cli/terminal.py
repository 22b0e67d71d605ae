"""What a command tells its user: lines of text, a line of progress, and an exit status."""

import sys
from argparse import Namespace
from functools import cached_property
from time import monotonic

from explorer.errors import InputError, Note
from explorer.words import Phrase, Words, printable

ANSWERED = 0
FOUND_FAULT = 1
BAD_INPUT = 2
UNKNOWN = 3
INTERRUPTED = 130

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.2
_FIRST_WIDE_CHARACTER = "\u2e80"  # Chinese takes two cells of a terminal.


class Terminal:
    """Prints in the user's language. Whatever it prints first erases the line of progress."""

    def __init__(self, args: Namespace) -> None:
        self.shows_progress = bool(sys.stderr and sys.stderr.isatty())
        self._args = args
        self._progress_due = monotonic() + _QUIET_SECONDS
        self._progress_width = 0

    @cached_property
    def language(self) -> str:
        """Return --lang, or else the saved choice. A plain `solve` never has to read that."""
        if self._args.lang:
            return str(self._args.lang)

        from explorer.session.settings import Settings

        return Settings.load().language

    def print(self, *lines: Words) -> None:
        """Print lines on standard output, in a single write that Ctrl-C cannot split."""
        self.erase_progress()
        print("".join(self._text(line) + "\n" for line in lines), end="", flush=True)

    def warn(self, line: Words) -> None:
        """Print a line on standard error."""
        self.erase_progress()
        if sys.stderr:  # Without it, print would put the line among the answers.
            print(self._text(line), file=sys.stderr)

    def report(self, message: InputError | Note) -> None:
        """Print an error or a note. It starts with its file, or else with the program's name."""
        program = "" if message.file else "dlx-explorer: "
        self.warn(program + printable(message.say(self.language)))

    def show_progress(self, progress: Phrase) -> None:
        """Rewrite the line of progress, unless the command or the line has only just begun."""
        if self.shows_progress and monotonic() >= self._progress_due:
            self._progress_due = monotonic() + _SECONDS_BETWEEN
            text = self._text(progress)
            self.erase_progress()
            self._progress_width = sum(1 if c < _FIRST_WIDE_CHARACTER else 2 for c in text)
            print(text, end="", file=sys.stderr, flush=True)

    def erase_progress(self) -> None:
        """Erase the line with spaces, because an old Windows console knows no escape codes."""
        if self._progress_width:
            print("\r" + " " * self._progress_width, end="\r", file=sys.stderr, flush=True)
            self._progress_width = 0

    def _text(self, words: Words) -> str:
        return words if isinstance(words, str) else words.say(self.language)
