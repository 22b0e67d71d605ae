"""The teacher's folder: a file for each student, and a record of what was issued.

Marking reads only the record, so the students' files there can be worked on or handed out.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from explorer.dlx.orders import ORDERS
from explorer.dlx.strategies import STRATEGIES
from explorer.errors import InputError, quoted
from explorer.marking.homework.assignment import Answers, Assignment
from explorer.marking.homework.file import homework_text, load_small, read_homework
from explorer.marking.homework.file_names import file_name_for, folded
from explorer.marking.homework.picking import Picker, Recipe
from explorer.puzzles import read_text
from explorer.replay.setup import Setup
from explorer.storage.files import write_text
from explorer.storage.text import load_text
from explorer.words import Phrase, phrase

RECORD = "issued.json"
_FORMAT = 1

Tell = Callable[[Phrase], None]  # shows the progress


class Issued(NamedTuple):
    recipe: Recipe
    files: dict[str, Assignment]  # by name, in the order of the roster


class Outcome(NamedTuple):
    issued: Issued
    written: list[str]  # the students who got a file
    changed: list[str]  # files that are no longer the homework that was issued under their name


def issue(folder: Path, students: Sequence[str], recipe: Recipe, tell: Tell) -> Outcome:
    """Write the files that are not there yet. No student's file is ever written over."""
    if folder.exists() and not folder.is_dir():
        raise InputError(phrase("homework.set.not_a_folder"), str(folder))
    earlier = read_issued(folder) if (folder / RECORD).exists() else Issued(recipe, {})
    _check_same_set(folder, earlier, students, recipe)
    issued = Issued(recipe, _assign(earlier, students, tell))
    found = {folded(path.name): path for path in (folder.iterdir() if folder.exists() else ())}
    changed = []
    for name, assignment in issued.files.items():
        if (path := found.get(folded(name))) and not _holds(path, assignment):
            if name not in earlier.files:
                raise InputError(phrase("homework.set.in_the_way", name=path.name), str(folder))
            changed.append(name)
    others = found.keys() - map(folded, issued.files)
    if not earlier.files and (strangers := sorted(filter(_is_toml, others))):
        name = found[strangers[0]].name
        raise InputError(phrase("homework.set.in_the_way", name=name), str(folder))

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = phrase("files.cannot_write", reason=error.strerror)
        raise InputError(cause, str(folder)) from error
    # The record is written first, so that a run that is cut short can be finished by another.
    if [*issued.files] != [*earlier.files]:
        write_text(folder / RECORD, _record_text(issued))
    new = [name for name in issued.files if folded(name) not in found]
    for number, name in enumerate(new, 1):
        tell(phrase("homework.meter.writing", number=number, count=len(new)))
        write_text(folder / name, homework_text(issued.files[name], Answers()))
    return Outcome(issued, [issued.files[name].student for name in new], changed)


def _check_same_set(folder: Path, earlier: Issued, students: Sequence[str], recipe: Recipe) -> None:
    if earlier.recipe != recipe:
        cause = phrase("homework.set.other_set", **earlier.recipe._asdict())
        raise InputError(cause, str(folder))
    if gone := {each.student for each in earlier.files.values()}.difference(students):
        raise InputError(phrase("homework.set.other_roster", name=quoted(min(gone))), str(folder))


def _assign(earlier: Issued, students: Sequence[str], tell: Tell) -> dict[str, Assignment]:
    """Give each new student a file name and a problem. The others keep theirs."""
    known = {each.student: (name, each) for name, each in earlier.files.items()}
    picker, taken = Picker(earlier.recipe, earlier.files.values()), {*map(folded, earlier.files)}
    for number, student in enumerate(students, 1):
        tell(phrase("homework.meter.picking", number=number, count=len(students)))
        if student not in known:
            known[student] = (name := file_name_for(student, taken)), picker.pick(student)
            taken.add(folded(name))
    return dict(known[student] for student in students)


def _is_toml(name: str) -> bool:
    return name.endswith(".toml") and not name.startswith(".")


def _holds(path: Path, assignment: Assignment) -> bool:
    try:
        return read_homework(load_small(path), str(path))[0] == assignment
    except InputError:
        return False


def _record_text(issued: Issued) -> str:
    setup = next(iter(issued.files.values())).setup
    students = [
        {"student": each.student, "file": name, "problem": each.setup.puzzle.text()}
        for name, each in issued.files.items()
    ]
    search = {"strategy": setup.strategy, "order": setup.order}
    record = {"format": _FORMAT, **issued.recipe._asdict(), **search, "students": students}
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def read_issued(folder: Path) -> Issued:
    """Read the record of what was issued from a set's folder."""
    path = folder / RECORD
    if not path.is_file():
        raise InputError(phrase("homework.set.no_record", name=RECORD), str(folder))
    try:
        record = json.loads(load_text(path))
        if (found := record["format"]) > _FORMAT:
            raise InputError(phrase("files.newer_format", found=found, newest=_FORMAT), str(path))
        cover = STRATEGIES[record["strategy"]].rules.name
        recipe, files = Recipe(record["puzzle"], cover, record["seed"]), {}
        order = ORDERS[ORDERS.index(record["order"])]
        for entry in record["students"]:
            student, name = entry["student"], entry["file"]
            if not isinstance(student, str) or Path(name).name != name:
                raise ValueError(name)
            [puzzle] = read_text(entry["problem"], recipe.puzzle, str(path))
            setup = Setup(puzzle, record["strategy"], order=order)
            files[name] = Assignment(student, recipe.seed, setup)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(phrase("homework.set.bad_record"), str(path)) from error
    return Issued(recipe, files)
