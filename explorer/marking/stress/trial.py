"""The right answers to some cases, a run of a program on them, and the verdict on its output."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, NamedTuple

from explorer import solver
from explorer.dlx.rules import RULES
from explorer.marking.stress.running import Run, run
from explorer.puzzles.makers import Maker, Question
from explorer.puzzles.puzzle import Puzzle

Verdict = Literal["accepted", "wrong_answer", "crash", "time_limit"]

NO_SOLUTION = "no solution"
_SPARE_OUTPUT = 2**20  # bytes beyond the right answers, before it is a flood
_KEPT_OF_FLOOD = 2**12


class Answered(NamedTuple):
    puzzle: Puzzle
    answer: str


class Trial(NamedTuple):
    """One run of the program, with its input and the right output."""

    cases: tuple[Answered, ...]
    input: str
    expected: str
    run: Run

    @property
    def got(self) -> str:
        output = self.run.output[: _KEPT_OF_FLOOD if self.run.exceeded == "output" else None]
        return output.decode("utf-8-sig", "replace").replace("\r\n", "\n")

    @property
    def verdict(self) -> Verdict:
        if self.run.exceeded == "time":
            return "time_limit"
        if self.run.exceeded == "output":
            return "wrong_answer"
        if self.run.status or self.run.exceeded == "memory":
            return "crash"
        return "accepted" if self.got.split() == self.expected.split() else "wrong_answer"

    @property
    def wrong_case(self) -> int:
        """The number of the first case without its right answer, or else of the last."""
        words, at = self.got.split(), 0
        for number, case in enumerate(self.cases, 1):
            right = case.answer.split()
            if words[at : at + len(right)] != right:
                return number
            at += len(right)
        return len(self.cases)


@dataclass(frozen=True)
class Tester:
    """Runs one program, on whichever cases it is given."""

    command: Sequence[str]
    maker: Maker[Any]
    question: Question
    seconds: float
    tick: Callable[[], None] = lambda: None  # called often, while anything takes time

    def answered(self, puzzle: Puzzle, seconds: float | None = None) -> Answered | None:
        """Solve a case, and write the answer as `solve` does. Return None if it has several."""
        rules, counted = RULES[self.question.cover], self.question.counted
        if puzzle.plainly_has_no_cover(rules):
            return Answered(puzzle, "0" if counted else NO_SOLUTION)
        matrix, progress = puzzle.bitsets(), solver.Progress(seconds, lambda _: self.tick())
        if counted:
            return Answered(puzzle, str(solver.count_covers(rules, matrix, progress)))
        if rules.seeks_fewest:
            cover = solver.one_cover(rules, matrix, progress)
            return Answered(puzzle, NO_SOLUTION if cover is None else str(len(cover)))
        covers = list(islice(solver.all_covers(rules, matrix, progress), 2))
        if len(covers) > 1:
            return None
        return Answered(puzzle, puzzle.answer(covers[0]) if covers else NO_SOLUTION)

    def trial(self, cases: Sequence[Answered], seconds: float | None = None) -> Trial:
        self.tick()
        text = self.maker.written([case.puzzle for case in cases])
        expected = "".join(case.answer + "\n" for case in cases)
        most_output = 2 * len(expected) + _SPARE_OUTPUT
        done = run(self.command, text, seconds or self.seconds, most_output, self.tick)
        return Trial(tuple(cases), text, expected, done)
