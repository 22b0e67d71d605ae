"""Starting from what the last run saved."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from explorer.errors import InputError
from explorer.jobs import Runner
from explorer.lessons.course import Course
from explorer.lessons.slides import Lesson, Slide
from explorer.lessons.writer import HEADER, lesson_text
from explorer.puzzles.examples import examples, opening_example
from explorer.replay.setup import Setup
from explorer.session.explore.document import Snapshot
from explorer.session.kept import kept_folder, problem_path
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS, read_lesson
from explorer.session.saving.autosave import TITLE, autosave_path
from explorer.session.session import Session
from explorer.session.settings import Settings, settings_path
from explorer.storage.store import Store
from explorer.storage.text import tidy
from explorer.words import phrase


class _Found(NamedTuple):
    slides: tuple[Slide, ...] = ()
    whole: bool = True
    kept: bool = True  # the user's own problems among them are in Kept work


def resume(runner: Runner, store: Store) -> Session:
    """Return the last run's session. What cannot be read is set aside, and the user is told."""
    settings, found, damaged = Settings(), _Found(), None
    with suppress(InputError):  # The first save says what is wrong with the folder.
        if (data := store.read(settings_path(store))) is not None:
            settings = (saved := Settings.parse(data)) or settings
            damaged = None if saved else _set_aside(store, settings_path(store), ())
    with suppress(InputError):
        found = _read(store.read(autosave_path(store)))
        _bring_to_kept_work(store, found)
        if not found.whole:
            damaged = _set_aside(store, autosave_path(store), found.slides)
    *earlier, scene = found.slides or [Slide(Setup.usual(opening_example().load()))]
    session = Session(scene.setup, settings, runner, store)
    session.workspace.show(scene)
    for slide in earlier:
        session.document.undos.append(Snapshot(slide.setup))
        if slide.setup.puzzle.name != session.puzzle.name:
            session.document.other_puzzles[slide.setup.puzzle.name] = Snapshot(slide.setup)
    try:
        session.workspace.course = _course(store, settings)
    except InputError as error:
        session.tell(phrase("files.not_reopened", cause=error.say(settings.language)))
    if session.course and (source := Path(settings.lesson)).parent == kept_folder(store):
        session.tell(phrase("editor.in_copy", name=source.name))
    if damaged:
        session.tell(phrase("files.set_aside", name=damaged.name))
    return session


def _read(data: bytes | None) -> _Found:
    """Read an autosave. If it is damaged, each slide is tried by itself."""
    if data is None:
        return _Found()
    if lesson := _lesson(data):
        return _Found(lesson.slides, kept=lesson.title.en == TITLE)
    _, *pieces = data.split(heading := b"\n[[slide]]\n")
    lessons = (_lesson(HEADER.encode() + heading + piece) for piece in pieces)
    return _Found(tuple(each.slides[0] for each in lessons if each), whole=False, kept=False)


def _lesson(data: bytes) -> Lesson | None:
    with suppress(InputError, UnicodeError):
        return LESSON_READER.parse(tidy(data.decode(), ""), "", rehearse=False)
    return None


def _set_aside(store: Store, path: Path, readable: tuple[Slide, ...]) -> Path:
    """Move a damaged file out of the way, and leave in its place what could be read of it."""
    copy = store.unused(path.with_stem(f"{path.stem}.damaged-1"))
    store.write(copy, store.read(path) or b"")
    if readable:
        store.write(path, lesson_text(readable))
    else:
        store.remove(path)
    return copy


def _bring_to_kept_work(store: Store, found: _Found) -> None:
    """Migrate from version 1, which had all problems in the autosave and a copy for each window."""
    copies = {path: _read(store.read(path)) for path in store.files_in(store.home / "windows")}
    slides = [slide for each in (*copies.values(), found) if not each.kept for slide in each.slides]
    kinds = {slide.setup.puzzle.name for slide in slides}
    shipped = {example.load() for example in examples() if example.puzzle in kinds}
    for slide in slides:
        if slide.setup.puzzle not in shipped:
            store.write(problem_path(store, slide.setup.puzzle), lesson_text([slide]))
    for path, copy in copies.items():
        if copy.whole:
            store.remove(path)
        else:
            _set_aside(store, path, ())


def _course(store: Store, settings: Settings) -> Course | None:
    """Return the lesson that was open, at its slide."""
    if not settings.lesson:
        return None
    if (source := Path(settings.lesson)).is_absolute():
        lesson = read_lesson(store, source, rehearse=False)
    else:
        lesson = SHIPPED_LESSONS.named(source.name)
    return Course(lesson, settings.slide - 1) if 1 <= settings.slide <= len(lesson.slides) else None
