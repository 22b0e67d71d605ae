"""Answers from the fast solver, without ever making the window wait for them."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from explorer import clock
from explorer.dlx.problem import CoverKind
from explorer.session.jobs import Job, Runner
from explorer.solver import Bitsets, OutOfTime, Progress, count_exact_covers, minimum_cover

AT_ONCE_SECONDS, AT_ONCE_ROWS = 0.004, 400  # most boards are solved before a worker could start
WORKER_SECONDS = 15

Known = TypeVar("Known")


class Answer(NamedTuple):
    """As much of it as is known."""

    best: tuple[int, ...] | None = None  # the smallest cover found
    at_least: int = 0
    minimal: bool = False  # `best` is a minimum, or it is None and there is no cover
    exact_covers: int = 0
    counted: bool = False  # those are all the exact covers


class Learning(Generic[Known]):
    """What a worker reports, as it comes in."""

    known: Known
    _job: Job[None] | None = None

    @property
    def working(self) -> bool:
        return self._job is not None and self._job.running

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def wait(self) -> None:
        if self._job:
            self._job.wait()

    def _learn(self, known: Known) -> None:
        self.known = known


class SolverJob(Learning[Answer]):
    """The answer to one question. `known` improves until `working` is false."""

    def __init__(self, matrix: Bitsets | None, cover: CoverKind, runner: Runner) -> None:
        """No matrix stands for a problem that is known to have no exact cover."""
        self.known = Answer(counted=matrix is None)
        if matrix is None:
            return
        small = len(matrix.rows) <= AT_ONCE_ROWS
        if not (small and solve_within(matrix, cover, AT_ONCE_SECONDS, self._learn)):
            work = partial(solve_within, matrix, cover, WORKER_SECONDS)
            self._job = runner.in_process(work, self._learn)


def solve_within(
    matrix: Bitsets, cover: CoverKind, seconds: float, report: Callable[[Answer], None]
) -> bool:
    """Report as it goes, and say whether it finished.

    Where there is no exact cover it goes on to the minimum one, which the window then offers.
    """
    counted, reported = False, clock.now()

    def so_far(progress: Progress) -> Answer:
        exact_covers = progress.solutions if cover == "exact" and not counted else 0
        return Answer(progress.best, progress.lower, False, exact_covers, counted)

    def watch(progress: Progress) -> None:
        nonlocal reported
        if clock.now() > reported + 0.2:
            reported = clock.now()
            report(so_far(progress))

    progress = Progress(seconds, watch)
    try:
        if cover == "exact":
            if count := count_exact_covers(matrix, progress):
                report(Answer(exact_covers=count, counted=True))
                return True
            counted, progress = True, Progress(min(seconds, 2), watch)
        best = minimum_cover(matrix, progress)
    except OutOfTime:
        report(so_far(progress))
        return False
    report(Answer(best, len(best or ()), minimal=True, counted=counted))
    return True
