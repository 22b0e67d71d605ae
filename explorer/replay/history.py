"""What is remembered of the part of a search that has been explored.

Link events are far too many to keep. History keeps checkpoints, from which the real generator
makes them again, a log of the tree's nodes, and a bounded sample of landmarks.
"""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from explorer.dlx.events import DeadEnd, Event, Prune, Solution
from explorer.dlx.search import Bookmark
from explorer.replay.counts import Count, When
from explorer.replay.node_log import NodeLog
from explorer.replay.record import Record

T = TypeVar("T")

MOST_CHECKPOINTS = 12_000
MOST_SOLUTION_ROWS = 500_000  # over all the solutions kept for browsing

# A bound is left out: it is logged with whatever comes of it.
_ABOUT_NODES = {"try", "untry", "choose", "prune", "dead_end", "solution"}


class Checkpoint(NamedTuple):
    bookmark: Bookmark
    record: Record


class Landmark(NamedTuple):
    """Where an event lies on the scrubber, at each grain that has one."""

    link: int
    cover: int
    node: int
    nodes: int  # visited by then


class Standing(NamedTuple):
    nodes: int
    best: int | None
    at_least: int


class Sample(Generic[T]):
    """Every item while they are few; then every second one, every fourth, and so on."""

    def __init__(self, most: int) -> None:
        self.items: list[T] = []
        self.stride = 1
        self._most, self._seen = most, 0

    def due(self) -> bool:
        """Count one more item, and say whether it is to be added."""
        self._seen += 1
        return (self._seen - 1) % self.stride == 0

    def add(self, item: T) -> None:
        self.items.append(item)
        if len(self.items) > self._most:
            self.items, self.stride = self.items[::2], self.stride * 2


class Explored(Hashable, Protocol):
    """A history as the views see it: all that can be read of it, and nothing that changes it."""

    @property
    def frontier(self) -> Record: ...
    @property
    def complete(self) -> bool: ...
    @property
    def cuts(self) -> Sample[Landmark]: ...
    @property
    def finds(self) -> Sample[Landmark]: ...
    @property
    def nodes(self) -> NodeLog: ...
    @property
    def standings(self) -> Sequence[Standing]: ...
    @property
    def solutions(self) -> Sequence[tuple[int, ...]]: ...
    def known(self, count: Count) -> int: ...


class History:
    def __init__(self, start: Record) -> None:
        self.frontier = start  # the furthest that any playhead has been
        self.checkpoints: list[Checkpoint] = []
        self.spacing = 0.008  # seconds of searching between two checkpoints
        self.cuts = Sample[Landmark](400)
        self.finds = Sample[Landmark](200)
        self.nodes = NodeLog(start.place)
        self.standings: list[Standing] = []
        self.solutions: list[tuple[int, ...]] = []
        self._solution_rows = 0

    @property
    def complete(self) -> bool:
        return self.frontier.counts[Count.END] > 0

    def known(self, count: Count) -> int:
        return self.frontier.counts[count]

    def before(self, when: When) -> Checkpoint | None:
        """The last checkpoint that lies before the moment."""
        count, number = when
        index = bisect_left(self.checkpoints, number, key=lambda c: c.record.counts[count])
        return self.checkpoints[index - 1] if index else None

    def keep(self, checkpoint: Checkpoint) -> None:
        self.checkpoints.append(checkpoint)
        if len(self.checkpoints) > MOST_CHECKPOINTS:
            self.checkpoints, self.spacing = self.checkpoints[::2], self.spacing * 2

    def note(self, event: Event, record: Record) -> None:
        """Take in an event that no playhead has seen before."""
        if event.kind not in _ABOUT_NODES:
            return
        self.nodes.note(event, record.place)
        if isinstance(event, Prune | DeadEnd):
            if self.cuts.due():
                self.cuts.add(_landmark(record))
        elif isinstance(event, Solution):
            if self.finds.due():
                self.finds.add(_landmark(record))
            self._solution_rows += len(event.rows) + 10
            if self._solution_rows <= MOST_SOLUTION_ROWS:
                self.solutions.append(event.rows)

    def note_standing(self, record: Record) -> None:
        best = None if record.best is None else len(record.best)
        standing = Standing(record.counts[Count.NODE], best, record.at_least())
        last = self.standings[-1] if self.standings else None
        if last is None or (last.best, last.at_least) != (best, standing.at_least):
            self.standings.append(standing)


def _landmark(record: Record) -> Landmark:
    counts = record.counts
    return Landmark(
        counts[Count.LINK_STEP],
        counts[Count.COVER_STEP],
        counts[Count.NODE_STEP],
        counts[Count.NODE],
    )
