"""Saved work that is carried from run to run unread, until the user asks for it."""

import re
from dataclasses import dataclass, field

from explorer.lessons.slides import Lesson
from explorer.lessons.writer import HEADER
from explorer.session.library import LESSON_READER

_PUZZLE = re.compile(r'^puzzle = "(\w+)"$', re.MULTILINE)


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

    def read(self, file: str) -> Lesson:
        return LESSON_READER.parse(HEADER + self.text, file, rehearse=False)


@dataclass
class KeptWork:
    entries: list[Entry] = field(default_factory=list)  # oldest first
    left_off: Entry | None = None  # the one that was on show, if it is too large to read at once
    taken_in: bool = False  # some came from another window in this run
