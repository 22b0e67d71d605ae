"""Saving in the background, round after round, so that a failed write is tried again."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from explorer import clock
from explorer.errors import InputError
from explorer.jobs import Job, Runner
from explorer.words import Phrase, phrase

INTERVAL = 0.3  # seconds between two rounds, at the least


class Saver(ABC):
    """Runs one round at a time. Only a round's job touches the store, so no frame waits for it."""

    failure: Phrase | None = None  # why the last round failed
    _job: Job[None] | None = None
    _due = 0.0

    @abstractmethod
    def _next_round(self) -> Callable[[], None] | None:
        """Return the work of the next round, or None if there is nothing to do."""

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job.running

    def poll(self, runner: Runner) -> None:
        """Start a round, if one is due."""
        if not self.busy and clock.now() >= self._due:
            if self._job:
                self._job.result()  # This passes on the last round's notes.
            self._due, work = clock.now() + INTERVAL, self._next_round()
            self._job = work and runner.in_thread(lambda: self._carry_out(work))

    def save_now(self) -> None:
        """Run a round on the spot, unless one is under way."""
        self._due = 0
        self.poll(Runner())

    def _carry_out(self, work: Callable[[], None]) -> None:
        started = clock.now()
        try:
            work()
            self.failure = None
        except (InputError, MemoryError) as error:
            self.failure = getattr(error, "cause", phrase("files.no_memory"))
        # A long round earns a long rest, so that a huge problem does not hog the processor.
        self._due += min(3 * (clock.now() - started), 5)
