"""What is remembered of the part of a search that has been explored.

Link events are far too many to keep. A history keeps checkpoints, from which the search makes them
again, a log of the tree's nodes, and a sample of the cuts and solutions for the scrubber.
"""

from bisect import bisect_left
from typing import Final, Generic, NamedTuple, TypeVar

from explorer.dlx.events import Event, Solution
from explorer.dlx.search import Bookmark
from explorer.replay.counts import Count, When
from explorer.replay.node_log import NodeLog
from explorer.replay.record import Record

T = TypeVar("T")

MOST_CHECKPOINTS = 12_000
MOST_SOLUTION_ROWS = 500_000  # over all the solutions kept for browsing


class Checkpoint(NamedTuple):
    """A place from which a search can be started again."""

    bookmark: Bookmark
    record: Record


class Landmark(NamedTuple):
    """Where a cut or a solution lies on the scrubber, as its step number at each grain."""

    link: int
    cover: int
    node: int
    nodes: int  # visited by then


class Standing(NamedTuple):
    """The best cover's size and the lower bound, after so many nodes."""

    nodes: int
    best: int | None
    at_least: int


class Sample(Generic[T]):
    """An even sample of a stream: all items at first, then every second, fourth, and so on."""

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


class Explored:
    """What a history knows. The views get it as this class, which has no way to add to it."""

    def __init__(self, start: Record) -> None:
        self.frontier = start  # the furthest that any playhead has been
        self.cuts: Final = Sample[Landmark](400)
        self.finds: Final = Sample[Landmark](200)
        self.nodes: Final = NodeLog(start.place)
        self.standings: Final[list[Standing]] = []
        self.solutions: Final[list[tuple[int, ...]]] = []

    @property
    def complete(self) -> bool:
        return self.frontier.counts[Count.END] > 0

    def known(self, count: Count) -> int:
        return self.frontier.counts[count]


class History(Explored):
    def __init__(self, start: Record) -> None:
        super().__init__(start)
        self.checkpoints: list[Checkpoint] = []
        self.spacing = 0.008  # seconds of searching between two checkpoints
        self._solution_rows = 0

    def before(self, when: When) -> Checkpoint | None:
        """Return the last checkpoint before the moment."""
        count, number = when
        index = bisect_left(self.checkpoints, number, key=lambda c: c.record.counts[count])
        return self.checkpoints[index - 1] if index else None

    def keep(self, checkpoint: Checkpoint) -> None:
        self.checkpoints.append(checkpoint)
        if len(self.checkpoints) > MOST_CHECKPOINTS:
            self.checkpoints, self.spacing = self.checkpoints[::2], self.spacing * 2

    def note(self, event: Event, record: Record) -> None:
        """Record an event that no playhead has reached before."""
        if not event.changes_tree:
            return
        self.nodes.note(event, record.place)
        if event.is_cut:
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
    counted = Count.LINK_STEP, Count.COVER_STEP, Count.NODE_STEP, Count.NODE
    return Landmark._make(record.counts[count] for count in counted)
