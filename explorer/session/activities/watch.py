"""Watching the search."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from explorer.dlx.events import Bound, Choose, Cover, DeadEnd, Drop, Grain, Prune, Restore, Uncover
from explorer.lessons.slides import END, Slide, When
from explorer.puzzles.marks import Marks
from explorer.replay.narration import describe
from explorer.replay.playhead import Moment
from explorer.session.activities.activity import Activity, Caption, Choice
from explorer.session.activities.advice import advice, relaxed_rules
from explorer.words import Words, phrase

_COLOURS = {
    **dict.fromkeys(("try", "untry"), "path"),
    **dict.fromkeys(("bound", "prune", "drop", "restore"), "prune"),
    **dict.fromkeys(("solution", "done"), "solution"),
    **dict.fromkeys(("dead_end", "fault"), "error"),
}


class Watch(Activity):
    mode = "watch"

    @property
    def moment(self) -> Moment:
        return self.document.timeline.moment

    @property
    def counter(self) -> str:
        return f"{self.document.grain} step"

    @property
    def scrubber_grain(self) -> Grain:
        """Solutions are too few to measure a search by."""
        return "node" if self.document.grain == "solution" else self.document.grain

    @property
    def position(self) -> int:
        return self.moment.count(self.counter)

    @property
    def length(self) -> int:
        return max(self.document.timeline.history.known(self.counter), self.position)

    @property
    def length_is_final(self) -> bool:
        return self.document.timeline.history.complete

    @property
    def at_end(self) -> bool:
        return self.moment.count("end") > 0

    @property
    def busy(self) -> bool:
        return self.document.timeline.travelling

    def go(self, step: int) -> None:
        self.jump(self.counter, step)

    def jump(self, counter: str, number: int) -> None:
        self.document.timeline.go(counter, number, self.document.grain)

    def step(self, count: int) -> None:
        timeline = self.document.timeline
        counter, number = timeline.goal or ("", 0)
        nearly_there = abs(number - self.position) < 9 and 0 <= number <= self.length
        if counter == self.counter and nearly_there:
            self.go(int(number) + count)  # keys can come faster than frames
        elif count == -1:
            timeline.go_back(self.document.grain)
        elif not (count > 0 and self.at_end):
            self.go(self.position + count)

    def landmark(self, counter: str, direction: int) -> int | None:
        """The number of the next or the previous "cut" or "solution", if there may be one."""
        history, event = self.document.timeline.history, self.moment.event
        kinds = ("prune", "dead_end") if counter == "cut" else (counter,)
        number = self.moment.count(counter)
        if direction > 0:
            return None if history.complete and number >= history.known(counter) else number + 1
        return number - bool(event and event.kind in kinds) or None

    def go_to_end(self) -> None:
        self.jump(*END)

    def race(self) -> None:
        self.document.timeline.race()

    def stop(self) -> None:
        if self.busy:
            self.document.timeline.stop(self.document.grain)

    def caption(self) -> Caption:
        moment, event = self.moment, self.moment.event
        kind = event.kind if event else "start"
        sentence = describe(self.document.setup, event, moment.links, moment.record)
        aside: Words | None = None
        if isinstance(event, Prune):
            aside = self.puzzle.say("proof" if event.needed else "proof_plain")
        remark, choices = advice(self.document, moment)
        badge = phrase(f"window.kind.{kind}")
        return Caption(badge, _COLOURS.get(kind, "focus"), sentence, aside or remark, choices)

    def marks(self) -> Marks:
        moment, event = self.moment, self.moment.event
        links, cause = moment.links, moment.record.cause
        minimum, best = self.document.setup.cover == "minimum", moment.record.best
        if best is not None and moment.count("done"):
            return solved_marks(self, best)
        hit = links.problem.covered_by(moment.path)
        out = {c for c in range(1, links.problem.columns + 1) if links.unlinked[c]}
        marks = Marks(
            path=moment.path,
            solved=bool(event and event.kind == "solution"),
            best=best if minimum and best else (),
            covered=frozenset(out & hit),
            set_aside=frozenset(out - hit) if minimum else frozenset(),
            live_rows=None if minimum else _live_rows(moment),
        )
        match cause if event and event.grain == "link" else event:
            case Bound(witnesses=witnesses) | Prune(witnesses=witnesses):
                return marks._replace(witnesses=witnesses)
            case Choose(column=column) | Cover(column=column) | Uncover(column=column):
                return marks._replace(column=column)
            case DeadEnd(column=column):
                return marks._replace(stuck=column)
            case Drop(row=int(row), because=rival) | Restore(row=int(row), because=rival):
                return marks._replace(dropped_row=row, rival_row=rival)
            case (
                Drop(column=int(column), because=rival) | Restore(column=int(column), because=rival)
            ):
                return marks._replace(column=rival, witnesses=(column,))
        return marks

    def show(self, slide: Slide) -> None:
        self.jump(*self._counted(slide.at))

    def reached(self, when: When) -> bool:
        counter, number = self._counted(when)
        return self.at_end or self.moment.count(counter) >= number

    def passed(self, when: When) -> bool:
        (counter, number), event = self._counted(when), self.moment.event
        if event is None or when == END:
            return False
        on_it = when[0] == "step" or event.kind == ("try" if counter == "node" else counter)
        return self.moment.count(counter) + (not on_it) > number

    def as_slide(self) -> Slide:
        counter, number = self.document.stand().moment
        if counter == self.counter or number <= 0:
            at = "step", max(int(number), 0)
        else:
            at = self.moment.name if " " in counter or counter == "cut" else (counter, int(number))
        return replace(super().as_slide(), at=END if self.at_end and not self.busy else at)

    def _counted(self, when: When) -> When:
        return (self.counter, when[1]) if when[0] == "step" else when


class Browse(Watch):
    """Watching, with the solutions found so far in place of the links."""

    mode = "solutions"


class Optimum(Watch):
    """One minimum cover, straight from the fast solver. Any step goes back to watching."""

    mode = "optimum"

    @property
    def moment(self) -> Moment:
        return self.document.timeline.start

    def caption(self) -> Caption:
        known = self.document.solver.known
        rows = self.puzzle.say("rows", count=len(known.best or ()))
        if known.minimal:
            key = "done_uncoverable" if known.best is None else "optimum"
            sentence = self.puzzle.say(key, rows=rows)
        else:
            sentence = phrase("window.best_known", rows=rows, least=known.at_least)
        back = Choice(phrase("window.back_to_search"), ("mode", "watch"))
        return Caption(
            phrase("window.kind.answer"),
            "solution",
            sentence,
            relaxed_rules(self.document.setup),
            (back,),
        )

    def marks(self) -> Marks:
        return solved_marks(self, self.document.solver.known.best or ())


def solved_marks(activity: Activity, rows: tuple[int, ...]) -> Marks:
    covered = frozenset(activity.puzzle.problem.covered_by(rows))
    return Marks(path=rows, solved=True, covered=covered)


@lru_cache(maxsize=2)
def _live_rows(moment: Moment) -> frozenset[int]:
    """In an exact cover a row goes as a whole, so its first node speaks for it."""
    links = moment.links
    unlinked, column, starts = links.unlinked, links.column, links.row_start
    firsts = (x for x, end in pairwise(starts[1:]) if x < end)
    return frozenset([links.row[x] for x in firsts if not (unlinked[x] or unlinked[column[x]])])
