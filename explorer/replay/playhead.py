"""One run of a source of events, which can be paused at any event and photographed."""

from collections.abc import Iterator

from explorer import clock
from explorer.dlx.best_first import BestFirst
from explorer.dlx.events import Event, Grain
from explorer.dlx.links import Links
from explorer.replay.counts import Count, When
from explorer.replay.history import Checkpoint, History
from explorer.replay.moment import Moment
from explorer.replay.record import Record
from explorer.replay.source import EventSource

# Long work is a generator that yields often, so that whoever runs it can stop at a deadline.
Work = Iterator[None]

_QUIET_RUN = 5000  # links; even a huge cover then gives the caller a chance to stop
_LINK_COUNTS = (Count.UNLINK, Count.RELINK, Count.LINK_STEP)

# At a coarser grain, a step takes in the finer events that carry it out.
_LINKS = ("unlink", "relink")
_CARRIED_OUT_BY: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("cover", "uncover", "drop", "restore"), _LINKS),
    "try": (*_LINKS, "cover"),
}


class Playhead:
    def __init__(self, source: EventSource, links: Links, history: History) -> None:
        self.run, self.history = source.run_on(links), history
        self.record = Record(source.depth_first)
        self.event: Event | None = None
        self._seeks_minimum = source.cover == "minimum"
        self._events = self.run.explore()
        self._peeked: Event | None = None
        self._searched = 0.0  # seconds since the last checkpoint

    @property
    def position(self) -> int:
        return self.record.counts[Count.LINK_STEP]

    def return_to(self, checkpoint: Checkpoint) -> Work:
        self._hush()
        for _ in self.run.return_to(checkpoint.bookmark):
            self._hush()
            yield
        self.record = checkpoint.record.copy()

    def run_to(self, when: When) -> Work:
        """Run until the moment, or the end."""
        counts, (count, number), end = self.record.counts, when, Count.END
        by_link = count in _LINK_COUNTS
        while counts[count] < number and not counts[end]:
            self._hush(number - counts[count] if by_link else _QUIET_RUN)
            self.event = self._accept(self._pull())
            yield

    def settle(self, grain: Grain) -> Work:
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
        self.record.count_links(self.run.updates, self.run.relinks)

    def moment(self) -> Moment:
        run, record = self.run, self.record.copy()
        if isinstance(run, BestFirst):
            return Moment(self.event, run.links.copy(), record, tuple(run.waiting()), run.target)
        return Moment(self.event, run.links.copy(), record)

    def _hush(self, moves: int = _QUIET_RUN) -> None:
        """Hear of no link until so many more have moved."""
        run = self.run
        run.quiet_until = run.updates + run.relinks + min(moves, _QUIET_RUN)

    def _pull(self) -> Event:
        if event := self._peeked:
            self._peeked = None
            return event
        bookmark, started = self.run.bookmark, clock.now()
        event = next(self._events)
        self._searched += clock.now() - started + 4e-6  # and about this much to take it in
        if self.run.bookmark is not bookmark and self._searched > self.history.spacing:
            self._checkpoint()
        return event

    def _checkpoint(self) -> None:
        """The run has just left a bookmark, and the record holds every event before it."""
        bookmark, kept = self.run.bookmark, self.history.checkpoints
        assert bookmark
        record = self.record.copy()
        record.count_links(bookmark.totals.updates, bookmark.totals.relinks)
        if not kept or record.counts[Count.LINK_STEP] > kept[-1].record.counts[Count.LINK_STEP]:
            self.history.keep(Checkpoint(bookmark, record))
        self._searched = 0

    def _accept(self, event: Event) -> Event:
        record, history, run = self.record, self.history, self.run
        if event.grain == "link":
            record.count_links(run.updates, run.relinks)
            return event
        steps = Count.COVER_STEP
        seen = history.frontier.counts[steps]
        record.note(event)
        record.move = run.move
        record.count_links(run.updates, run.relinks)
        if record.counts[steps] > seen:
            history.frontier = record
            history.note(event, record)
            if self._seeks_minimum and event.kind in ("choose", "solution", "done"):
                history.note_standing(record)
        return event
