"""From what was handed in to one result for each student of the roster."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from explorer.errors import InputError
from explorer.marking.homework.assignment import Answers, Assignment
from explorer.marking.homework.folder import Issued, Progress
from explorer.marking.homework.handed_in import Examiner, Note, Status, Submission, find_files
from explorer.marking.homework.scoring import OUT_OF, Mark, marks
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
    theirs = _by_student(issued, submissions, note)
    return [_result(each, theirs[each.student]) for each in issued.files.values()]


def _by_student(
    issued: Issued, submissions: list[Submission], note: Note
) -> dict[str, list[Submission]]:
    """A file that is one student's inside and another's outside is marked for neither."""
    assignments = {each.student: each for each in issued.files.values()}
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
    student, paths = assignment.student, tuple(each.path for each in submissions)
    if not submissions:
        return Result(student, "missing", phrase("homework.cause.missing"))
    sound = [each for each in submissions if each.status == "marked"]
    spoilt = [each for each in submissions if each.status != "marked"]
    if spoilt and not any(any(each.answers) for each in sound):  # the work is in a spoilt one
        cause = _listed(assignment, submissions) if len(paths) > 1 else spoilt[0].cause
        return Result(student, spoilt[0].status, cause, paths)
    for latest in sound:
        if all(_leads_to(assignment, each.answers, latest.answers) for each in sound):
            cause = None
            if others := [each for each in submissions if each is not latest]:
                files = _listed(assignment, others, latest.answers)
                cause = phrase("homework.cause.passed_over", files=files)
            given = marks(assignment, latest.answers)
            return Result(student, "marked", cause, (latest.path,), given)
    files = _listed(assignment, submissions)
    cause = phrase("homework.cause.doubled", number=len(paths), files=files)
    return Result(student, "unreadable", cause, paths)


def _leads_to(assignment: Assignment, earlier: Answers, later: Answers) -> bool:
    """The later one only adds to it, and loses no mark: else a shot may have been taken back."""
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
    """Each file, with what is wrong with it, or else how it stands to the answers marked."""

    def about(file: Submission) -> Phrase:
        if file.cause:  # its answers may be to another problem, and so cannot be scored here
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
