"""How far the judging has got."""

from collections.abc import Callable
from typing import Literal, NamedTuple


class Stage(NamedTuple):
    name: Literal["reading", "following", "solving", "seeking"]
    share: float | None = None

    @property
    def overall(self) -> float | None:
        """For one bar. Nobody knows how long the solver will take."""
        if self.share is None or self.name == "seeking":
            return None
        return (self.share + (self.name == "following")) / 2


Watcher = Callable[[Stage], None]
