"""Keeping a homework's answers in its file, at once."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from explorer import clock
from explorer.errors import InputError
from explorer.marking.homework.assignment import Answers
from explorer.marking.homework.file import homework_text, load_small, read_homework
from explorer.storage.files import home, write_text
from explorer.words import Phrase, phrase

_SECONDS_BETWEEN = 2  # two looks at the file, or two tries to write it


class HomeworkFile:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path, self._encoding = path.absolute(), encoding
        self.assignment, self.answers = read_homework(load_small(path, encoding), str(path))
        self.failure: Phrase | None = None
        self._written = self.answers  # what the file held when it was last read or written
        self._next_time = 0.0
        with suppress(OSError, InputError):
            if self._spare.stat().st_mtime_ns >= path.stat().st_mtime_ns:
                self.answers = self._read(self._spare)

    @property
    def _spare(self) -> Path:
        """Where answers wait, also from one run to the next, while the file cannot be written.

        It is named after the homework and not the file, which may be renamed meanwhile.
        """
        issued = homework_text(self.assignment, Answers()).encode()
        return home() / "unsaved" / f"{sha256(issued).hexdigest()[:16]}.toml"

    def keep(self, answers: Answers) -> bool:
        """Say whether they were taken: not if another window has got further in the meantime."""
        if self._take_in_changes():
            return False
        self.answers = answers
        self.save()
        return True

    def poll(self) -> bool:
        """Say whether there may be something new to show."""
        if clock.now() < self._next_time:
            return False
        self._next_time, before = clock.now() + _SECONDS_BETWEEN, (self.answers, self.failure)
        self._take_in_changes()
        self.save()
        return before != (self.answers, self.failure)

    def save(self) -> None:
        if self.answers == self._written and not self.failure:
            return
        try:
            if not os.path.isfile(self.path):  # writing it anew would split the work in two
                raise InputError(phrase("homework.window.gone"), str(self.path))
            self._read(self.path)  # so that nothing else is ever written over
            self.save_as(self.path)
        except InputError as error:
            self.failure = error.cause
            with suppress(OSError, InputError):
                self._spare.parent.mkdir(parents=True, exist_ok=True)
                write_text(self._spare, homework_text(self.assignment, self.answers))

    def save_as(self, path: Path) -> None:
        write_text(path, homework_text(self.assignment, self.answers))
        with suppress(OSError):
            self._spare.unlink()
        self.path, self._encoding = path.absolute(), None
        self._written, self.failure = self.answers, None

    def _take_in_changes(self) -> bool:
        with suppress(InputError):  # the next write says what is wrong
            if self.answers == self._written != (found := self._read(self.path)):
                self.answers = self._written = found
                return True
        return False

    def _read(self, path: Path) -> Answers:
        assignment, answers = read_homework(
            load_small(path, self._encoding if path == self.path else None), str(path)
        )
        if assignment != self.assignment:
            raise InputError(phrase("homework.window.replaced"), str(path))
        return answers
