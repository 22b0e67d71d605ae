"""Answers from the fast solver, without ever making the window wait for them."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Event, Thread
from time import perf_counter
from typing import NamedTuple

from explorer.dlx.problem import CoverKind
from explorer.solver import Bitsets, OutOfTime, Progress, count_exact_covers, minimum_cover

AT_ONCE_SECONDS, AT_ONCE_ROWS = 0.004, 400  # most boards are solved before a worker could start
WORKER_SECONDS = 15


class Answer(NamedTuple):
    best: tuple[int, ...] | None = None  # the smallest cover found
    at_least: int = 0
    minimal: bool = False  # `best` is a minimum, or it is None and there is no cover
    exact_covers: int = 0
    counted: bool = False  # those are all the exact covers


class SolverJob:
    """The answer to one question. `known` improves until `working` is false."""

    def __init__(self, matrix: Bitsets | None, cover: CoverKind) -> None:
        """No matrix stands for a problem that is known to have no exact cover."""
        self.known = Answer(counted=matrix is None)
        self._cancelled = Event()
        self._thread: Thread | None = None
        if matrix is None:
            return
        small = len(matrix.rows) <= AT_ONCE_ROWS
        if not (small and _solve(matrix, cover, AT_ONCE_SECONDS, self._learn)):
            self._thread = Thread(target=self._supervise, args=(matrix, cover), daemon=True)
            self._thread.start()

    @property
    def working(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _learn(self, known: Answer) -> None:
        self.known = known

    def _supervise(self, matrix: Bitsets, cover: CoverKind) -> None:
        if self._cancelled.wait(0.08):  # the next stroke of the brush may be on its way
            return
        spawn = multiprocessing.get_context("spawn")
        reports, sender = spawn.Pipe(duplex=False)
        worker = spawn.Process(target=_work, args=(matrix, cover, sender), daemon=True)
        with suppress(EOFError, OSError), reports:
            with sender:
                worker.start()
            while not self._cancelled.is_set():
                if reports.poll(0.05):
                    self.known = reports.recv()
        if worker.pid:
            worker.kill()
            worker.join()


def _work(matrix: Bitsets, cover: CoverKind, reports: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to handle
    with suppress(BrokenPipeError):
        _solve(matrix, cover, WORKER_SECONDS, reports.send)


def _solve(
    matrix: Bitsets, cover: CoverKind, seconds: float, report: Callable[[Answer], None]
) -> bool:
    """Report as it goes, and say whether it finished.

    Where there is no exact cover it goes on to the minimum one, which the window then offers.
    """
    counted, reported = False, perf_counter()

    def so_far(progress: Progress) -> Answer:
        exact_covers = progress.solutions if cover == "exact" and not counted else 0
        return Answer(progress.best, progress.lower, False, exact_covers, counted)

    def watch(progress: Progress) -> None:
        nonlocal reported
        if perf_counter() > reported + 0.2:
            reported = perf_counter()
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
