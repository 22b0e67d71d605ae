"""From what was handed in to one result for each student of the roster."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from explorer.formats.reading import InputError
from explorer.marking.homework.assignment import Assignment
from explorer.marking.homework.folder import Issued, Progress
from explorer.marking.homework.handed_in import Examiner, Note, Status, Submission, find_files
from explorer.marking.homework.marks import Mark, marks
from explorer.words import Phrase, phrase

_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz")
_MOST_LISTED = 3


class Result(NamedTuple):
    student: str
    status: Status
    cause: Phrase | None = None
    paths: tuple[Path, ...] = ()
    marks: tuple[Mark, ...] = ()


def grade(issued: Issued, places: Iterable[Path], note: Note, tell: Progress) -> list[Result]:
    examiner, files = Examiner(issued), find_files(places, note)
    submissions, others = [], []
    for number, found in enumerate(files, 1):
        tell(phrase("homework.meter.reading", number=number, count=len(files)))
        if submission := examiner.examine(found):
            submissions.append(submission)
        elif found.path.suffix.lower() in _ARCHIVES:
            note(InputError(phrase("homework.note.archive"), str(found.path)))
        else:
            others.append(str(found.path))
    if others:
        listed = (*others[:_MOST_LISTED], *["…"] * (len(others) > _MOST_LISTED))
        note(InputError(phrase("homework.note.others", count=len(others), names=listed)))
    theirs = _by_student(submissions, note)
    return [_result(each, theirs[each.student]) for each in issued.files.values()]


def _by_student(submissions: list[Submission], note: Note) -> dict[str, list[Submission]]:
    """A file that is one student's inside and another's outside spoils nobody's own file."""
    theirs: dict[str, list[Submission]] = defaultdict(list)
    swapped = []
    for each in submissions:
        if each.author and each.labelled and each.author != each.labelled:
            swapped.append((each, each.author, each.labelled))
        elif student := each.author or each.labelled:
            theirs[student].append(each)
        else:
            note(InputError(phrase("homework.note.nobodys", cause=each.cause), str(each.path)))
    with_own = set(theirs)
    for each, author, labelled in swapped:
        cause = phrase("homework.cause.homework_of", name=author)
        if labelled in with_own:
            note(InputError(cause, str(each.path)))
        else:
            theirs[labelled].append(each._replace(status="altered", cause=cause))
    with_any = set(theirs)
    for each, author, labelled in swapped:
        if author not in with_any and (each.status == "marked" or labelled in with_own):
            cause = each.cause or phrase("homework.cause.misnamed", name=labelled)
            theirs[author].append(each._replace(cause=cause))
    return theirs


def _result(assignment: Assignment, submissions: list[Submission]) -> Result:
    student, paths = assignment.student, tuple(each.path for each in submissions)
    if not submissions:
        return Result(student, "missing", phrase("homework.cause.missing"))
    # The file as it was issued often lies beside the one that was worked on.
    touched = [each for each in submissions if each.status != "marked" or any(each.answers)]
    first, *rest = counted = touched or submissions
    if any((each.status, each.answers) != (first.status, first.answers) for each in rest):
        return Result(
            student, "unreadable", phrase("homework.cause.doubled", files=len(paths)), paths
        )
    if first.status != "marked":
        return Result(student, first.status, first.cause, paths)
    cause = first.cause
    if rest:
        cause = phrase("homework.cause.copies", files=len(counted))
    elif len(paths) > 1:
        cause = phrase("homework.cause.beside_untouched")
    paths = tuple(each.path for each in counted)
    return Result(student, "marked", cause, paths, marks(assignment, first.answers))
