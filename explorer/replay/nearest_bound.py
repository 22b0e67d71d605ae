"""Finding the bound that belongs to a moment, without moving the timeline that shows it."""

from explorer.dlx.events import Bound, Prune
from explorer.replay.counts import Count, When
from explorer.replay.moment import Moment
from explorer.replay.timeline import Timeline


class NearestBound:
    """Finds the bound of the current node if that is still to come, and otherwise the latest."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._has_own_timeline = timeline, False
        self.found: Moment | None = None

    def work(self, deadline: float) -> None:
        """Work until the deadline. The given timeline is moved by its owner, so just wait."""
        if self._has_own_timeline:
            self._timeline.work(deadline)
        if self._timeline.travelling:
            return
        moment = self._timeline.moment
        if self._has_own_timeline or isinstance(moment.event, Bound | Prune):
            self.found = moment
            return
        to_come = moment.record.place.node.needed is None
        self._timeline = Timeline(self._timeline.setup, self._timeline.history, scouts=False)
        self._timeline.go(When(Count.BOUND, moment.count(Count.BOUND) + to_come))
        self._has_own_timeline = True
        self.work(deadline)
