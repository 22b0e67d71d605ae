"""The one runner of background jobs. No other module starts a thread or a process."""

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Event, Thread
from typing import Generic, TypeVar

T = TypeVar("T")

# Work that hands each thing it learns to the function it is given.
Reporting = Callable[[Callable[[T], None]], object]

_HESITATION = 0.08  # seconds before a process starts; the next brush stroke may cancel it


class Job(Generic[T]):
    def __init__(self) -> None:
        self.cancelled = Event()
        self._outcome = Future[T]()

    @property
    def running(self) -> bool:
        return not self._outcome.done()

    def cancel(self) -> None:
        """A process is killed. A thread runs to its end, and nobody need ask for its result."""
        self.cancelled.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Say whether it is over."""
        return bool(wait([self._outcome], seconds).done)

    def result(self) -> T:
        """What the work returned. What it raised is raised again here."""
        return self._outcome.result()

    def carry_out(self, work: Callable[[], T]) -> None:
        try:
            self._outcome.set_result(work())
        except Exception as error:
            self._outcome.set_exception(error)


class Runner:
    def in_thread(self, work: Callable[[], T]) -> Job[T]:
        """For work that mostly waits, such as reading and writing files."""
        return self._start(Job(), work)

    def in_process(self, work: Reporting[T], report: Callable[[T], None]) -> Job[None]:
        """For work that would take the processor from the window. It has to be picklable."""
        job = Job[None]()
        return self._start(job, lambda: _supervise(work, report, job.cancelled))

    def _start(self, job: Job[T], work: Callable[[], T]) -> Job[T]:
        try:
            Thread(target=job.carry_out, args=[work], daemon=True).start()
        except RuntimeError as error:  # there is no room for its stack
            raise MemoryError from error
        return job


class InlineRunner(Runner):
    """Each job is over by the time it is returned, so a test goes the same way every time."""

    def in_process(self, work: Reporting[T], report: Callable[[T], None]) -> Job[None]:
        def to_the_end() -> None:
            work(report)

        return self.in_thread(to_the_end)

    def _start(self, job: Job[T], work: Callable[[], T]) -> Job[T]:
        job.carry_out(work)
        return job


def _supervise(work: Reporting[T], report: Callable[[T], None], cancelled: Event) -> None:
    if cancelled.wait(_HESITATION):
        return
    spawn = multiprocessing.get_context("spawn")
    reports, sender = spawn.Pipe(duplex=False)
    worker = spawn.Process(target=_in_worker, args=(work, sender), daemon=True)
    with suppress(EOFError, OSError), reports:
        with sender:
            worker.start()
        while not cancelled.is_set():
            if reports.poll(0.05):
                report(reports.recv())
    if worker.pid:
        worker.kill()
        worker.join()


def _in_worker(work: Reporting[T], reports: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to handle
    with suppress(BrokenPipeError):
        work(reports.send)
