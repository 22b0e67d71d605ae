"""Opening, pasting, saving and exporting: the questions asked, and what is then done."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from explorer.formats.files import write_text
from explorer.formats.reading import InputError
from explorer.lessons.reader import parse_lesson, read_lesson
from explorer.lessons.slides import PANELS, Lesson, Prose
from explorer.lessons.writer import append_slide, lesson_text
from explorer.puzzles import read_file, read_text
from explorer.puzzles.puzzle import Puzzle
from explorer.session.activities.activity import Choice
from explorer.session.dialogs import Field, FilePicker, Menu, Message, Prompt, Task
from explorer.session.session import Session
from explorer.words import Phrase, phrase

MOST_CASES = 5000
EXPORTS = {"png": ".png", "svg": ".svg", "gif": ".gif", "text": ".txt", "json": ".jsonl"}
_SAYS_FORMAT = re.compile(r"^\s*format\s*=", re.MULTILINE)


class Export(NamedTuple):
    kind: str
    path: Path = Path()
    panel: str | None = None
    first: int = 0
    last: int = 0


# Opening.


def ask_open(session: Session) -> None:
    hint = phrase("files.open_hint", puzzle=phrase(f"{session.puzzle.name}.title"))
    _pick_file(session, phrase("commands.open"), hint, "", partial(open_file, session))


def open_file(session: Session, path: Path, kind: str | None = None) -> None:
    suffix = path.suffix.lower()
    kind = kind or ("matrix" if suffix in (".dlx", ".xc") else session.puzzle.name)

    def read() -> Lesson | Iterator[Puzzle]:
        return read_lesson(path) if suffix == ".toml" else read_file(path, kind)

    _open(session, path.name, read, partial(open_file, session, path))


def open_text(session: Session, text: str, kind: str | None = None) -> None:
    name = phrase("files.pasted").say(session.settings.language)
    kind = kind or session.puzzle.name

    def read() -> Lesson | Iterator[Puzzle]:
        is_lesson = _SAYS_FORMAT.search(text[:2000])
        return parse_lesson(text, name) if is_lesson else read_text(text, kind, name)

    _open(session, name, read, partial(open_text, session, text))


def _open(
    session: Session,
    name: str,
    read: Callable[[], Lesson | Iterator[Puzzle]],
    read_as: Callable[[str], None],
) -> None:
    """Read on another thread, so that a large file does not stall the window."""
    result = Future[Lesson | list[Puzzle]]()

    def work() -> None:
        try:
            found = read()
            result.set_result(
                found if isinstance(found, Lesson) else [*islice(found, MOST_CASES + 1)]
            )
        except Exception as error:  # raised again in the window's thread
            result.set_exception(error)

    def steps() -> Iterator[None]:
        Thread(target=work, daemon=True).start()
        while not wait([result], timeout=0.005).done:
            yield
        try:
            _take(session, result.result())
        except InputError as error:
            choices = []
            if other := error.looks_like:
                label = phrase("files.open_as", puzzle=phrase(f"{other}.title"))
                error.looks_like = None  # the button stands in for the advice about --puzzle
                choices.append(Choice(label, ("call", partial(read_as, other))))
            session.report(error, *choices)

    session.dialog = Task(phrase("files.opening", name=name), steps())


def _take(session: Session, found: Lesson | list[Puzzle]) -> None:
    if isinstance(found, Lesson):
        session.open_lesson(found)
        return
    session.cases = found[:MOST_CASES] if len(found) > 1 else []
    session.leave_lesson()
    session.load(found[0])
    if len(found) > MOST_CASES:
        session.tell(phrase("files.first_cases", count=MOST_CASES))
    if session.cases:
        ask_case(session)


def ask_case(session: Session) -> None:
    choices = [
        Choice(
            phrase("files.case", number=n, summary=case.summary()),
            ("case", n),
            case is session.puzzle,
        )
        for n, case in enumerate(session.cases, 1)
    ]
    current = next((index for index, choice in enumerate(choices) if choice.checked), 0)
    session.dialog = Menu(choices, phrase("files.cases", count=len(choices)), current=current)


# Saving.


def ask_save(session: Session) -> None:
    session.player.pause(session.activity)

    def save(path: Path) -> None:
        write_text(path, lesson_text([session.scene()]))
        session.tell(phrase("files.saved", name=path.name))

    _pick_target(session, phrase("commands.save"), phrase("files.save_hint"), "scene.toml", save)


def ask_add_slide(session: Session) -> None:
    session.player.pause(session.activity)

    def add(text: str, path: Path) -> None:
        path = _with_suffix(path, ".toml")
        prose = Prose(**{session.settings.language: text.strip()})
        number = append_slide(path, replace(session.scene(), text=prose))
        session.lesson_file = path.name
        if session.course and session.course.lesson.source == str(path.absolute()):
            session.course.lesson = read_lesson(path, rehearse=False)
        session.tell(phrase("files.added", number=number, name=path.name))

    def ask_file(text: str) -> None:
        _pick_file(
            session, title, phrase("files.add_hint"), session.lesson_file, partial(add, text)
        )

    title = phrase("commands.add_slide")
    session.dialog = Prompt(title, phrase("files.slide_text"), ask_file)


# Exporting.


def ask_export(session: Session, kind: str) -> None:
    session.player.pause(session.activity)
    if kind in ("text", "json"):
        _ask_range(session, Export(kind))
        return
    onward = _ask_range if kind == "gif" else _ask_export_file
    labels = {None: phrase("files.whole_view")} | {p: phrase(f"window.panel.{p}") for p in PANELS}
    choices = [
        Choice(label, ("call", partial(onward, session, Export(kind, panel=panel))))
        for panel, label in labels.items()
    ]
    session.dialog = Menu(choices, phrase("files.export_what"), current=0)


def _ask_range(session: Session, export: Export) -> None:
    def accept(text: str) -> None:
        numbers = re.fullmatch(
            r"\s*(\d{1,15})\s*(?:[-–~ ]|\.\.)\s*(\d{1,15})\s*", text.replace(",", "")
        )
        if not numbers or int(numbers[1]) > int(numbers[2]):
            raise InputError(phrase("files.not_a_range"))
        _ask_export_file(session, export._replace(first=int(numbers[1]), last=int(numbers[2])))

    activity, document = session.activity, session.document
    first, last = 1, document.timeline.history.known(f"{document.grain} step")
    if export.kind == "gif":
        first = max(0, activity.position - 30) if activity.at_end else activity.position
        last = min(first + 30, activity.length)
    text = phrase("files.range", grain=phrase(f"window.grain.{document.grain}"))
    title = phrase(f"commands.export_{export.kind}")
    session.dialog = Prompt(title, text, accept, Field.holding(f"{first}-{last}"))


def _ask_export_file(session: Session, export: Export) -> None:
    def start(path: Path) -> None:
        session.requests.append(("export", export._replace(path=path)))

    name = f"{export.panel or session.puzzle.name}{EXPORTS[export.kind]}"
    _pick_target(
        session, phrase(f"commands.export_{export.kind}"), phrase("files.name_hint"), name, start
    )


# Choosing a file.


def _pick_file(
    session: Session, title: Phrase, hint: Phrase, name: str, use: Callable[[Path], None]
) -> None:
    def accept(typed: str) -> None:
        path = picker.path(typed)
        try:
            is_folder = path.is_dir()
        except (OSError, ValueError) as error:
            raise InputError(phrase("files.bad_name")) from error
        if is_folder:
            picker.enter(path)
            picker.field, session.dialog = Field.holding(name), picker
        else:
            session.folder = path.parent if path.parent.is_dir() else picker.folder
            use(path)

    picker = FilePicker(title, hint, accept, Field.holding(name), folder=session.folder)
    picker.enter(session.folder)
    session.dialog = picker


def _pick_target(
    session: Session, title: Phrase, hint: Phrase, name: str, write: Callable[[Path], None]
) -> None:
    def use(path: Path) -> None:
        path = _with_suffix(path, Path(name).suffix)
        if path.exists():
            yes = Choice(phrase("files.replace"), ("call", partial(write, path)))
            session.dialog = Message(title, phrase("files.exists", name=path.name), (yes,))
        else:
            write(path)

    _pick_file(session, title, hint, name, use)


def _with_suffix(path: Path, suffix: str) -> Path:
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
