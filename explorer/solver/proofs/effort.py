"""Work is counted and not timed, so that a slow machine finds the same proof as a fast one."""

from explorer.solver.progress import Progress

_BETWEEN_TICKS = 50_000


class Effort:
    """An allowance of work, which is true while some is left. Reading one entry costs about 1."""

    def __init__(self, allowance: int, progress: Progress) -> None:
        self.left = allowance
        self.progress = progress
        self._whole: Effort | None = None
        self._since_tick = 0

    def __bool__(self) -> bool:
        return self.left > 0

    def part(self, most: int) -> "Effort":
        """Return a smaller allowance, which is spent out of this one."""
        part = Effort(min(most, self.left), self.progress)
        part._whole = self
        return part

    def spend(self, work: int) -> None:
        """Count some work as done, and tick now and then."""
        self.left -= work
        if self._whole is not None:
            self._whole.spend(work)
            return
        self._since_tick += work
        if self._since_tick > _BETWEEN_TICKS:
            self._since_tick = 0
            self.progress.tick()
