"""Time travel: show any moment of a search.

There is one way to get anywhere: start the real generator from the checkpoint before the moment,
and run it forward. A step back is a short trip of this kind, so it cannot disagree with a step
forward.
"""

from math import inf
from time import perf_counter

from explorer.dlx.events import Grain
from explorer.replay.history import History
from explorer.replay.playhead import Job, Moment, Playhead
from explorer.replay.record import WHOLE_TREE, Record
from explorer.replay.setup import Setup

# How far the scout looks ahead of the user, for the scrubber and the layout of the tree.
SCOUT_NODES, SCOUT_STEPS, SCOUT_SECONDS = WHOLE_TREE, 1_500_000, 2.0


class Timeline:
    def __init__(self, setup: Setup, history: History | None = None, scouts: bool = True) -> None:
        self.setup = setup
        links = setup.engine.build_links(setup.puzzle.problem)
        record = Record(setup.engine.depth_first)
        self.history = history or History(record)
        self.start = self.moment = Moment(None, links, record)
        self.goal: tuple[str, float] | None = None  # where the current trip is going
        self._cursor: Playhead | None = None
        self._trip: Job | None = None
        self._scouts = scouts
        self._scouting: Job | None = self._scout() if scouts else None
        self._in_view = False  # the trip is long, so it is shown on the way

    @property
    def travelling(self) -> bool:
        return self._trip is not None

    @property
    def busy(self) -> bool:
        return self.travelling or self._scouting is not None

    def go(self, counter: str, number: float, grain: Grain = "link") -> None:
        """Set out for a moment; `work` gets there. Past the end, the trip ends at the end."""
        self.goal, self._in_view = (counter, number), False
        self._trip = self._travel(counter, number, grain)

    def go_back(self, grain: Grain) -> None:
        """To the last step of the grain that lies before this moment."""
        counter = f"{grain} step"
        self.go(counter, self.moment.count(counter) - 1, grain)
        if self.moment.event and not self.moment.event.belongs_to(grain):
            self._trip = self._travel_back(self.moment, grain)

    def race(self) -> None:
        """Run on from here as fast as the engine goes."""
        self.goal, self._in_view = ("end", 1), False
        self._trip = self._race(self.moment.position)

    def stop(self, grain: Grain) -> None:
        """Give up the trip, and stay on the step that is shown."""
        self.go(*self.moment.name, grain)

    def work(self, deadline: float = inf) -> None:
        if self._trip:
            if run(self._trip, deadline):
                self._trip = self.goal = None
                self._scout_if_near()
            elif self._in_view and self._cursor and self._cursor.event:
                self.moment = self._cursor.moment()
        if self._scouting and not self._trip and run(self._scouting, deadline):
            self._scouting = None

    def _travel(self, counter: str, number: float, grain: Grain) -> Job:
        if number <= self.start.count(counter):
            self.moment = self.start
            return
        yield from self._approach(counter, number)
        assert self._cursor
        self._in_view = number > self.history.known(counter) and not self.history.complete
        yield from self._cursor.run_to(counter, number)
        self._in_view = False
        yield from self._cursor.settle(grain)
        self.moment = self._cursor.moment()

    def _travel_back(self, start: Moment, grain: Grain) -> Job:
        """From between two steps. The one before may end after the start, and then will not do."""
        counter = f"{grain} step"
        yield from self._travel(counter, start.count(counter), grain)
        if self.moment.position >= start.position:
            self.moment = start
            yield from self._travel(counter, start.count(counter) - 1, grain)

    def _race(self, position: int) -> Job:
        yield from self._approach("link step", position + 1)
        assert self._cursor
        yield from self._cursor.run_to("link step", position + 1)
        self._in_view = True
        yield from self._cursor.run_to("end", 1)
        self.moment = self._cursor.moment()

    def _approach(self, counter: str, number: float) -> Job:
        """Have a cursor that is short of the goal, and as near to it as any checkpoint."""
        checkpoint, cursor = self.history.before(counter, number), self._cursor
        nearest = checkpoint.record.counts["link step"] if checkpoint else 0
        if not cursor or cursor.record.counts[counter] >= number or cursor.position < nearest:
            cursor = self._new_cursor()
            if checkpoint:
                yield from cursor.return_to(checkpoint)
            self._cursor = cursor

    def _new_cursor(self) -> Playhead:
        return Playhead(self.setup.engine(self.start.links.copy()), self.history)

    def _scout_if_near(self) -> None:
        if not self._scouts or self._scouting or self.history.complete:
            return
        near = self.moment.position > 0.9 * self.history.known("link step")
        ahead = self.history.known("node") - self.moment.count("node")
        if near and ahead < SCOUT_NODES / 10:
            self._scouting = self._scout()

    def _scout(self) -> Job:
        cursor, history = self._new_cursor(), self.history
        if history.checkpoints:
            yield from cursor.return_to(history.checkpoints[-1])
        last_step = history.known("link step") + SCOUT_STEPS
        deadline = perf_counter() + SCOUT_SECONDS
        for _ in cursor.run_to("node", history.known("node") + SCOUT_NODES):
            if cursor.position > last_step or perf_counter() > deadline:
                return
            yield


def run(job: Job, deadline: float) -> bool:
    """Work on a job until the deadline, and say whether it is finished."""
    return all(perf_counter() <= deadline for _ in job)
