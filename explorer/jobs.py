"""Background work, as the program sees it. Each front end has a runner of its own."""

from collections.abc import Callable, Generator, Iterator
from typing import Any, Generic, TypeVar

from explorer.errors import Note, notes_to, report

T = TypeVar("T")

# Work that hands each thing it learns to the function it is given.
Reporting = Callable[[Callable[[T], None]], object]


class Waiting:
    """What a task yields when it has nothing to do until a job gets further."""


WAITING = Waiting()

# Long work, in slices. After each it yields the share that is done, or None if that is not known.
Steps = Iterator[float | Waiting | None]


class Job(Generic[T]):
    """A piece of work that may still be running. There is no way to wait for it, on purpose."""

    _result: T

    def __init__(self) -> None:
        self.running, self.cancelled = True, False
        self._error: Exception | None = None
        self._notes: list[Note] = []

    def cancel(self) -> None:
        """Ask the runner to stop the work. One that cannot be stopped runs to its end."""
        self.cancelled = True

    def result(self) -> T:
        """Return what the finished work returned, or raise what it raised. Its notes go on too."""
        for note in self._notes:
            report(note)
        if self._error:
            raise self._error
        return self._result

    def carry_out(self, work: Callable[[], T]) -> None:
        try:
            with notes_to(self._notes.append):
                self._result = work()
        except Exception as error:
            self._error = error
        self.running = False


def outcome(job: Job[T]) -> Generator[Waiting, None, T]:
    """Return a job's result from inside a task, which rests until then."""
    try:
        while job.running:
            yield WAITING
    finally:
        job.cancel()  # This matters only if the task was closed early.
    return job.result()


class Runner:
    """Starts jobs. This one finishes each before it returns, so a run is the same every time."""

    def in_thread(self, work: Callable[[], T]) -> Job[T]:
        """Start work that mostly waits, such as reading or writing a file."""
        job = Job[T]()
        job.carry_out(work)
        return job

    def in_process(self, work: Reporting[T], report: Callable[[T], None]) -> Job[Any]:
        """Start work that needs a processor of its own. It has to be picklable."""
        return self.in_thread(lambda: work(report))
