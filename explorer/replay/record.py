"""What has happened so far in a search, worked out from its events alone."""

from copy import copy
from dataclasses import replace
from functools import cache

from explorer.dlx.events import (
    GRAINS,
    Bound,
    Choose,
    Cover,
    DeadEnd,
    Done,
    Event,
    Grain,
    Prune,
    Solution,
    Try,
    Uncover,
    Untry,
)
from explorer.dlx.search import Move
from explorer.replay.counts import STEPS, Count
from explorer.replay.tree import Node, Outcome, Place

# Up to this many nodes the whole tree is kept. After that, a finished subtree keeps its totals.
WHOLE_TREE = 3000

_ALSO = {
    **dict.fromkeys(("prune", "dead_end"), Count.CUT),
    **dict.fromkeys(("done", "fault", "log_end"), Count.END),
}


@cache
def _counts_of(kind: str, grain: Grain) -> list[Count]:
    """What an event adds one to."""
    counts = [Count(kind), *(STEPS[finer] for finer in GRAINS[1 : GRAINS.index(grain) + 1])]
    return [*counts, _ALSO[kind]] if kind in _ALSO else counts


class Record:
    __slots__ = (
        "_trying_new",
        "best",
        "cause",
        "counts",
        "depth_first",
        "expanded",
        "move",
        "place",
    )

    def __init__(self, depth_first: bool) -> None:
        self.depth_first = depth_first
        self.counts = dict.fromkeys(Count, 0) | {Count.NODE: 1}
        self.place = Place(None, Node(1, 0, 0))
        self.cause: Event | None = None  # the last event that was not about a single link
        self.move: Move | None = None  # the last one begun
        self.best: tuple[int, ...] | None = None  # the last solution
        self.expanded = 0  # the highest floor of a node branched on
        self._trying_new = False

    def copy(self) -> "Record":
        twin = copy(self)
        twin.counts = self.counts.copy()
        return twin

    def count_links(self, unlinks: int, relinks: int) -> None:
        """Links are counted by the engine, which often moves them without a word."""
        counts = self.counts
        counts[Count.UNLINK], counts[Count.RELINK] = unlinks, relinks
        counts[Count.LINK_STEP] = unlinks + relinks + counts[Count.COVER_STEP]

    def note(self, event: Event) -> None:
        """Take in any event coarser than a link."""
        self.cause = event
        for count in _counts_of(event.kind, event.grain):
            self.counts[count] += 1
        match event:
            case Cover() | Uncover():
                pass
            case Try():
                self._go_down(event)
            case Untry():
                self._go_up(event)
            case Bound():
                node = Node(self.place.node.number, self.place.node.row, event.depth, event.needed)
                self._update(node, event.depth + event.needed)
            case Choose():
                node = self.place.node._replace(column=event.column, choices=event.size)
                self._update(node, event.depth + 1)
                self.expanded = max(self.expanded, self.place.floor)
            case Prune():
                self._settle("prune", event.depth)
            case DeadEnd():
                self._settle("dead_end", event.depth)
            case Solution():
                self.best = event.rows
                self._settle("solution", event.depth)

    def _go_down(self, event: Try) -> None:
        place, self._trying_new = self.place, not event.again
        if event.forced:
            node = place.node._replace(used=event.depth)
            self.place = Place(place.above, node, (*place.forced, event.row), place.floor)
        elif event.again:
            child = next(child for child in place.node.children if child.row == event.row)
            above = place.with_node(place.node.release(child))
            floor = max(place.floor, child.used + (child.needed or 0))
            self.place = Place(above, child._replace(outcome=None), (), floor)
        else:
            self.counts[Count.NODE] += 1
            node = Node(self.counts[Count.NODE], event.row, event.depth)
            self.place = Place(place, node, (), place.floor)

    def _go_up(self, event: Untry) -> None:
        above, node, self._trying_new = self.place.above, self.place.node, False
        if event.forced:
            self.place = replace(self.place, forced=self.place.forced[:-1])
        elif above:
            if event.fate:
                node = node._replace(outcome=event.fate)
            elif self.depth_first and self.counts[Count.NODE] > WHOLE_TREE:
                node = node.folded()
            self.place = above.with_node(above.node.adopt(node))

    def _update(self, node: Node, floor: int) -> None:
        place = self.place
        self.place = Place(place.above, node, place.forced, max(place.floor, floor))

    def _settle(self, outcome: Outcome, used: int) -> None:
        node, ordinal = self.place.node, self.counts[Count(outcome)]
        solutions = int(outcome == "solution")
        number, row, _, needed, column = node[:5]
        node = Node(number, row, used, needed, column, 0, outcome, ordinal, 1, solutions)
        self.place = self.place.with_node(node)

    @property
    def walking(self) -> bool:
        """Best-first is on its way between two nodes, and not trying a new one."""
        return not self.depth_first and not self._trying_new

    def at_least(self) -> int:
        """What the search itself has proved so far: no cover has fewer rows."""
        if isinstance(self.cause, Done) and self.best is not None:
            return len(self.best)
        if not self.depth_first:
            floor = max(self.expanded, self.place.path()[0].floor)
        else:
            # Any better cover lies below the highest node that still has a row to try.
            places = self.place.path()
            unfinished = (p for p in places if len(p.node.children) + 1 < p.node.choices)
            floor = next(unfinished, places[-1]).floor
        return floor if self.best is None else min(floor, len(self.best))
