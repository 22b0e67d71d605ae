"""The part of a search tree that a picture may show, and where the search is in it."""

from typing import NamedTuple

from explorer.replay.counts import Count
from explorer.replay.history import Explored
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.replay.tree import Node


class KnownTree(NamedTuple):
    setup: Setup
    moment: Moment
    explored: Explored
    last: int  # the number of the last node that may be shown
    solutions: int  # how many solutions may be shown
    total: int | None  # the size of the finished tree, if that is known and may be shown
    asking: bool = False  # While a slide's question is open, the queue's order is hidden.

    @classmethod
    def of(cls, setup: Setup, moment: Moment, explored: Explored, looks_ahead: bool) -> "KnownTree":
        counts = (explored.frontier if looks_ahead else moment.record).counts
        last = counts[Count.NODE]
        total = last if counts[Count.END] else None
        return cls(setup, moment, explored, last, counts[Count.SOLUTION], total)

    @property
    def here(self) -> Node:
        return self.moment.record.place.node

    @property
    def visited(self) -> int:
        return self.moment.count(Count.NODE)

    @property
    def seeks_fewest(self) -> bool:
        return self.setup.rules.seeks_fewest

    @property
    def deepest(self) -> int:
        return max(self.explored.nodes.depths.deepest(self.last), 1)
