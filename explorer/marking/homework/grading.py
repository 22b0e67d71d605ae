"""From what was handed in to one result for each student of the roster."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from explorer.errors import InputError, Note, report
from explorer.marking.homework.assignment import Answers, Assignment
from explorer.marking.homework.folder import Issued, Tell
from explorer.marking.homework.handed_in import Examiner, Found, Status, Submission, find_files
from explorer.marking.homework.scoring import OUT_OF, Mark, marks
from explorer.marking.homework.wording import first_few
from explorer.words import Phrase, phrase

_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz")
_MOST_LISTED = 3


class Result(NamedTuple):
    student: str
    status: Status
    cause: Phrase | None = None
    paths: tuple[Path, ...] = ()
    marks: tuple[Mark, ...] = ()


def grade(issued: Issued, places: Iterable[Path], tell: Tell) -> list[Result]:
    """Mark what was handed in. If none of it can be read, raise InputError and give no zeros."""
    submissions = _read_all(issued, find_files(places), tell)
    if not any(each.of_this_set for each in submissions):
        for each in submissions:
            if each.cause:
                report(Note(each.cause, str(each.path)))
        raise InputError(phrase("homework.note.nothing_read"))
    theirs = _by_student(issued, submissions)
    return [_result(each, theirs[each.student]) for each in issued.files.values()]


def _read_all(issued: Issued, files: list[Found], tell: Tell) -> list[Submission]:
    examiner = Examiner(issued)
    submissions, others = [], []
    for number, found in enumerate(files, 1):
        tell(phrase("homework.meter.reading", number=number, count=len(files)))
        if submission := examiner.examine(found):
            submissions.append(submission)
        elif found.path.suffix.lower() in _ARCHIVES:
            report(Note(phrase("homework.note.archive"), str(found.path)))
        else:
            others.append(str(found.path))
    if others:
        listed = first_few(others, _MOST_LISTED)
        report(Note(phrase("homework.note.others", count=len(others), names=listed)))
    return submissions


def _by_student(issued: Issued, submissions: list[Submission]) -> dict[str, list[Submission]]:
    """Sort the files by student. One student's homework under another's name counts for neither."""
    assignments = {each.student: each for each in issued.files.values()}
    theirs: dict[str, list[Submission]] = defaultdict(list)
    swapped = []
    for each in submissions:
        if each.author and each.labelled and each.author != each.labelled:
            swapped.append((each, each.author, each.labelled))
        elif student := each.author or each.labelled:
            theirs[student].append(each)
        else:
            report(Note(phrase("homework.note.nobodys", cause=each.cause), str(each.path)))
    with_own = set(theirs)
    for each, author, labelled in swapped:
        foreign, misnamed = phrase("homework.cause.homework_of", name=author), each.cause
        if each.status == "marked":
            score = _score(assignments[author], each.answers)
            foreign = phrase("homework.cause.intact_of", name=author, score=score)
            misnamed = phrase("homework.cause.misnamed", name=labelled, score=score)
        theirs[labelled].append(each._replace(status="altered", cause=foreign))
        if author not in with_own and (each.status == "marked" or labelled in with_own):
            theirs[author].append(each._replace(status="altered", cause=misnamed))
    return theirs


def _result(assignment: Assignment, submissions: list[Submission]) -> Result:
    """Mark the student's latest valid file, if all their other valid ones are earlier saves."""
    student, paths = assignment.student, tuple(each.path for each in submissions)
    if not submissions:
        return Result(student, "missing", phrase("homework.cause.missing"))
    valid = [each for each in submissions if each.status == "marked"]
    invalid = [each for each in submissions if each.status != "marked"]
    if invalid and not any(any(each.answers) for each in valid):  # The work is in an invalid file.
        cause = _listed(assignment, submissions) if len(paths) > 1 else invalid[0].cause
        return Result(student, invalid[0].status, cause, paths)
    latest = max(valid, key=lambda each: sum(map(len, each.answers)))
    if not all(_is_earlier_save(assignment, each.answers, latest.answers) for each in valid):
        files = _listed(assignment, submissions)
        cause = phrase("homework.cause.doubled", number=len(paths), files=files)
        return Result(student, "unreadable", cause, paths)
    cause = None
    if others := [each for each in submissions if each is not latest]:
        files = _listed(assignment, others, latest.answers)
        cause = phrase("homework.cause.passed_over", files=files)
    return Result(student, "marked", cause, (latest.path,), marks(assignment, latest.answers))


def _is_earlier_save(assignment: Assignment, earlier: Answers, later: Answers) -> bool:
    """Say whether `later` only adds to `earlier` and loses no mark by it.

    If it loses one, the smaller file may be the newer, in which a wrong shot was taken back.
    """
    pairs = zip(marks(assignment, earlier), marks(assignment, later), strict=True)
    return (
        set(earlier.cover) <= set(later.cover)
        and set(earlier.proof) <= set(later.proof)
        and earlier.search == later.search[: len(earlier.search)]
        and all(before.points <= after.points for before, after in pairs)
    )


def _score(assignment: Assignment, answers: Answers) -> str:
    return f"{sum(mark.points for mark in marks(assignment, answers))}/{OUT_OF}"


def _listed(
    assignment: Assignment, files: list[Submission], marked: Answers | None = None
) -> Phrase:
    """List the files, each with its fault, or else with how it compares to the marked answers."""

    def about(file: Submission) -> Phrase:
        if file.cause:  # Its answers may be to another problem, so they cannot be scored here.
            return phrase("homework.cause.in_file", name=str(file.path), cause=file.cause)
        kind = "earlier" if marked else "scores"
        if file.answers == marked:
            kind = "copy"
        elif not any(file.answers):
            kind = "untouched"
        score = _score(assignment, file.answers)
        cause = phrase(f"homework.cause.{kind}", score=score)
        return phrase("homework.cause.in_file", name=str(file.path), cause=cause)

    return phrase("homework.cause.files", files=tuple(map(about, files)))
