"""Watching the search."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar

from explorer.dlx.events import (
    GRAINS,
    Bound,
    Choose,
    Cover,
    DeadEnd,
    Drop,
    Event,
    Grain,
    Prune,
    Relink,
    Restore,
    Solution,
    Try,
    Uncover,
    Unlink,
    Untry,
)
from explorer.lessons.panels import Panel
from explorer.lessons.slides import AfterSteps, Cue, Slide
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.counts import END, STEPS, Count, When
from explorer.replay.moment import Moment
from explorer.replay.narration import describe
from explorer.session import commands
from explorer.session.activities.activity import Activity
from explorer.session.activities.advice import MOST_TIES, about_ties, advice, ties
from explorer.session.activities.logged import log_caption, on_the_way, with_verdict
from explorer.session.activities.state import ActivityState, Caption, Track
from explorer.words import Words, phrase

_COLOURS = {
    **dict.fromkeys(("try", "untry"), "path"),
    **dict.fromkeys(("bound", "prune", "drop", "restore"), "prune"),
    **dict.fromkeys(("solution", "done"), "solution"),
    **dict.fromkeys(("dead_end", "fault"), "error"),
}


_LANDMARKS = [
    commands.ToLandmark(counted, direction)
    for counted in (Count.CUT, Count.SOLUTION)
    for direction in commands.DIRECTIONS
]


class Watch(Activity):
    mode = "watch"
    grains = GRAINS
    shows_search = cued_by_search = True
    invitation: ClassVar[Words | None] = phrase("window.press_space")

    @property
    def moment(self) -> Moment:
        return self.document.timeline.moment

    @property
    def _steps(self) -> Count:
        return STEPS[self.document.grain]

    @property
    def _track_grain(self) -> Grain:
        """Solutions are too few to measure a search by."""
        return "node" if self.document.grain == "solution" else self.document.grain

    @property
    def position(self) -> int:
        return self.moment.count(self._steps)

    @property
    def length(self) -> int:
        return max(self.document.timeline.history.known(self._steps), self.position)

    @property
    def length_is_final(self) -> bool:
        return self.document.timeline.history.complete

    @property
    def at_end(self) -> bool:
        return self.moment.count(Count.END) > 0

    @property
    def busy(self) -> bool:
        return self.document.timeline.travelling

    def go(self, step: int) -> None:
        self.jump(When(self._steps, step))

    def jump(self, when: When) -> None:
        self.document.timeline.go(when, self.document.grain)

    def step(self, count: int) -> None:
        timeline = self.document.timeline
        if timeline.goal and self._nearly_at(timeline.goal):  # keys can come faster than frames
            self.go(min(max(timeline.goal.number, 0), self.length) + count)
        elif count == -1:
            timeline.go_back(self.document.grain)
        elif not (count > 0 and self.at_end):
            self.go(self.position + count)

    def _nearly_at(self, goal: When) -> bool:
        return goal.counted is self._steps and abs(goal.number - self.position) < 9

    def scrub(self, share: float) -> None:
        steps = STEPS[self._track_grain]
        self.jump(When(steps, round(share * self.document.timeline.history.known(steps))))

    def set_grain(self, grain: Grain) -> None:
        super().set_grain(grain)
        self.jump(self.moment.when)

    def landmark(self, wanted: commands.ToLandmark) -> When | None:
        """The next or the previous cut or solution, if there may be one."""
        history, event, counted = self.document.timeline.history, self.moment.event, wanted.counted
        number = self.moment.count(counted)
        if counted is Count.CUT and self.document.setup.log:
            return None
        if wanted.direction > 0:
            over = history.complete and number >= history.known(counted)
            return None if over else When(counted, number + 1)
        if isinstance(event, Prune | DeadEnd if counted is Count.CUT else Solution):
            number -= 1
        return When(counted, number) if number else None

    def go_to_end(self) -> None:
        self.jump(END)

    def race(self) -> None:
        self.document.timeline.race()

    def stop(self) -> None:
        if self.busy:
            self.document.timeline.stop(self.document.grain)

    def caption(self) -> Caption:
        moment, event = self.moment, self.moment.event
        kind = event.kind if event else "start"
        sentence = describe(self.document.shown, event, moment.links, moment.record)
        badge, colour = phrase(f"window.kind.{kind}"), _COLOURS.get(kind, "focus")
        if log := self.document.setup.log:
            caption = log_caption(self.puzzle, log, moment, Caption(badge, colour, sentence))
            racing = self.document.timeline.goal == END
            return on_the_way(self.puzzle, log, caption) if racing else caption
        aside: Words | None = None
        if isinstance(event, Prune):
            aside = self.puzzle.say("proof" if event.needed else "proof_plain", count=event.needed)
        elif isinstance(event, Choose):
            aside = about_ties(self.document.shown, moment)
        remark, choices = advice(self.document, moment)
        return Caption(badge, colour, sentence, aside or remark, choices)

    def marks(self) -> Marks:
        moment, event = self.moment, self.moment.event
        links, cause = moment.links, moment.record.cause
        minimum, best = self.document.setup.cover == "minimum", moment.record.best
        if best is not None and moment.count(Count.DONE):
            return solved_marks(self.puzzle, best)
        hit = links.problem.covered_by(moment.path)
        out = {c for c in range(1, links.problem.columns + 1) if links.unlinked[c]}
        marks = Marks(
            path=moment.path,
            solved=bool(event and event.kind == "solution"),
            covered=frozenset(out & hit),
            set_aside=frozenset(out - hit) if minimum else frozenset(),
            live_rows=None if minimum else _live_rows(moment),
        )
        if log := self.document.setup.log:
            marks = with_verdict(marks, log, moment)
        if isinstance(event, Unlink | Relink):
            row, about = links.row[event.node], _about(marks, cause, moment)
            named = about.named | {links.column[event.node]}
            return about._replace(rival_row=about.rival_row or row or None, named=named)
        return _about(marks, event, moment)

    def track(self) -> Track:
        steps = STEPS[self._track_grain]
        position = self.moment.count(steps)
        length = max(self.document.timeline.history.known(steps), position)
        return Track(position, length, self._track_grain, marked=length)

    def panels(
        self, chosen: tuple[Panel, ...], *, in_lesson: bool, presenting: bool
    ) -> tuple[Panel, ...]:
        if self.moment.count(Count.FAULT) and Panel.LINKS in chosen:  # two sets of links need room
            with_code = Panel.CODE in chosen and not in_lesson
            return (Panel.LINKS, Panel.CODE) if with_code else (Panel.LINKS,)
        return chosen

    def state(self) -> ActivityState:
        return super().state()._replace(landmarks=frozenset(filter(self.landmark, _LANDMARKS)))

    def show(self, slide: Slide) -> None:
        self.jump(self._when(slide.at))

    def reached(self, cue: Cue) -> bool:
        counted, number = self._when(cue)
        return self.at_end or self.moment.count(counted) >= number

    def passed(self, cue: Cue) -> bool:
        (counted, number), moment = self._when(cue), self.moment
        if moment.event is None or cue == END:
            return False
        made_by = Count.TRY if counted is Count.NODE else counted
        on_it = isinstance(cue, AfterSteps) or moment.when.counted is made_by
        return moment.count(counted) > number if on_it else moment.count(counted) >= number

    def as_slide(self) -> Slide:
        when = self.document.snapshot().when
        at: Cue = when
        if self.at_end and not self.busy:
            at = END
        elif when.counted is self._steps or when.number <= 0:
            at = AfterSteps(max(when.number, 0))
        elif when.counted in (Count.CUT, *STEPS.values()):  # a lesson has no word for these
            at = self.moment.when if self.moment.event else AfterSteps(0)
        return replace(super().as_slide(), at=at)

    def _when(self, cue: Cue) -> When:
        return cue if isinstance(cue, When) else When(self._steps, cue.number)


def _about(marks: Marks, event: Event | None, moment: Moment) -> Marks:
    """With what the event is about pointed out."""
    match event:
        case Bound(witnesses=witnesses) | Prune(witnesses=witnesses):
            return marks._replace(witnesses=witnesses)
        case Choose(column=column):
            return marks._replace(
                column=column, named=frozenset({column, *ties(moment)[:MOST_TIES]})
            )
        case Cover(column=column) | Uncover(column=column):
            return marks._replace(column=column, named=frozenset({column}))
        case DeadEnd(column=column):
            return marks._replace(stuck=column, named=frozenset({column}))
        case Try(row=row):
            problem = moment.links.problem
            new = frozenset(problem.rows[row - 1]) - problem.covered_by(moment.path[:-1])
            return marks._replace(named=new)
        case Untry(row=row):
            return marks._replace(taken_back=row)
        case Drop(row=int(row), because=rival) | Restore(row=int(row), because=rival):
            return marks._replace(dropped_row=row, rival_row=rival)
        case Drop(column=int(column), because=rival) | Restore(column=int(column), because=rival):
            return marks._replace(
                column=rival, witnesses=(column,), named=frozenset({column, rival})
            )
    return marks


def solved_marks(puzzle: Puzzle, rows: tuple[int, ...]) -> Marks:
    return Marks(path=rows, solved=True, covered=frozenset(puzzle.problem.covered_by(rows)))


@lru_cache(maxsize=2)
def _live_rows(moment: Moment) -> frozenset[int]:
    """In an exact cover a row goes as a whole, so its first node speaks for it."""
    links = moment.links
    unlinked, column, starts = links.unlinked, links.column, links.row_start
    firsts = (x for x, end in pairwise(starts[1:]) if x < end)
    return frozenset([links.row[x] for x in firsts if not (unlinked[x] or unlinked[column[x]])])
