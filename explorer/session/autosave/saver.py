"""Saving as the user works. A job writes the files, and is tried again until it succeeds."""

from contextlib import suppress
from dataclasses import replace
from secrets import token_hex
from typing import NamedTuple

from explorer import clock
from explorer.errors import InputError
from explorer.lessons.slides import Slide
from explorer.lessons.writer import slide_text
from explorer.replay.setup import Setup
from explorer.session.autosave.files import (
    READ_AT_ONCE,
    autosave_path,
    copies_folder,
    joined,
    stamp,
)
from explorer.session.jobs import InlineRunner, Job, Runner
from explorer.session.kept import Entry
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.storage.files import write_text
from explorer.words import phrase

INTERVAL = 0.7  # seconds between two saves, at the least
UNDOS_KEPT = 10


class _Work(NamedTuple):
    kept: list[Entry]
    others: list[Setup]  # the last work on each other puzzle
    undos: list[Setup]
    scene: Slide
    edited: bool


class Autosaver:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._copy = copies_folder() / f"{token_hex(4)}.toml"
        self._stamps = dict(session.origin)  # of the files as this window last read or wrote them
        self._saved: _Work | None = None
        self._saved_settings: Settings | None = None
        self._next_time = 0.0
        self._writing: Job[None] | None = None

    def poll(self) -> None:
        self.session.lesson_sync.poll()
        if self._writing and self._writing.running:
            return
        self._finish_writing()
        if clock.now() > self._next_time:
            self._next_time = clock.now() + INTERVAL
            self._save(self.session.runner)

    def close(self) -> None:
        """The last window to close is the one that comes back."""
        self.session.lesson_sync.close_editor()
        self._finish_writing()
        if self._was_overwritten():
            self._saved = None
        self._save(InlineRunner())
        self._finish_writing()

    def _was_overwritten(self) -> bool:
        path = autosave_path()
        return path in self._stamps and stamp(path) not in (None, self._stamps[path])

    def _save(self, runner: Runner) -> None:
        work, settings = self._work(), self._settings()
        if work.edited and not self._copy.exists():  # a newer window has taken it in
            self._saved = None
        if (work, settings) != (self._saved, self._saved_settings):
            self._writing = runner.in_thread(lambda: self._write(work, settings))

    def _finish_writing(self) -> None:
        if writing := self._writing:
            self._writing = None
            try:
                writing.result()
                self.session.warning = None
            except InputError as error:
                self.session.warning = phrase("files.no_autosave", cause=error.cause)
            except MemoryError:
                self.session.warning = phrase("files.no_autosave", cause=phrase("files.no_memory"))

    def _work(self) -> _Work:
        session, document = self.session, self.session.document
        others = [snapshot.setup.own_search for snapshot in document.other_puzzles.values()]
        # A log is not saved, and the step before it has the same problem.
        undos = [step.setup for step in document.undos if not step.setup.log][-UNDOS_KEPT:]
        scene = session.scene()
        edited = document.changed or session.kept.taken_in or bool(scene.rows)
        return _Work([*session.kept.entries], others, undos, scene, edited)

    def _settings(self) -> Settings:
        course = self.session.course
        lesson, slide = (course.lesson.source, course.index + 1) if course else ("", 1)
        return replace(self.session.settings, lesson=lesson, slide=slide)

    def _write(self, work: _Work, settings: Settings) -> None:
        started = clock.now()
        with suppress(OSError):  # the write says what is wrong
            copies_folder().mkdir(parents=True, exist_ok=True)
        # A window that has only been looking gives way to another's edits.
        if work != self._saved and (work.edited or not self._was_overwritten()):
            text = _text(work)
            if work.edited:
                write_text(self._copy, text)
            write_text(autosave_path(), text)
            self._stamps[autosave_path()] = stamp(autosave_path())
            self._remove_taken_in()
        self._saved = work
        if settings != self._saved_settings:
            write_text(Settings.path(), settings.text())
            self._saved_settings = settings
        self._next_time += 5 * (clock.now() - started)  # a huge problem must not hog the window

    def _remove_taken_in(self) -> None:
        """The other windows' copies that this one started from, unless they have changed since."""
        for path in [path for path in self._stamps if path != autosave_path()]:
            if self._stamps.pop(path) == stamp(path):
                with suppress(OSError):
                    path.unlink()


def _text(work: _Work) -> str:
    """Of the undo steps, the latest that the next start can read at once."""
    scene = slide_text(work.scene)
    others = {setup: slide_text(Slide(setup)) for setup in work.others}
    room = READ_AT_ONCE - sum(len(t) for t in (scene, *others.values()) if len(t) < READ_AT_ONCE)
    undos: list[str] = []
    for setup in reversed(work.undos):
        undos.insert(0, slide_text(Slide(setup)))
        if (room := room - len(undos[0]) - 1) < 0:
            del undos[0]
            break
    return joined(
        work.kept, [*(text for text in others.values() if text not in undos), *undos, scene]
    )
