"""Playing a tour on a timeline.

The guide is in charge for just as long as the timeline is where the guide has sent it. So any step
that the user takes hands control to them, and playing again goes on from wherever that is.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from explorer import clock
from explorer.jobs import WAITING, Job, Runner, Steps
from explorer.replay.counts import Count, When
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.replay.tour.chapters import Beat, Chapter, a_few
from explorer.replay.tour.plan import plan, tour

_PICTURES_A_SECOND = 20  # in a hurry, at the most
_HURRYING = 1000  # steps a second, for whatever asks how fast a hurry goes


class TourState(NamedTuple):
    """Where a tour is, for the views."""

    chapters: tuple[Chapter, ...]  # that are planned so far
    number: int  # of the one on show, from 0
    beat: Beat
    seconds: float  # from that chapter's start
    waiting: bool  # for the next chapter to be planned

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self.number]


class _Picture(NamedTuple):
    """A moment that the tour shows. A beat has one, and a hurry many."""

    when: When
    seconds: float
    chapter: int
    beat: Beat
    start: float  # in seconds from the chapter's start
    may_drop: bool = False  # if the search falls behind


class Guide:
    def __init__(self, timeline: Timeline, runner: Runner) -> None:
        self.timeline, self._runner = timeline, runner
        self.chapters: tuple[Chapter, ...] = ()
        self.waiting = False  # for a chapter that is not planned yet
        self._pictures: list[_Picture] = []
        self._current: int | None = None
        self._shown_for = 0.0
        # A job plans ahead at full speed. The start is also planned here, so that it plays at once.
        self._job: Job[Any] | None = None
        self._from_job: list[Chapter] = []
        self._planning, self._from_here = plan(timeline.setup), list[Chapter]()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def complete(self) -> bool:
        return bool(self.chapters) and self.chapters[-1].is_last

    @property
    def in_charge(self) -> bool:
        if self._current is None:
            return False
        when, timeline = self._pictures[self._current].when, self.timeline
        return timeline.goal == when if timeline.travelling else _stands_at(timeline.moment, when)

    @property
    def is_over(self) -> bool:
        """The tour has nothing more to show from here."""
        shown = (
            self._current + 1 if self._current is not None and self.in_charge else self._reached()
        )
        return self.complete and shown == len(self._pictures)

    @property
    def seconds_left(self) -> float:
        """How much longer the current picture stays."""
        return self._pictures[self._current or 0].seconds - self._shown_for

    def state(self) -> TourState | None:
        """Return the place in the tour of the moment on show, so that the words fit the picture."""
        if self._current is None or not self.in_charge:
            return None
        picture, shown_for = self._pictures[self._current], self._shown_for
        if not _stands_at(self.timeline.moment, picture.when):
            picture, shown_for = self._pictures[max(self._reached() - 1, 0)], 0
        seconds = picture.start + min(shown_for, picture.seconds)
        return TourState(self.chapters, picture.chapter, picture.beat, seconds, self.waiting)

    @property
    def speed(self) -> float:
        """How many steps a second the tour is showing."""
        state = self.state()
        return 1 if not state else _HURRYING if state.chapter.nodes else 1 / state.beat.seconds

    @property
    def is_planning(self) -> bool:
        """The next chapter is needed now, and is quick to plan or has no job to plan it."""
        opened = any(chapter.kind == "backtrack" for chapter in self.chapters)
        return self.waiting and not (opened and self._job and self._job.running)

    def work(self, deadline: float) -> bool:
        """Take in the chapters that are ready, and say whether there were any."""
        known = len(self.chapters)
        while self.is_planning and max(len(self._from_job), len(self._from_here)) == known:
            if chapter := next(self._planning, None):
                self._from_here.append(chapter)
            if clock.now() > deadline:
                break
        for chapter in max(self._from_job, self._from_here, key=len)[known:]:
            self._pictures += _pictures(chapter, len(self.chapters))
            self.chapters, self.waiting = (*self.chapters, chapter), False
        return len(self.chapters) > known

    def drive(self, seconds: float) -> bool:
        """Let time pass, and say whether the tour has more to show."""
        self._plan_ahead()
        if self._current is None or not self.in_charge:
            return self.timeline.travelling or self._show(self._reached())
        pictures, index = self._pictures, self._current
        if not self.timeline.travelling or self.chapters[pictures[index].chapter].nodes:
            self._shown_for += seconds
        if self.timeline.travelling or self._shown_for < pictures[index].seconds:
            return True
        late, index = self._shown_for - pictures[index].seconds, index + 1
        self._shown_for -= late  # Time spent waiting for the plan is not made up.
        while index < len(pictures) and pictures[index].may_drop and late > pictures[index].seconds:
            late, index = late - pictures[index].seconds, index + 1
        return self._show(index, min(late, 1 / _PICTURES_A_SECOND))

    def go_to_chapter(self, number: int) -> None:
        if 0 <= number < len(self.chapters):
            self._show(bisect_left(self._pictures, number, key=lambda picture: picture.chapter))

    def stop(self) -> None:
        """Stay in charge, on the last picture that was reached."""
        self.waiting = False
        if self.in_charge and self.timeline.travelling:
            self._show(max(self._reached() - 1, 0))

    def plan_all(self) -> Steps:
        """Finish the plan, as a task."""
        self._plan_ahead()
        while not self.complete:
            self.waiting = True
            self.work(clock.now() + 0.01)
            yield WAITING if self.waiting and not self.is_planning else None
        self.waiting = False

    def _plan_ahead(self) -> None:
        if not (self._job or self.complete):
            planning = partial(_plan, self.timeline.setup)
            self._job = self._runner.in_process(planning, self._from_job.append)

    def _show(self, index: int, late: float = 0) -> bool:
        """Go to a picture, and say whether it exists or may still be planned."""
        if index == len(self._pictures):
            self.waiting = not self.complete
            return self.waiting
        self._current, self._shown_for = index, late
        if self.timeline.travelling or not _stands_at(
            self.timeline.moment, self._pictures[index].when
        ):
            self.timeline.go(self._pictures[index].when)
        return True

    def _reached(self) -> int:
        """Count the pictures up to and with the moment on show."""
        moment = self.timeline.moment
        return bisect_left(
            self._pictures, True, key=lambda p: moment.count(p.when.counted) < p.when.number
        )


def _plan(setup: Setup, report: Callable[[Chapter], None]) -> None:
    for chapter in tour(setup):
        report(chapter)


def _pictures(chapter: Chapter, number: int) -> Iterator[_Picture]:
    start = 0.0
    for beat in chapter.beats:
        nodes = a_few(chapter.nodes, round(beat.seconds * _PICTURES_A_SECOND))
        moments = [When(Count.NODE, node) for node in nodes] or [When(Count.LINK_STEP, beat.step)]
        for when in moments:
            seconds = beat.seconds / len(moments)
            yield _Picture(when, seconds, number, beat, start, may_drop=when != moments[-1])
            start += seconds


def _stands_at(moment: Moment, when: When) -> bool:
    """Say whether this is the very step. A node is made by the try that it starts with."""
    on_its_step = when.counted is Count.LINK_STEP or moment.when.counted is Count.TRY
    return on_its_step and moment.count(when.counted) == when.number
