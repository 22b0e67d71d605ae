"""Running a program on some cases, and the verdict on what it prints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from explorer.marking.stress.answers import Answered
from explorer.marking.stress.running import Run, run
from explorer.puzzles.makers import Maker, Question

Verdict = Literal["accepted", "wrong_answer", "crash", "time_limit"]

_SPARE_OUTPUT = 2**20  # bytes beyond the right answers, before it is a flood
_KEPT_OF_FLOOD = 2**12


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

    def trial(self, cases: Sequence[Answered], seconds: float | None = None) -> Trial:
        self.tick()
        text = self.maker.written([case.puzzle for case in cases])
        expected = "".join(case.answer + "\n" for case in cases)
        most_output = 2 * len(expected) + _SPARE_OUTPUT
        done = run(self.command, text, seconds or self.seconds, most_output, self.tick)
        return Trial(tuple(cases), text, expected, done)
