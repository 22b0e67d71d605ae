"""The line of progress that a long command shows on a terminal."""

import sys
from argparse import Namespace
from functools import cached_property
from time import monotonic

from explorer.cli.choose import language
from explorer.solver import Progress
from explorer.words import Phrase, phrase

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.2


class Meter:
    """Writes over one line of standard error, and rubs it out before anything else is printed."""

    def __init__(self, args: Namespace) -> None:
        self.on_terminal = bool(sys.stderr and sys.stderr.isatty())
        self.case = 1
        self.proving = False  # the answer is known, and --proof is at work
        self._args = args
        self._due = monotonic() + _QUIET_SECONDS
        self._width = 0

    def show(self, progress: Progress) -> None:
        self.tell(self._known(progress))

    def tell(self, news: Phrase) -> None:
        if self.on_terminal and monotonic() >= self._due:
            self._due = monotonic() + _SECONDS_BETWEEN
            text = news.say(self._language)
            self.clear()
            self._width = sum(1 if character < "\u2e80" else 2 for character in text)
            print(text, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:  # with spaces, because an old Windows console knows no escape codes
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0

    @cached_property
    def _language(self) -> str:
        return language(self._args)

    def _known(self, progress: Progress) -> Phrase:
        if self.proving:
            return phrase("cli.meter_proof", case=self.case)
        if progress.best is not None and len(progress.best) > progress.lower:
            best = len(progress.best)
            return phrase("cli.meter_bounds", case=self.case, best=best, lower=progress.lower)
        found, share = progress.solutions, f"{progress.share:.1%}"
        return phrase("cli.meter_share", case=self.case, count=found, share=share)
