"""A snapshot of a search."""

from dataclasses import dataclass
from functools import cached_property

from explorer.dlx.best_first import Open
from explorer.dlx.events import Event
from explorer.dlx.links import Links
from explorer.replay.counts import START, Count, When
from explorer.replay.record import Record


@dataclass(frozen=True, eq=False)
class Moment:
    """The search just after an event, with a copy of its real links."""

    event: Event | None  # None before the first one
    links: Links
    record: Record
    waiting: tuple[Open, ...] = ()  # best-first's queue
    target: Open | None = None  # the node that best-first has taken from it

    def count(self, count: Count) -> int:
        return self.record.counts[count]

    @property
    def position(self) -> int:
        return self.count(Count.LINK_STEP)

    @property
    def when(self) -> When:
        """Return the name of this moment, such as the third prune."""
        if self.event is None:
            return START
        count = Count(self.event.kind)
        return When(count, self.count(count))

    @cached_property
    def path(self) -> tuple[int, ...]:
        return self.record.place.rows()
