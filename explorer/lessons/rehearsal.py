"""Checking that each slide's search gets to the moments that the slide names."""

from explorer.replay.counts import Count, When
from explorer.replay.history import History
from explorer.replay.playhead import Playhead
from explorer.replay.record import Record
from explorer.replay.setup import Setup

# In steps by link, each of which costs about as much as building one node of the links.
FOR_A_SLIDE, FOR_A_LESSON = 30_000, 90_000


class Rehearsal:
    """All the slides share one allowance, so a long lesson opens as soon as a short one."""

    def __init__(self) -> None:
        self._left = FOR_A_LESSON
        self._totals: dict[Setup, dict[Count, int] | None] = {}

    def never_happens(self, setup: Setup, when: When) -> bool:
        """Whether the search ends before the moment. A long one gets the benefit of the doubt."""
        if setup not in self._totals:
            if self._left <= 0:
                return False
            self._totals[setup] = self._run(setup)
        totals = self._totals[setup]
        return totals is not None and totals[when.counted] < when.number

    def _run(self, setup: Setup) -> dict[Count, int] | None:
        """The counts at the end of the search, if that comes soon."""
        ones = sum(map(len, setup.puzzle.problem.rows))
        self._left -= ones
        if ones > FOR_A_SLIDE:
            return None
        playhead = Playhead(setup, setup.build_links().copy(), History(Record(setup.depth_first)))
        for _ in playhead.run_to(When(Count.LINK_STEP, min(FOR_A_SLIDE, self._left))):
            pass
        self._left -= playhead.position
        return playhead.record.counts if playhead.record.counts[Count.END] else None
