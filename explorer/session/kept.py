"""Saved work that is carried from run to run unread, until the user asks for it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from explorer.errors import InputError
from explorer.lessons.slides import Lesson
from explorer.lessons.writer import HEADER
from explorer.session.library import LESSON_READER
from explorer.words import Words, phrase

_PUZZLE = re.compile(r'^puzzle = "(\w+)"$', re.MULTILINE)
_QUICK_TO_READ = 5000  # characters


@dataclass(frozen=True)
class Entry:
    """One [[slide]] of an autosave, as its text."""

    text: str = field(repr=False)

    @property
    def puzzle(self) -> str | None:
        return named[1] if (named := _PUZZLE.search(self.text, 0, 100)) else None

    @property
    def problem(self) -> str:
        """Equal for two entries that differ only in how they were being looked at."""
        return f"{self.puzzle}{self.text[self.text.find('problem = ') :].rstrip()}"

    def description(self) -> Words:
        """What is in it, or only its size where reading it would hold the window up."""
        title = phrase(f"{self.puzzle}.title")
        if len(self.text) <= _QUICK_TO_READ:
            with suppress(InputError):  # opening it says what is wrong
                summary = self.read("").slides[0].setup.puzzle.description()
                return phrase("files.kept_summary", puzzle=title, summary=summary)
        return phrase("files.kept_entry", puzzle=title, size=len(self.text) // 1000 + 1)

    def read(self, file: str) -> Lesson:
        return LESSON_READER.parse(HEADER + self.text, file, rehearse=False)


@dataclass
class KeptWork:
    entries: list[Entry] = field(default_factory=list)  # oldest first
    left_off: Entry | None = None  # the one that was on show, if it is too large to read at once
    taken_in: bool = False  # some came from another window in this run
