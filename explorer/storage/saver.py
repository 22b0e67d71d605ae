"""Saving in the background, round after round, so that a failed write is tried again."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from explorer import clock
from explorer.errors import InputError
from explorer.jobs import Job, Runner
from explorer.words import Phrase, phrase

Result = TypeVar("Result")

INTERVAL = 0.3  # seconds from the end of one round to the start of the next, at the least


class Saver(ABC, Generic[Result]):
    """Runs one round at a time. Only a round's job touches the store, so no frame waits for it."""

    failure: Phrase | None = None  # why the last round failed
    _job: Job[Result] | None = None
    _started = _due = 0.0

    @abstractmethod
    def _plan(self) -> Callable[[], Result] | None:
        """Return the next round's work, or None if there is nothing to do."""

    @abstractmethod
    def _take(self, result: Result) -> None:
        """Take in what a round's work returned."""

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job.running

    def poll(self, runner: Runner) -> None:
        """Finish the round that is over, and start the next one if it is due."""
        self._finish()
        if not self._job and clock.now() >= self._due:
            self._start(runner)

    def save_now(self) -> None:
        """Run a round on the spot, unless one is under way."""
        self._finish()
        if not self._job:
            self._start(Runner())

    def _start(self, runner: Runner) -> None:
        self._started = clock.now()
        self._due = self._started + INTERVAL
        if work := self._plan():
            self._job = runner.in_thread(work)
            self._finish()

    def _finish(self) -> None:
        job = self._job
        if not job or job.running:
            return
        self._job = self.failure = None
        try:
            self._take(job.result())
        except InputError as error:
            self.failure = error.cause
        except MemoryError:
            self.failure = phrase("files.no_memory")
        # A long round earns a long rest, so that a huge problem does not hog the processor.
        self._due = max(self._due, clock.now() + min(2 * (clock.now() - self._started), 5))
