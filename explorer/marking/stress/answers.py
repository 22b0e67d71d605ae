"""The one right answer to a case, as `solve` prints it."""

from itertools import islice
from typing import NamedTuple

from explorer import solver
from explorer.dlx.rules import RULES
from explorer.puzzles.makers import Question
from explorer.puzzles.puzzle import Puzzle

NO_SOLUTION = "no solution"


class Answered(NamedTuple):
    puzzle: Puzzle
    answer: str


def answered(puzzle: Puzzle, question: Question, progress: solver.Progress) -> Answered | None:
    """Solve a case. Return None if it has several right answers."""
    rules = RULES[question.cover]
    if rules.rows_clash and puzzle.plainly_has_no_exact_cover():
        return Answered(puzzle, "0" if question.counted else NO_SOLUTION)
    if question.counted:
        return Answered(puzzle, str(solver.count_covers(rules, puzzle.bitsets(), progress)))
    if rules.seeks_fewest:
        cover = solver.one_cover(rules, puzzle.bitsets(), progress)
        return Answered(puzzle, NO_SOLUTION if cover is None else str(len(cover)))
    covers = list(islice(solver.all_covers(rules, puzzle.bitsets(), progress), 2))
    if len(covers) > 1:
        return None
    return Answered(puzzle, puzzle.answer(covers[0]) if covers else NO_SOLUTION)
