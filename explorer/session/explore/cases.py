"""The cases of a file, with their answers as the fast solver finds them."""

from collections.abc import Callable, Sequence
from functools import partial

from explorer.dlx.rules import RULES
from explorer.jobs import Runner
from explorer.puzzles.puzzle import Puzzle
from explorer.session.explore.answers import Answer, Inquiry, solve_within
from explorer.words import Words, phrase

SECONDS_A_CASE = 0.5


class Cases(Inquiry[tuple[int, Words]]):
    def __init__(self, puzzles: Sequence[Puzzle] = ()) -> None:
        self.puzzles = puzzles
        self.answers: dict[int, Words] = {}  # by index; they come in order

    def start_solving(self, runner: Runner) -> None:
        self.cancel()
        if left := [*enumerate(self.puzzles)][len(self.answers) :]:
            self.start(runner, partial(_solve_each, left))

    def learn(self, known: tuple[int, Words]) -> None:
        index, answer = known
        self.answers[index] = answer


def _solve_each(
    cases: list[tuple[int, Puzzle]], report: Callable[[tuple[int, Words]], None]
) -> None:
    for index, puzzle in cases:
        known = [Answer(counted=True)]
        if not puzzle.plainly_has_no_cover(RULES[puzzle.default_cover]):
            solve_within(puzzle.bitsets(), puzzle.default_cover, SECONDS_A_CASE, known.append)
        report((index, _in_words(puzzle, known[-1])))


def _in_words(puzzle: Puzzle, answer: Answer) -> Words:
    if not RULES[puzzle.default_cover].seeks_fewest:
        if answer.counted and answer.exact_covers < 10**12:
            return phrase("files.case_solutions", count=answer.exact_covers)
        return phrase("files.case_solvable") if answer.exact_covers else "?"
    if answer.best is None:
        return phrase("window.none") if answer.minimal else "?"
    rows = puzzle.say("rows", count=len(answer.best))
    return rows if answer.minimal else phrase("files.case_at_most", rows=rows)
