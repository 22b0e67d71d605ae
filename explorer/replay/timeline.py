"""Time travel: show any moment of a search.

There is one way to get anywhere: start a run from the checkpoint before the moment, and let it go
forward. A step back is a short trip of this kind, so it cannot disagree with a step forward.
"""

from math import inf

from explorer import clock
from explorer.dlx.events import Grain
from explorer.replay.counts import END, STEPS, Count, When
from explorer.replay.history import History
from explorer.replay.moment import Moment
from explorer.replay.playhead import Playhead, Work
from explorer.replay.record import WHOLE_TREE, Record
from explorer.replay.setup import Setup

# The scout is a second run, this far ahead of the user. The scrubber and the tree's layout need it.
SCOUT_NODES, SCOUT_STEPS, SCOUT_SECONDS = WHOLE_TREE, 1_500_000, 2.0
_SLOW_COPY = 0.005  # seconds


class Timeline:
    def __init__(self, setup: Setup, history: History | None = None, scouts: bool = True) -> None:
        self.setup = setup
        record = Record(setup.depth_first)
        self.history = history or History(record)
        self.start = self.moment = Moment(None, setup.build_links(), record)
        self.goal: When | None = None  # where the current trip is going
        self._playhead: Playhead | None = None
        self._trip: Work | None = None
        self._scouts = scouts
        self._scouting: Work | None = self._scout() if scouts else None
        self._shows_progress = False  # the trip is long, so its moments are shown on the way
        self._next_showing = 0.0

    @property
    def travelling(self) -> bool:
        return self._trip is not None

    @property
    def busy(self) -> bool:
        return self.travelling or self._scouting is not None

    def go(self, when: When, grain: Grain = "link") -> None:
        """Start a trip to a moment, or to the end if it lies past that. `work` makes the trip."""
        self.goal, self._shows_progress = when, False
        self._trip = self._travel(when, grain)

    def go_back(self, grain: Grain) -> None:
        """Start a trip to the last step of this grain before the current moment."""
        steps = STEPS[grain]
        self.go(When(steps, self.moment.count(steps) - 1), grain)
        if self.moment.event and not self.moment.event.belongs_to(grain):
            self._trip = self._travel_back(self.moment, grain)

    def race(self) -> None:
        """Run on from here as fast as the search goes."""
        self.goal, self._shows_progress = END, False
        self._trip = self._race(When(Count.LINK_STEP, self.moment.position + 1))

    def stop(self, grain: Grain) -> None:
        """Give up the trip, and stay on the step that is shown."""
        self.go(self.moment.when, grain)

    def work(self, deadline: float = inf) -> None:
        if self._trip:
            if _finish(self._trip, deadline):
                self._trip = self.goal = None
                self._scout_if_near()
            elif self._shows_progress and self._playhead and self._playhead.event:
                self._show_progress(self._playhead)
        if self._scouting and not self._trip and _finish(self._scouting, deadline):
            self._scouting = None

    def _show_progress(self, playhead: Playhead) -> None:
        """Show where a long trip has got to, but less often if the links are slow to copy."""
        if (started := clock.now()) >= self._next_showing:
            self.moment = playhead.moment()
            if (took := clock.now() - started) > _SLOW_COPY:
                self._next_showing = started + 8 * took

    def _travel(self, when: When, grain: Grain) -> Work:
        if when.number <= self.start.count(when.counted):
            self.moment = self.start
            return
        yield from self._approach(when)
        assert self._playhead
        unexplored = when.number > self.history.known(when.counted)
        self._shows_progress = unexplored and not self.history.complete
        yield from self._playhead.run_to(when)
        self._shows_progress = False
        yield from self._playhead.settle(grain)
        self.moment = self._playhead.moment()

    def _travel_back(self, start: Moment, grain: Grain) -> Work:
        """Go back from between two steps, skipping the earlier one if it ends after `start`."""
        steps = STEPS[grain]
        yield from self._travel(When(steps, start.count(steps)), grain)
        if self.moment.position >= start.position:
            self.moment = start
            yield from self._travel(When(steps, start.count(steps) - 1), grain)

    def _race(self, first: When) -> Work:
        yield from self._approach(first)
        assert self._playhead
        yield from self._playhead.run_to(first)
        self._shows_progress = True
        yield from self._playhead.run_to(END)
        self.moment = self._playhead.moment()

    def _approach(self, when: When) -> Work:
        """Get a playhead that is before the goal, and at least as near to it as any checkpoint."""
        checkpoint, playhead = self.history.before(when), self._playhead
        nearest = checkpoint.record.counts[Count.LINK_STEP] if checkpoint else 0
        short = playhead and playhead.record.counts[when.counted] < when.number
        if not (playhead and short and playhead.position >= nearest):
            playhead = self._new_playhead()
            if checkpoint:
                yield from playhead.return_to(checkpoint)
            self._playhead = playhead

    def _new_playhead(self) -> Playhead:
        return Playhead(self.setup, self.start.links.copy(), self.history)

    def _scout_if_near(self) -> None:
        if not self._scouts or self._scouting or self.history.complete:
            return
        near = self.moment.position > 0.9 * self.history.known(Count.LINK_STEP)
        ahead = self.history.known(Count.NODE) - self.moment.count(Count.NODE)
        if near and ahead < SCOUT_NODES / 10:
            self._scouting = self._scout()

    def _scout(self) -> Work:
        playhead, history = self._new_playhead(), self.history
        if history.checkpoints:
            yield from playhead.return_to(history.checkpoints[-1])
        last_step = history.known(Count.LINK_STEP) + SCOUT_STEPS
        deadline = clock.now() + SCOUT_SECONDS
        for _ in playhead.run_to(When(Count.NODE, history.known(Count.NODE) + SCOUT_NODES)):
            if playhead.position > last_step or clock.now() > deadline:
                return
            yield


def _finish(work: Work, deadline: float) -> bool:
    """Work until the deadline, and say whether that finished it."""
    return all(clock.now() <= deadline for _ in work)
