"""Starting from what the last run saved."""

import shutil
from contextlib import suppress
from pathlib import Path

from explorer.errors import InputError
from explorer.lessons.course import Course
from explorer.lessons.slides import Slide
from explorer.puzzles import PUZZLES
from explorer.puzzles.examples import opening_example
from explorer.replay.setup import Setup
from explorer.session.autosave.files import (
    READ_AT_ONCE,
    Saved,
    autosave_path,
    copies_folder,
    split,
    stamp,
)
from explorer.session.document import Snapshot
from explorer.session.jobs import Runner
from explorer.session.kept import Entry, KeptWork
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.storage.files import set_aside
from explorer.words import phrase

MOST_KEPT = 30


def resume(runner: Runner | None = None) -> Session:
    """The last run's session. What cannot be read is set aside, and the user is told."""
    settings = Settings.read()
    damaged = None if settings else set_aside(Settings.path())
    origin, saved = {autosave_path(): stamp(autosave_path())}, _split(autosave_path())
    slides, unread, whole = _read(saved.entries)
    if not (whole and saved.whole):
        damaged = _keep_damaged(partly=bool(slides or unread or saved.kept))
    *earlier, scene = slides or [Slide(Setup.usual(opening_example().load()))]
    session = Session(scene.setup, settings or Settings(), runner)
    session.show(scene)
    for slide in earlier:
        session.document.undos.append(Snapshot(slide.setup))
        if slide.setup.puzzle.name != session.puzzle.name:
            session.document.other_puzzles[slide.setup.puzzle.name] = Snapshot(slide.setup)
    session.course = _course(session.settings)

    origin |= {path: stamp(path) for path in sorted(copies_folder().glob("*.toml"))}
    found = _only_in([path for path in origin if path != autosave_path()], saved)
    kept = [entry for entry in (*saved.kept, *unread, *found) if entry.puzzle in PUZZLES]
    left_off = unread[-1] if unread and unread[-1] is saved.entries[-1] else None
    session.kept, session.origin = KeptWork(kept[-MOST_KEPT:], left_off, bool(found)), origin
    if damaged:
        session.tell(phrase("files.set_aside", name=damaged.name))
    elif found:
        session.tell(phrase("files.other_window"))
    return session


def _split(path: Path) -> Saved:
    try:
        return split(path)
    except (FileNotFoundError, NotADirectoryError):
        return Saved([], [])
    except OSError:
        return Saved([], [], whole=False)


def _read(entries: list[Entry]) -> tuple[list[Slide], list[Entry], bool]:
    """The slides, the entries that are too large to read now, and whether none was damaged."""
    slides, unread, whole, room = list[Slide](), list[Entry](), True, READ_AT_ONCE
    for entry in reversed(entries):
        if len(entry.text) > room:
            unread.insert(0, entry)
            continue
        room -= len(entry.text)
        try:
            slides[:0] = entry.read(autosave_path().name).slides
        except InputError:
            whole = False
    return slides, unread, whole


def _keep_damaged(partly: bool) -> Path | None:
    spare = set_aside(autosave_path())
    if spare and partly:  # this run may end before it has saved the entries that it could read
        with suppress(OSError):
            shutil.copy(spare, autosave_path())
    return spare


def _only_in(copies: list[Path], saved: Saved) -> list[Entry]:
    """Each window's latest work on each puzzle, where the autosave does not have it."""
    known, found = {entry.problem for entry in (*saved.kept, *saved.entries)}, []
    for other in map(_split, copies):
        latest = {entry.puzzle: entry for entry in other.entries}
        for entry in (*other.kept, *latest.values()):
            if entry.problem not in known:
                known.add(entry.problem)
                found.append(entry)
    return found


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
