"""Checking that each slide's search gets to the moments that the slide names."""

from itertools import chain

from explorer.dlx.events import Grain
from explorer.replay.counts import END, Count, When
from explorer.replay.history import History
from explorer.replay.playhead import Playhead
from explorer.replay.record import Record
from explorer.replay.setup import Setup

# These limits count link steps. Building one node of the links costs about as much as one step.
FOR_A_SLIDE, FOR_A_LESSON = 30_000, 90_000


class Rehearsal:
    """Trial runs of a lesson's searches. They share one limit, so any lesson opens quickly."""

    def __init__(self) -> None:
        self._left = FOR_A_LESSON
        self._totals: dict[Setup, dict[Count, int] | None] = {}

    def never_happens(self, setup: Setup, when: When) -> bool:
        """Say whether the search ends before the moment. For a long search the answer is False."""
        if setup not in self._totals:
            self._totals[setup] = self._counts_at(setup, END, "link")
        totals = self._totals[setup]
        return totals is not None and totals[when.counted] < when.number

    def comes_before(self, setup: Setup, one: When, other: When, grain: Grain) -> bool:
        """Say whether `one` surely comes before `other`, by running the search as far as `one`."""
        if one.counted is other.counted:
            return one.number < other.number
        counts = self._counts_at(setup, one, grain)
        return counts is not None and not counts[Count.END] and counts[other.counted] < other.number

    def _counts_at(self, setup: Setup, when: When, grain: Grain) -> dict[Count, int] | None:
        """Run a search to a moment or to its end. Return its counts, or None if that is too far."""
        if self._left <= 0:
            return None
        ones = setup.puzzle.problem.ones
        self._left -= ones
        if ones > FOR_A_SLIDE:
            return None
        playhead = Playhead(setup, setup.build_links().copy(), History(Record(setup.depth_first)))
        most = min(FOR_A_SLIDE, self._left)
        for _ in chain(playhead.run_to(when), playhead.settle(grain)):
            if playhead.position > most:
                break
        self._left -= playhead.position
        return playhead.record.counts if playhead.position <= most else None
