"""The mark for each task, worked out from the problem. Any right answer gets them all."""

from itertools import combinations
from typing import NamedTuple

from explorer.marking.homework.assignment import TASKS, Answers, Assignment
from explorer.marking.homework.decisions import Move
from explorer.marking.homework.wording import labels, move_words, row_words
from explorer.words import Phrase, phrase

FULL = 10
OUT_OF = FULL * len(TASKS)
_ONE_OFF, _FURTHER_OFF = 5, 2  # for an answer that is sound, but not the best


class Mark(NamedTuple):
    points: int
    fault: Phrase | None = None  # the first wrong move


_NOT_BEGUN = Mark(0, phrase("homework.fault.not_begun"))


def marks(assignment: Assignment, answers: Answers) -> tuple[Mark, Mark, Mark]:
    proof = _mark_witnesses if assignment.rules.has_proofs else _mark_dead_end
    return (
        _mark_cover(assignment, answers.cover) if answers.cover else _NOT_BEGUN,
        proof(assignment, answers.proof) if answers.proof else _NOT_BEGUN,
        _mark_search(assignment, answers.search) if answers.search else _NOT_BEGUN,
    )


def first_wrong_move(given: tuple[Mark, ...]) -> Phrase | None:
    """Name the first wrong move, or else the first task that was left out."""
    faulty = [(number, mark) for number, mark in enumerate(given, 1) if mark.fault]
    if not faulty:
        return None
    number, mark = min(faulty, key=lambda pair: pair[1] == _NOT_BEGUN)
    return phrase("homework.fault.in_task", number=number, fault=mark.fault)


def clash(assignment: Assignment, rows: tuple[int, ...]) -> Phrase | None:
    """Name the first two of these rows that clash, if any do."""
    puzzle = assignment.setup.puzzle
    for first, second in combinations(rows, 2):
        if shared := assignment.rules.clash(assignment.problem, first, second):
            return phrase(
                "homework.fault.clash",
                first=row_words(assignment, first),
                second=row_words(assignment, second),
                column=puzzle.column_name(min(shared)),
            )
    return None


def _mark_cover(assignment: Assignment, rows: tuple[int, ...]) -> Mark:
    problem, puzzle = assignment.problem, assignment.setup.puzzle
    if fault := clash(assignment, rows):
        return Mark(0, fault)
    if left := assignment.rules.uncovered(problem, rows):
        return Mark(0, phrase("homework.fault.uncovered", column=puzzle.column_name(min(left))))
    fewest = len(assignment.key.cover)
    if not assignment.rules.seeks_fewest or len(rows) == fewest:
        return Mark(FULL)
    used, enough = (puzzle.say("rows", count=count) for count in (len(rows), fewest))
    return _off_by(len(rows) - fewest, phrase("homework.fault.too_many", rows=used, enough=enough))


def _mark_witnesses(assignment: Assignment, columns: tuple[int, ...]) -> Mark:
    for row, covered in enumerate(assignment.problem.rows, 1):
        if len(both := set(columns).intersection(covered)) > 1:
            first, second, *_ = labels(assignment, both)
            name = row_words(assignment, row)
            return Mark(0, phrase("homework.fault.together", row=name, first=first, second=second))
    fewest = len(assignment.key.cover)
    if len(columns) == fewest:
        return Mark(FULL)
    fault = phrase("homework.fault.too_few", count=len(columns), fewest=fewest)
    return _off_by(fewest - len(columns), fault)


def _mark_dead_end(assignment: Assignment, columns: tuple[int, ...]) -> Mark:
    left = assignment.rules.rows_left(assignment.problem, [assignment.suspect])
    name = assignment.setup.puzzle.column_name
    for column in columns:
        if rows := left.get(column, (assignment.suspect,)):  # The suspect covers any other column.
            row = row_words(assignment, rows[0])
            return Mark(0, phrase("homework.fault.not_stranded", column=name(column), row=row))
    if missed := set(assignment.key.proof).difference(columns):
        return _off_by(len(missed), phrase("homework.fault.stranded", column=name(min(missed))))
    return Mark(FULL)


def _off_by(count: int, fault: Phrase) -> Mark:
    return Mark(_ONE_OFF if count == 1 else _FURTHER_OFF, fault)


def _mark_search(assignment: Assignment, moves: tuple[Move, ...]) -> Mark:
    decisions = assignment.decisions
    right = [decision.accepts(move) for decision, move in zip(decisions, moves, strict=False)]
    points = FULL * sum(right) // len(decisions)
    if not all(right):
        at = right.index(False)
        given, true = (move_words(assignment, move) for move in (moves[at], decisions[at].move))
        return Mark(
            points, phrase("homework.fault.decision", number=at + 1, given=given, true=true)
        )
    if len(moves) < len(decisions):
        return Mark(points, phrase("homework.fault.stopped", done=len(moves), all=len(decisions)))
    return Mark(points)
