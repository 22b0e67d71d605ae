"""The whole of a stress test: find a failure, shrink it, and see whether it happens again."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Literal

from explorer import clock
from explorer.errors import InputError
from explorer.marking.stress.shrinking import Shrinker
from explorer.marking.stress.trial import Answered, Tester, Trial
from explorer.puzzles.puzzle import Puzzle
from explorer.solver import OutOfTime
from explorer.words import phrase

PATIENCE = 3  # times the limit, to tell a slow program from one that hangs
_MOST_CASES_A_RUN = 8
_SECONDS_TO_ANSWER = 2.0  # for a generated case, which is otherwise left out
_REPEATS, _SECONDS_TO_REPEAT = 5, 2.0


class StressRun:
    """One run of `stress`. Its fields are always current, for the progress line and for Ctrl-C."""

    def __init__(self, tester: Tester) -> None:
        self.tester = tester
        self.stage: Literal["answering", "testing", "shrinking", "repeating"] = "testing"
        self.answered = self.passed = self.runs = self.left_out = 0
        self.slowest = 0.0  # of the runs that passed
        self.shrunk: Literal["minimal", "out_of_time", "interrupted"] = "interrupted"
        self.repeats: list[Trial] = []  # further runs on the smallest input
        self._shrinker: Shrinker | None = None

    @property
    def failure(self) -> Trial | None:
        return self._shrinker.smallest if self._shrinker else None

    @property
    def is_flaky(self) -> bool:
        """Whether the same input gave another result. Runs that are too slow do not count."""
        if not self.failure or self.failure.verdict == "time_limit":
            return False
        return any(not _alike(trial, self.failure) for trial in self.repeats)

    def as_one_input(
        self, puzzles: Iterable[Puzzle], file: str | None, first: int
    ) -> Iterator[list[Answered]]:
        """Solve the user's own cases, and put them into one input if the format allows it."""
        self.stage, cases = "answering", []
        for number, puzzle in enumerate(puzzles, first):
            self.tester.tick()
            self.tester.maker.written([puzzle])  # Refuse an unwritable case before solving it.
            if not (case := self.tester.answered(puzzle)):
                raise InputError(phrase("stress.several_covers", number=number), file)
            cases.append(case)
            self.answered = number
        self.stage = "testing"
        if self.tester.maker.one_a_run:
            yield from ([case] for case in cases)
        else:
            yield cases

    def as_many_inputs(self, puzzles: Iterable[Puzzle]) -> Iterator[list[Answered]]:
        """Yield inputs of one case, then two, and so on up to the most, and again from one."""
        cases = self._answerable(puzzles)
        most = 1 if self.tester.maker.one_a_run else _MOST_CASES_A_RUN
        for number in count():
            if not (some := list(islice(cases, number % most + 1))):
                return
            yield some

    def run(self, inputs: Iterable[list[Answered]], shrink_seconds: float) -> None:
        """Try the inputs until one fails. Shrink that one, and run it a few more times."""
        for cases in inputs:
            trial = self.tester.trial(cases)
            if trial.verdict != "accepted":
                self._repeat(self._shrink(trial, shrink_seconds))
                return
            self.passed, self.runs = self.passed + len(cases), self.runs + 1
            self.slowest = max(self.slowest, trial.run.seconds)

    def _answerable(self, puzzles: Iterable[Puzzle]) -> Iterator[Answered]:
        for puzzle in puzzles:
            case = None
            with suppress(OutOfTime):
                case = self.tester.answered(puzzle, _SECONDS_TO_ANSWER)
            if case:
                yield case
            else:
                self.left_out += 1

    def _shrink(self, failure: Trial, seconds: float) -> Trial:
        self.stage, self._shrinker = "shrinking", Shrinker(self.tester, failure, seconds)
        try:
            self._shrinker.shrink()
            self.shrunk = "minimal"
        except OutOfTime:
            self.shrunk = "out_of_time"
        return self._shrinker.smallest

    def _repeat(self, failure: Trial) -> None:
        self.stage = "repeating"
        if failure.verdict == "time_limit":
            self.repeats.append(self.tester.trial(failure.cases, PATIENCE * self.tester.seconds))
            return
        deadline = clock.now() + _SECONDS_TO_REPEAT
        while len(self.repeats) < _REPEATS and clock.now() < deadline:
            self.repeats.append(self.tester.trial(failure.cases))


def _alike(one: Trial, other: Trial) -> bool:
    stopped = one.run.exceeded or other.run.exceeded
    if one.verdict == other.verdict == "wrong_answer" and not stopped:
        return one.got.split() == other.got.split()
    return one.verdict == other.verdict
