"""What a running solve knows so far, and the way to stop it."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from explorer import clock

Item = TypeVar("Item")


class OutOfTime(Exception):
    """The solve was stopped. Its Progress holds what is known."""


class Progress:
    """What a solver has found so far, with its time limit.

    The solver keeps these fields true at all times, and calls `tick` every few milliseconds.
    """

    def __init__(
        self, seconds: float | None = None, watcher: Callable[["Progress"], None] | None = None
    ) -> None:
        self.best: tuple[int, ...] | None = None  # The smallest whole cover found.
        self.lower = 0  # No cover has fewer rows.
        self.solutions = 0  # There are at least this many covers.
        self.share = 0.0  # An estimate of how much of the tree is done, from 0 to 1.
        self._deadline = None if seconds is None else clock.now() + seconds
        self._watcher = watcher

    def tick(self) -> None:
        """Call the watcher, and raise OutOfTime if the time is up."""
        if self._watcher:
            self._watcher(self)
        if self._deadline is not None and clock.now() > self._deadline:
            raise OutOfTime


def ticking(items: Iterable[Item], progress: Progress) -> Iterator[Item]:
    """Yield the same items, and tick now and then. It is for long loops of small steps."""
    for count, item in enumerate(items, 1):
        if not count % 128:
            progress.tick()
        yield item
