"""The one right answer to a case, as `solve` prints it."""

from itertools import islice
from typing import NamedTuple

from explorer import solver
from explorer.puzzles.makers import Question
from explorer.puzzles.puzzle import Puzzle

NO_SOLUTION = "no solution"


class Answered(NamedTuple):
    puzzle: Puzzle
    answer: str


def answered(puzzle: Puzzle, question: Question, progress: solver.Progress) -> Answered | None:
    """None if there are several right answers."""
    exact = question.cover == "exact"
    if exact and puzzle.plainly_has_no_exact_cover():
        return Answered(puzzle, "0" if question.counted else NO_SOLUTION)
    if question.counted:
        counter = solver.count_exact_covers if exact else solver.count_minimum_covers
        return Answered(puzzle, str(counter(puzzle.bitsets(), progress)))
    if not exact:
        cover = solver.minimum_cover(puzzle.bitsets(), progress)
        return Answered(puzzle, NO_SOLUTION if cover is None else str(len(cover)))
    covers = list(islice(solver.exact_covers(puzzle.bitsets(), progress), 2))
    if len(covers) > 1:
        return None
    return Answered(puzzle, puzzle.answer(covers[0]) if covers else NO_SOLUTION)
