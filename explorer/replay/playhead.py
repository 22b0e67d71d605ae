"""One run of the real generator, which can be paused at any event and photographed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter

from explorer.dlx.best_first import BestFirst, Open
from explorer.dlx.events import Event, Grain
from explorer.dlx.links import Links
from explorer.dlx.search import Search
from explorer.replay.history import Checkpoint, History
from explorer.replay.record import Record

# Long work is a generator that yields often, so that whoever runs it can stop at a deadline.
Job = Iterator[None]

_QUIET_RUN = 5000  # links; even a huge cover then gives the caller a chance to stop

# At a coarser grain, a step takes in the finer events that carry it out.
_LINKS = ("unlink", "relink")
_CARRIED_OUT_BY: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("cover", "uncover", "drop", "restore"), _LINKS),
    "try": (*_LINKS, "cover"),
}


@dataclass(frozen=True, eq=False)
class Moment:
    """The search just after an event, with a copy of its real links."""

    event: Event | None  # None before the first one
    links: Links
    record: Record
    waiting: tuple[Open, ...] = ()  # best-first's queue
    target: Open | None = None  # the node that best-first has taken from it

    def count(self, counter: str) -> int:
        return self.record.counts[counter]

    @property
    def position(self) -> int:
        return self.count("link step")

    @property
    def name(self) -> tuple[str, int]:
        """A counter and a number that lead back here, such as ("prune", 3)."""
        return (self.event.kind, self.count(self.event.kind)) if self.event else ("link step", 0)

    @cached_property
    def path(self) -> tuple[int, ...]:
        return self.record.place.rows()


class Playhead:
    def __init__(self, search: Search, history: History) -> None:
        self.search, self.history = search, history
        self.record = Record(search.depth_first)
        self.event: Event | None = None
        self._events = search.explore()
        self._peeked: Event | None = None
        self._searched = 0.0  # seconds since the last checkpoint

    @property
    def position(self) -> int:
        return self.record.counts["link step"]

    def return_to(self, checkpoint: Checkpoint) -> Job:
        self._hush()
        for _ in self.search.return_to(checkpoint.bookmark):
            self._hush()
            yield
        self.record = checkpoint.record.copy()

    def run_to(self, counter: str, number: float) -> Job:
        """Run until the counter reaches the number, or the search ends."""
        counts = self.record.counts
        while counts[counter] < number and not counts["end"]:
            self._hush(
                number - counts[counter] if counter in (*_LINKS, "link step") else _QUIET_RUN
            )
            self.event = self._accept(self._pull())
            yield

    def settle(self, grain: Grain) -> Job:
        """Finish the current step. The event that it peeks at and leaves has moved no link."""
        if self.event is None or self.event.kind not in _CARRIED_OUT_BY:
            return
        if grain == "link" or (grain == "cover" and self.event.kind == "try"):
            return
        self._hush()
        while (event := self._pull()).kind in _CARRIED_OUT_BY[self.event.kind]:
            self._accept(event)
            self._hush()
            yield
        self._peeked = event
        self.record.count_links(self.search.updates, self.search.relinks)

    def moment(self) -> Moment:
        search, record = self.search, self.record.copy()
        if isinstance(search, BestFirst):
            waiting = tuple(search.waiting())
            return Moment(self.event, search.links.copy(), record, waiting, search.target)
        return Moment(self.event, search.links.copy(), record)

    def _hush(self, moves: float = _QUIET_RUN) -> None:
        """Hear of no link until so many more have moved."""
        search = self.search
        search.quiet_until = search.updates + search.relinks + min(moves, _QUIET_RUN)

    def _pull(self) -> Event:
        if event := self._peeked:
            self._peeked = None
            return event
        bookmark, started = self.search.bookmark, perf_counter()
        event = next(self._events)
        self._searched += perf_counter() - started + 4e-6  # and about this much to take it in
        if self.search.bookmark is not bookmark and self._searched > self.history.spacing:
            self._checkpoint()
        return event

    def _checkpoint(self) -> None:
        """The engine has just left a bookmark, and the record holds every event before it."""
        bookmark, kept = self.search.bookmark, self.history.checkpoints
        assert bookmark
        record = self.record.copy()
        record.count_links(*bookmark.counts[1:3])
        if not kept or record.counts["link step"] > kept[-1].record.counts["link step"]:
            self.history.keep(Checkpoint(bookmark, record))
        self._searched = 0

    def _accept(self, event: Event) -> Event:
        record, history = self.record, self.history
        if event.grain == "link":
            record.count_links(self.search.updates, self.search.relinks)
            return event
        seen = history.known("cover step")
        record.note(event)
        record.count_links(self.search.updates, self.search.relinks)
        if record.counts["cover step"] > seen:
            history.frontier = record
            history.note(event, record)
            if self.search.cover_kind == "minimum" and event.kind in ("choose", "solution", "done"):
                history.note_standing(record)
        return event
