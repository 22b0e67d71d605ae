"""A run of the search for planning a tour. It stops when a tour would have no more time."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from explorer.dlx.events import Event, LinkEvent, Solution
from explorer.dlx.reduce import Reduce
from explorer.replay.counts import END, Count, When
from explorer.replay.history import History
from explorer.replay.playhead import Playhead
from explorer.replay.record import Record
from explorer.replay.setup import Setup

MOST_NODES, MOST_STEPS = 100_000, 20_000_000
_USUAL_COLUMNS = 400  # With more, each node takes longer, so fewer of them are allowed.
_MOST_WATCHED = 5000
_REDUCING = 20  # A node that compares its rows and columns takes about this many times as long.


class Step(NamedTuple):
    """An event that is not a link event. The link events are the steps in between."""

    number: int
    event: Event
    nodes: int  # visited by then
    proven: bool = False  # It is a cover that meets the lower bound.


class Walk:
    def __init__(self, setup: Setup, most_nodes: int | None = None) -> None:
        links, history = setup.build_links().copy(), History(Record(setup.depth_first))
        self._playhead = Playhead(setup, links, history)
        self._rushing = self._playhead.run_to(END)
        self._links_to_watch, self._has_bound = 0, setup.engine.has_bound
        self.clear_links: list[int] = []  # watched steps whose node has two different neighbours
        self.most_nodes = most_nodes or node_limit(setup)
        self.last: Step | None = None
        self.finished = self.gave_up = False
        self.early: tuple[Step, Record] | None = None  # a tenth of the way to giving up

    @property
    def record(self) -> Record:
        return self._playhead.record

    @property
    def over(self) -> bool:
        return self.finished or self.gave_up

    def steps(self) -> Iterator[Step | None]:
        """Go on from the last step. None is a chance to pause in the middle of many links."""
        playhead, counts = self._playhead, self.record.counts
        while not self.over:
            next_step = When(Count.LINK_STEP, playhead.position + 1)
            next(playhead.run_to(next_step) if self._links_to_watch else self._rushing)
            event = playhead.event
            assert event
            if isinstance(event, LinkEvent):
                self._watch(event)
                yield None
                continue
            proven = (
                self._has_bound
                and isinstance(event, Solution)
                and self.record.at_least() == event.depth
            )
            self.last = Step(counts[Count.LINK_STEP], event, counts[Count.NODE], proven)
            self.finished = event.is_last
            share = max(self.last.nodes / self.most_nodes, self.last.number / MOST_STEPS)
            self.gave_up = share > 1 and not self.finished
            if share > 0.1 and not self.early:
                self.early = self.last, self.record.copy()
            yield self.last

    def watch_links(self) -> None:
        """Look at the next links one by one, for those that would make a clear picture."""
        self._links_to_watch, self.clear_links = _MOST_WATCHED, []

    def _watch(self, event: LinkEvent) -> None:
        if self._links_to_watch:
            self._links_to_watch -= 1
            before, after = self._playhead.run.links.along(event.axis)
            if before[event.node] != after[event.node]:
                self.clear_links.append(self._playhead.position)

    def until(self, wanted: Callable[[Event], bool]) -> Generator[None, None, list[Step]]:
        """Return the steps up to and with the next such event, or all that there are."""
        passed = []
        for step in self.steps():
            if step:
                passed.append(step)
                if wanted(step.event):
                    break
            yield
        return passed

    def count_nodes(self) -> Generator[None, None, int | None]:
        """Return how many nodes the whole search has, or None if they are too many."""
        for _ in self.steps():
            yield
        return self.record.counts[Count.NODE] if self.finished else None


def node_limit(setup: Setup) -> int:
    columns = max(setup.puzzle.problem.columns, _USUAL_COLUMNS)
    cost = _REDUCING if issubclass(setup.engine, Reduce) else 1
    return max(MOST_NODES * _USUAL_COLUMNS // columns // cost, 50)
