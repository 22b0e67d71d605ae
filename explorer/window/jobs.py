"""On the desktop, a background job runs in a thread or, if it is hard, in a process."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from time import sleep
from typing import Any, TypeVar

from explorer.jobs import Job, Reporting, Runner

T = TypeVar("T")

_START_DELAY = 0.08  # A process waits so many seconds, as the next edit may cancel it.


class DesktopRunner(Runner):
    def in_thread(self, work: Callable[[], T]) -> Job[T]:
        return _start(Job(), work)

    def in_process(self, work: Reporting[T], report: Callable[[T], None]) -> Job[Any]:
        job = Job[None]()
        return _start(job, lambda: _supervise(work, report, job))


def _start(job: Job[T], work: Callable[[], T]) -> Job[T]:
    try:
        Thread(target=job.carry_out, args=[work], daemon=True).start()
    except RuntimeError as error:  # There is no room for its stack.
        raise MemoryError from error
    return job


def _supervise(work: Reporting[T], report: Callable[[T], None], job: Job[None]) -> None:
    """Run the work in a process, pass on its reports, and kill it if the job is cancelled."""
    sleep(_START_DELAY)
    if job.cancelled:
        return
    spawn = multiprocessing.get_context("spawn")
    reports, sender = spawn.Pipe(duplex=False)
    worker = spawn.Process(target=_in_worker, args=(work, sender), daemon=True)
    with suppress(EOFError, OSError), reports:
        with sender:
            worker.start()
        while not job.cancelled:
            if reports.poll(0.05):
                report(reports.recv())
    if worker.pid:
        worker.kill()
        worker.join()


def _in_worker(work: Reporting[T], reports: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to handle.
    with suppress(BrokenPipeError):
        work(reports.send)
