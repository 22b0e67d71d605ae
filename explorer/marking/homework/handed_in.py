"""Finding the files that were handed in, and telling whose each one is."""

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from explorer.errors import InputError, quoted
from explorer.marking.homework.assignment import Answers, Assignment
from explorer.marking.homework.file import Paper, is_homework, load_small
from explorer.marking.homework.file_names import folded
from explorer.marking.homework.folder import RECORD, Issued
from explorer.words import Phrase, phrase

Status = Literal["marked", "missing", "unreadable", "altered"]
Note = Callable[[InputError], None]  # of something that is no row's status

_STUDENT_LINE = re.compile(r"^student *=.*", re.MULTILINE)


class Found(NamedTuple):
    path: Path
    folder: str  # the one that it is in, unless the user named that or the file itself


class Submission(NamedTuple):
    path: Path
    author: str | None  # by what is in it
    labelled: str | None  # by its name, or its folder's
    status: Status
    cause: Phrase | None = None
    answers: Answers = Answers()


def find_files(places: Iterable[Path], note: Note) -> list[Found]:
    """Each file once, however many of the places hold it."""
    found: dict[str, Found] = {}
    for place in places:
        if not os.path.exists(place):
            note(InputError(phrase("input.missing"), str(place)))
        for each in _under(place, note) if os.path.isdir(place) else [Found(place, "")]:
            if os.path.isfile(each.path):
                found.setdefault(os.path.realpath(each.path), each)
    return [*found.values()]


def _under(top: Path, note: Note) -> Iterator[Found]:
    def complain(error: OSError) -> None:
        note(InputError(phrase("input.unreadable", reason=error.strerror), error.filename))

    for folder, inner, names in os.walk(top, onerror=complain):
        inner[:] = sorted(name for name in inner if name[0] != ".")
        for name in sorted(names):
            if name[0] != "." and name != RECORD:
                yield Found(Path(folder, name), "" if Path(folder) == top else Path(folder).name)


class Examiner:
    def __init__(self, issued: Issued) -> None:
        self._issued = {each.student: each for each in issued.files.values()}
        self._by_file = {folded(name): each.student for name, each in issued.files.items()}
        self._by_puzzle = {each.setup.puzzle: each.student for each in issued.files.values()}
        self._by_code = {each.code: each.student for each in issued.files.values()}

    def examine(self, found: Found) -> Submission | None:
        """None for a file that does not even claim to be a homework, such as a photograph."""
        path, labelled, text = found.path, self._labelled(found), ""
        try:
            text = load_small(path)
            paper = Paper(text, str(path))
            written = paper.assignment()
            author = written.student if written.student in self._issued else None
            author = author or self._by_puzzle.get(written.setup.puzzle)
            if change := self._change(written, paper.code, author):
                return Submission(path, author, labelled, "altered", change)
            answers = paper.answers(self._issued[written.student])
            return Submission(path, author, labelled, "marked", answers=answers)
        except InputError as error:
            if ".toml" not in path.name.lower() and not is_homework(text):
                return None
            cause = error.cause
            if error.line and text:
                cause = phrase("homework.cause.on_line", line=str(error.line), cause=cause)
            return Submission(path, self._named_in(text), labelled, "unreadable", cause)

    def _change(self, written: Assignment, code: str | None, author: str | None) -> Phrase | None:
        if author is None:
            return phrase("homework.cause.stranger", name=quoted(written.student))
        issued, puzzle = self._issued[author], written.setup.puzzle
        if written.student != author:
            return phrase("homework.cause.renamed", name=quoted(written.student))
        if (owner := self._by_puzzle.get(puzzle)) not in (None, author):
            return phrase("homework.cause.problem_of", name=owner)
        if written.seed != issued.seed or puzzle.name != issued.setup.puzzle.name:
            return phrase("homework.cause.other_set", puzzle=puzzle.name, seed=quoted(written.seed))
        if written.setup != issued.setup:
            return phrase("homework.cause.changed")
        if code in (None, issued.code):
            return None
        owner = self._by_code.get(code or "")
        return phrase(f"homework.cause.answers_{'of' if owner else 'elsewhere'}", name=owner)

    def _labelled(self, found: Found) -> str | None:
        """A course site names a folder after the student, or puts words before a file's name."""
        folder = found.folder.partition("_")[0]
        for name in found.folder, folder:
            if name in self._issued:
                return name
        pieces = folded(found.path.name).split("_")
        endings = ("_".join(pieces[start:]) for start in range(len(pieces)))
        return next((self._by_file[name] for name in endings if name in self._by_file), None)

    def _named_in(self, damaged: str) -> str | None:
        with suppress(ValueError, RecursionError):
            if line := _STUDENT_LINE.search(damaged):
                name = tomllib.loads(line[0])["student"]
                return name if isinstance(name, str) and name in self._issued else None
        return None
