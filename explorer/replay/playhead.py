"""One run of a search, which can be paused at any event to take a snapshot."""

from collections.abc import Iterator

from explorer import clock
from explorer.dlx.best_first import BestFirst
from explorer.dlx.events import GRAINS, Choose, Done, Event, Grain, Solution
from explorer.dlx.links import Links
from explorer.replay.counts import Count, When
from explorer.replay.history import Checkpoint, History
from explorer.replay.moment import Moment
from explorer.replay.record import Record
from explorer.replay.setup import Setup

# Long work is a generator that yields often, so that whoever runs it can stop at a deadline.
Work = Iterator[None]

_MOST_SKIPPED = 5000  # link events in a row, so that even a huge cover can be interrupted
_LINK_COUNTS = (Count.UNLINK, Count.RELINK, Count.LINK_STEP)


class Playhead:
    def __init__(self, setup: Setup, links: Links, history: History) -> None:
        self.run, self.history = setup.run_on(links), history
        self.record = Record(setup.depth_first)
        self.event: Event | None = None
        self._seeks_fewest = setup.rules.seeks_fewest
        self._events = self.run.explore()
        self._peeked: Event | None = None
        self._seconds = 0.0  # seconds since the last checkpoint

    @property
    def position(self) -> int:
        return self.record.counts[Count.LINK_STEP]

    def return_to(self, checkpoint: Checkpoint) -> Work:
        self._skip_link_events()
        for _ in self.run.return_to(checkpoint.bookmark):
            self._skip_link_events()
            yield
        self.record = checkpoint.record.copy()

    def run_to(self, when: When) -> Work:
        """Run until the moment, or the end."""
        counts, (count, number), end = self.record.counts, when, Count.END
        by_link = count in _LINK_COUNTS
        while counts[count] < number and not counts[end]:
            self._skip_link_events(number - counts[count] if by_link else _MOST_SKIPPED)
            self.event = self._record_event(self._next_event())
            yield

    def settle(self, grain: Grain) -> Work:
        """Run through the parts of the current step. Peeking at the next event moves no link."""
        step = self.event
        if grain == "link" or step is None or not step.has_parts:
            return
        finest = min(grain, step.grain, key=GRAINS.index)
        self._skip_link_events()
        while (event := self._next_event()).is_part and not event.belongs_to(finest):
            self._record_event(event)
            self._skip_link_events()
            yield
        self._peeked = event
        self.record.count_links(self.run.updates, self.run.relinks)

    def moment(self) -> Moment:
        run, record = self.run, self.record.copy()
        if isinstance(run, BestFirst):
            return Moment(self.event, run.links.copy(), record, tuple(run.waiting()), run.target)
        return Moment(self.event, run.links.copy(), record)

    def _skip_link_events(self, moves: int = _MOST_SKIPPED) -> None:
        """Let the search move so many more links before it yields an event for one."""
        run = self.run
        run.quiet_until = run.updates + run.relinks + min(moves, _MOST_SKIPPED)

    def _next_event(self) -> Event:
        if event := self._peeked:
            self._peeked = None
            return event
        bookmark, started = self.run.bookmark, clock.now()
        event = next(self._events)
        self._seconds += clock.now() - started + 4e-6  # recording an event takes about 4 µs
        if self.run.bookmark is not bookmark and self._seconds > self.history.spacing:
            self._checkpoint()
        return event

    def _checkpoint(self) -> None:
        """Keep the bookmark that the run has just left. The record holds every event before it."""
        bookmark, kept = self.run.bookmark, self.history.checkpoints
        assert bookmark
        record = self.record.copy()
        record.count_links(bookmark.totals.updates, bookmark.totals.relinks)
        if not kept or record.counts[Count.LINK_STEP] > kept[-1].record.counts[Count.LINK_STEP]:
            self.history.keep(Checkpoint(bookmark, record))
        self._seconds = 0

    def _record_event(self, event: Event) -> Event:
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
            if self._seeks_fewest and isinstance(event, Choose | Solution | Done):
                history.note_standing(record)
        return event
