"""Keeping each turn of the loop short, however much work a picture takes.

A new step changes every panel, which can be too much for one turn. The work then goes on in the
next turns, on the same frame, and the old picture stays until the new one is whole. The search
does not wait, so a slow machine leaves out steps, and never shows two at once.
"""

from collections.abc import Iterator

from explorer import clock


class Pacer:
    def __init__(self) -> None:
        self.began = self.ended = 0.0  # when the last picture did
        self.cost = 0.0  # the seconds of work that went into it
        self._work: Iterator[None] | None = None

    @property
    def behind(self) -> bool:
        """Say whether a picture is under way."""
        return self._work is not None

    def begin(self, work: Iterator[None]) -> None:
        """Begin a picture, in place of any that is under way. The work yields where it can wait."""
        self._work, self.began, self.cost = work, clock.now(), 0

    def give_up(self) -> None:
        self._work = None

    def work(self, deadline: float) -> None:
        """Do one piece of the work, and more until the deadline."""
        started = clock.now()
        if self._work and all(clock.now() < deadline for _ in self._work):
            self._work = None
        self.ended = clock.now()
        self.cost += self.ended - started
