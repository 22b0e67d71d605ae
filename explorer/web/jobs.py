"""In the browser, a hard job runs in another worker. There are no threads, and no file is slow."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from explorer import clock
from explorer.jobs import Job, Reporting, Runner
from explorer.web.bridge import Bridge

T = TypeVar("T")

START_DELAY = 0.08  # A job waits so many seconds, as the next edit may cancel it.


@dataclass
class _Errand:
    job: Job[None]
    report: Callable[[Any], None]
    work: Reporting[Any] | None  # It is None once a worker has it.
    due: float


class WorkerRunner(Runner):
    def __init__(self, bridge: Bridge) -> None:
        self._bridge, self._numbers = bridge, count()
        self._errands: dict[int, _Errand] = {}

    def in_process(self, work: Reporting[T], report: Callable[[T], None]) -> Job[Any]:
        job = Job[None]()
        self._errands[next(self._numbers)] = _Errand(job, report, work, clock.now() + START_DELAY)
        return job

    def poll(self) -> None:
        """Send off the jobs that are due, and stop those that were cancelled."""
        for number, errand in [*self._errands.items()]:
            if errand.job.cancelled:
                self._bridge.cancelJob(number)
                self.ended(number)
            elif errand.work and clock.now() >= errand.due:
                work, errand.work = errand.work, None
                self._bridge.startJob(number, pickle.dumps(work))

    def reported(self, number: int, report: bytes) -> None:
        if (errand := self._errands.get(number)) and not errand.job.cancelled:
            errand.report(pickle.loads(report))

    def ended(self, number: int) -> None:
        if errand := self._errands.pop(number, None):
            errand.job.carry_out(lambda: None)
