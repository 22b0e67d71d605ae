"""Finding the files that were handed in, and telling whose each one is."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from explorer.errors import InputError, Note, notes_to, quoted, report
from explorer.marking.homework.assignment import Answers, Assignment
from explorer.marking.homework.file import HomeworkReader, is_homework, load_small
from explorer.marking.homework.file_names import folded
from explorer.marking.homework.folder import RECORD, Issued
from explorer.marking.homework.picking import Recipe
from explorer.storage.toml import parse_toml
from explorer.words import Phrase, phrase

Status = Literal["marked", "missing", "unreadable", "altered"]

_STUDENT_LINE = re.compile(r"^student *=.*", re.MULTILINE)


class Found(NamedTuple):
    path: Path
    folder: str  # the name of its folder, or "" if the user named that folder or the file itself


class Submission(NamedTuple):
    path: Path
    author: str | None  # the student whose homework it holds
    labelled: str | None  # the student whom its name, or its folder's, points to
    status: Status
    cause: Phrase | None = None
    answers: Answers = Answers()
    of_this_set: bool = False  # It was read as a homework of this set, though perhaps altered.


def find_files(places: Iterable[Path]) -> list[Found]:
    """List the files in these places and below. One that several places hold is listed once."""
    found: dict[str, Found] = {}
    for place in places:
        if not os.path.exists(place):
            report(Note(phrase("input.missing"), str(place)))
        for each in _files_under(place) if os.path.isdir(place) else [Found(place, "")]:
            if os.path.isfile(each.path):  # Reading a pipe or a device might never end.
                found.setdefault(os.path.realpath(each.path), each)
    return [*found.values()]


def _files_under(top: Path) -> Iterator[Found]:
    """Walk a folder. Python 3.11's os.walk recurses, so one deep folder would stop it."""
    folders = [top]
    while folders:
        folder = folders.pop()
        try:
            paths = sorted(p for p in folder.iterdir() if p.name[0] != "." and p.name != RECORD)
        except OSError as error:
            report(Note(phrase("input.unreadable", reason=error.strerror), str(folder)))
            continue
        folders += (p for p in reversed(paths) if os.path.isdir(p) and not os.path.islink(p))
        yield from (Found(path, "" if folder == top else folder.name) for path in paths)


class Examiner:
    """Compares files that were handed in with what was issued."""

    def __init__(self, issued: Issued) -> None:
        self._recipe = issued.recipe
        self._issued = {each.student: each for each in issued.files.values()}
        self._by_file = {folded(name): each.student for name, each in issued.files.items()}
        self._by_puzzle = {each.setup.puzzle: each.student for each in issued.files.values()}
        self._by_code = {each.code: each.student for each in issued.files.values()}

    def examine(self, found: Found) -> Submission | None:
        """Read a file. Return None if it does not even claim to be a homework, like a photo."""
        path, labelled, text = found.path, self._labelled(found), ""
        try:
            # Notes on the reading would only be noise: a misread file differs from the record.
            with notes_to(lambda _: None):
                text = load_small(path)
                reader = HomeworkReader(text, str(path))
                written = reader.assignment()
            author = written.student if written.student in self._issued else None
            author = author or self._by_puzzle.get(written.setup.puzzle)
            if change := self._change(written, reader.code, author):
                recipe = Recipe(written.setup.puzzle.name, written.setup.cover, written.seed)
                ours = author is not None and recipe == self._recipe
                return Submission(path, author, labelled, "altered", change, of_this_set=ours)
            answers = reader.answers(self._issued[written.student])
            return Submission(path, author, labelled, "marked", answers=answers, of_this_set=True)
        except InputError as error:
            if ".toml" not in path.name.lower() and not is_homework(text):
                return None
            cause = error.cause
            if error.line and text:
                cause = phrase("homework.cause.on_line", line=str(error.line), cause=cause)
            return Submission(path, self._named_in(text), labelled, "unreadable", cause)

    def _change(self, written: Assignment, code: str | None, author: str | None) -> Phrase | None:
        """Say how a file differs from what was issued to its author, if it does."""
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
        """Find the student in a folder's name, or in a file's after any prefix of a course site."""
        folder = found.folder.partition("_")[0]
        for name in found.folder, folder:
            if name in self._issued:
                return name
        pieces = folded(found.path.name).split("_")
        endings = ("_".join(pieces[start:]) for start in range(len(pieces)))
        return next((self._by_file[name] for name in endings if name in self._by_file), None)

    def _named_in(self, damaged: str) -> str | None:
        """Find the student's name in a file that cannot be read as a whole."""
        with suppress(InputError):
            if line := _STUDENT_LINE.search(damaged):
                name = parse_toml(line[0], "")["student"]
                return name if isinstance(name, str) and name in self._issued else None
        return None
