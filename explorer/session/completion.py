"""One exact cover that holds some given rows, without ever making the window wait for it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from explorer.dlx.problem import Problem
from explorer.puzzles.puzzle import Puzzle
from explorer.session.answers import AT_ONCE_ROWS, AT_ONCE_SECONDS, WORKER_SECONDS, Learning
from explorer.session.jobs import Runner
from explorer.solver import Bitsets, OutOfTime, Progress, exact_covers


class Completion(NamedTuple):
    rest: tuple[int, ...] | None  # the rows to add; None if there is no such cover
    culprit: int | None = None  # the earliest given row after which no cover was possible


class CompletionJob(Learning[Completion | None]):
    """`known` is None until the solver has decided, and stays so if it runs out of time."""

    def __init__(self, puzzle: Puzzle, chosen: tuple[int, ...], runner: Runner) -> None:
        self.known = None
        if puzzle.plainly_has_no_exact_cover():
            self.known = Completion(None)
            return
        work = partial(_complete, puzzle.problem, chosen)
        if len(puzzle.problem.rows) <= AT_ONCE_ROWS:
            work(AT_ONCE_SECONDS, self._learn)
        if self.known is None:
            self._job = runner.in_process(partial(work, WORKER_SECONDS), self._learn)


def _complete(
    problem: Problem, chosen: tuple[int, ...], seconds: float, report: Callable[[Completion], None]
) -> None:
    progress = Progress(seconds)
    try:
        rest = _rest(problem, chosen, progress)
        report(Completion(rest, _culprit(problem, chosen, progress) if rest is None else None))
    except OutOfTime:
        return


def _culprit(problem: Problem, chosen: tuple[int, ...], progress: Progress) -> int | None:
    """From the last row backwards, since the more rows are kept, the less there is to search."""
    for kept in reversed(range(len(chosen))):
        if _rest(problem, chosen[:kept], progress) is not None:
            return chosen[kept]
    return None


def _rest(problem: Problem, chosen: tuple[int, ...], progress: Progress) -> tuple[int, ...] | None:
    """A row that clashes is emptied, so that the others keep their numbers."""
    covered = problem.covered_by(chosen)
    rows = (row if covered.isdisjoint(row) else () for row in problem.rows)
    rest = Bitsets.of(Problem(problem.columns, rows, problem.secondary | covered))
    return next(exact_covers(rest, progress), None)
