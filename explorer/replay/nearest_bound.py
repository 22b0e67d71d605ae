"""Finding the bound that belongs to a moment, without moving the timeline that shows it."""

from explorer.dlx.events import Bound, Prune
from explorer.dlx.minimum import Bounded
from explorer.replay.counts import Count, When
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline


def has_bound(setup: Setup) -> bool:
    return issubclass(setup.engine, Bounded)


class NearestBound:
    """That of the current node if it is still to come, and otherwise the latest."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._detour = timeline, False
        self.found: Moment | None = None

    def work(self, deadline: float) -> None:
        """Whoever owns the timeline brings it to the end of its own trip."""
        if self._detour:
            self._timeline.work(deadline)
        if self._timeline.travelling:
            return
        moment = self._timeline.moment
        if self._detour or isinstance(moment.event, Bound | Prune):
            self.found = moment
            return
        to_come = moment.record.place.node.needed is None
        self._timeline = Timeline(self._timeline.source, self._timeline.history, scouts=False)
        self._timeline.go(When(Count.BOUND, moment.count(Count.BOUND) + to_come))
        self._detour = True
        self.work(deadline)
