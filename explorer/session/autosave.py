"""Keeping the scene and the settings from one run to the next, also across a kill."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from explorer import clock
from explorer.formats.files import home, set_aside, write_text
from explorer.formats.reading import InputError
from explorer.lessons.course import Course
from explorer.lessons.slides import Slide
from explorer.lessons.writer import lesson_text
from explorer.puzzles.examples import opening_example
from explorer.replay.setup import Setup
from explorer.session.document import Snapshot
from explorer.session.jobs import Job, Runner
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.words import phrase

INTERVAL = 0.7  # seconds between two saves, at the least
UNDOS_KEPT = 10
LARGEST_KEPT = 50_000  # ones, in a problem that is not the one on show


def autosave_path() -> Path:
    return home() / "autosave.toml"


def resume(runner: Runner | None = None) -> Session:
    """The last run's session. A file that cannot be read is set aside, and the user is told."""
    settings = Settings.read()
    damaged = None if settings else set_aside(Settings.path())
    slides: tuple[Slide, ...] = ()
    try:
        if autosave_path().exists():
            slides = LESSON_READER.read(autosave_path(), rehearse=False).slides
    except (InputError, OSError):
        damaged = set_aside(autosave_path())
    *earlier, scene = slides or [Slide(Setup.usual(opening_example().load()))]
    session = Session(scene.setup, settings or Settings(), runner)
    session.show(scene)
    for slide in earlier:
        session.document.undos.append(Snapshot(slide.setup))
        if slide.setup.puzzle.name != session.puzzle.name:
            session.document.other_puzzles[slide.setup.puzzle.name] = Snapshot(slide.setup)
    session.course = _course(session.settings)
    if damaged:
        session.tell(phrase("files.set_aside", name=damaged.name))
    return session


def _course(settings: Settings) -> Course | None:
    """The lesson that was open, if it is still there."""
    if not settings.lesson:
        return None
    source = Path(settings.lesson)
    try:
        if source.is_absolute():
            lesson = LESSON_READER.read(source, rehearse=False)
        else:
            lesson = SHIPPED_LESSONS.named(source.name)
    except InputError:
        return None
    return Course(lesson, settings.slide - 1) if 1 <= settings.slide <= len(lesson.slides) else None


class Autosaver:
    """The autosave is a lesson: earlier problems, then the scene. A job writes it."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._saved: tuple[Settings, Slide, list[Setup]] | None = None
        self._last_time = 0.0
        self._writing: Job[None] | None = None
        self._warned = False

    def poll(self) -> None:
        if self._writing:
            if self._writing.running:
                return
            self._check(self._writing)
        if clock.now() > self._last_time + INTERVAL:
            self._last_time = clock.now()
            self._save()

    def close(self) -> None:
        self._finish_writing()
        self._save()
        self._finish_writing()

    def _finish_writing(self) -> None:
        if self._writing:
            self._writing.wait()

    def _save(self) -> None:
        if (state := self._state()) != self._saved:
            new_settings = self._saved is None or state[0] != self._saved[0]
            self._writing = self.session.runner.in_thread(lambda: _write(*state, new_settings))
            self._saved = state

    def _check(self, writing: Job[None]) -> None:
        self._writing = None
        try:
            writing.result()
        except InputError as error:
            if not self._warned:
                self.session.tell(phrase("files.no_autosave", cause=error.cause))
            self._warned = True

    def _state(self) -> tuple[Settings, Slide, list[Setup]]:
        document = self.session.document
        others = [snapshot.setup for snapshot in document.other_puzzles.values()]
        recent = [snapshot.setup for snapshot in document.undos[-UNDOS_KEPT:]]
        older = [setup for setup in others if setup not in recent]
        course = self.session.course
        lesson, slide = (course.lesson.source, course.index + 1) if course else ("", 1)
        return (
            replace(self.session.settings, lesson=lesson, slide=slide),
            self.session.scene(),
            older + recent,
        )


def _write(settings: Settings, scene: Slide, earlier: list[Setup], new_settings: bool) -> None:
    with suppress(OSError):  # the write says what is wrong
        home().mkdir(parents=True, exist_ok=True)
    small = (s for s in earlier if sum(map(len, s.puzzle.problem.rows)) <= LARGEST_KEPT)
    write_text(autosave_path(), lesson_text([*map(Slide, small), scene]))
    if new_settings:
        write_text(Settings.path(), settings.text())
