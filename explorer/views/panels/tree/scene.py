"""What a picture of the tree may show."""

from typing import NamedTuple

from explorer.replay.counts import Count
from explorer.replay.history import Explored
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.replay.tree import Node


class Scene(NamedTuple):
    setup: Setup
    moment: Moment
    explored: Explored
    last: int  # the last node that may be shown
    solutions: int  # how many may be shown
    total: int | None  # the nodes of the finished search, if that is known and may be told
    asking: bool = False  # a slide's question is open, so the queue's next node is not told

    @classmethod
    def of(cls, setup: Setup, moment: Moment, explored: Explored, looks_ahead: bool) -> "Scene":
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
    def minimum(self) -> bool:
        return self.setup.cover == "minimum"

    @property
    def deepest(self) -> int:
        return max(self.explored.nodes.skyline.deepest(self.last), 1)
