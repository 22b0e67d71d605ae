"""Two strategies on the same problem, side by side."""

from dataclasses import replace
from typing import Self

from explorer import clock
from explorer.dlx.events import Done
from explorer.dlx.strategies import strategies_for
from explorer.lessons.panels import Panel
from explorer.lessons.slides import AfterSteps, Slide
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.session import commands
from explorer.session.activities.activity import Activity
from explorer.session.activities.state import ActivityState, Caption, Contender
from explorer.session.commands import Choice
from explorer.session.document import Document
from explorer.words import phrase

FIRST_ALLOWANCE = 10_000  # nodes for each run; "Keep going" multiplies it by five


class CompareWith(commands.ForActivity):
    strategy: str


class Compare(Activity):
    """Its steps are nodes: at step n, each run stands at its nth node or at its end."""

    mode = "compare"
    shows_path = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._runs: dict[Setup, Timeline] = {}
        self._position = FIRST_ALLOWANCE
        self._against(None)

    def take_over_from(self, earlier: Self) -> None:
        self._against(earlier.rival)

    def obey(self, command: commands.ForActivity) -> None:
        if isinstance(command, CompareWith):
            self._against(command.strategy)

    def _against(self, other: str | None) -> None:
        setup = self.document.setup
        rivals = [name for name in strategies_for(setup.cover) if name != setup.strategy]
        names = setup.strategy, other if other in rivals else rivals[0]
        if (setups := [Setup(self.puzzle, name) for name in names]) != [*self._runs]:
            self._runs = {setup: Timeline(setup, scouts=False) for setup in setups}
        self.go(FIRST_ALLOWANCE)

    @property
    def rival(self) -> str:
        _, rival = self._runs
        return rival.strategy

    @property
    def position(self) -> int:
        return max(run.moment.count(Count.NODE) for run in self._runs.values())

    @property
    def length(self) -> int:
        return max(run.history.known(Count.NODE) for run in self._runs.values())

    @property
    def length_is_final(self) -> bool:
        return all(run.history.complete for run in self._runs.values())

    @property
    def at_end(self) -> bool:
        return all(run.moment.count(Count.END) for run in self._runs.values())

    @property
    def busy(self) -> bool:
        return any(run.travelling for run in self._runs.values())

    def stands_at(self, step: int) -> bool:
        return self._position == max(step, 1)

    def go(self, step: int) -> None:
        self._position = max(step, 1)
        for run in self._runs.values():
            run.go(When(Count.NODE, self._position), "node")

    def go_to_end(self) -> None:
        self.go(max(FIRST_ALLOWANCE, 5 * self.length))

    def stop(self) -> None:
        for run in self._runs.values():
            if run.travelling:
                run.stop("node")

    def work(self, deadline: float) -> bool:
        first, second = self._runs.values()
        first.work((clock.now() + deadline) / 2 if second.busy else deadline)
        second.work(deadline)
        return first.busy or second.busy

    def contenders(self) -> tuple[Contender, ...]:
        return tuple(_contender(setup, run) for setup, run in self._runs.items())

    def caption(self) -> Caption:
        first, second = (
            phrase(
                f"teaching.compare.{run.standing}",
                name=phrase(f"window.strategy.{run.setup.strategy}"),
                nodes=self.puzzle.say("nodes", count=run.moment.count(Count.NODE)),
            )
            for run in self.contenders()
        )
        choices: tuple[Choice, ...] = ()
        if self.busy and self._position > self.position + 100:
            choices = (Choice(phrase("teaching.stop"), commands.Escape()),)
        elif not self.at_end:
            choices = (Choice(phrase("teaching.keep_going"), commands.ToEnd()),)
        sentence = phrase("teaching.compare.both", first=first, second=second)
        return Caption(phrase("window.kind.compare"), "focus", sentence, None, choices)

    def panels(
        self, chosen: tuple[Panel, ...], *, in_lesson: bool, presenting: bool
    ) -> tuple[Panel, ...]:
        if Panel.BOARD in chosen and not (in_lesson or presenting):
            return Panel.BOARD, Panel.COMPARE
        return (Panel.COMPARE,)

    def state(self) -> ActivityState:
        return super().state()._replace(contenders=self.contenders())

    def show(self, slide: Slide) -> None:
        self._against(slide.against)
        in_nodes = isinstance(slide.at, AfterSteps) or slide.at.counted is Count.NODE
        if in_nodes and slide.at.number:
            self.go(slide.at.number)

    def as_slide(self) -> Slide:
        return replace(super().as_slide(), against=self.rival, at=AfterSteps(self._position))


def _contender(setup: Setup, run: Timeline) -> Contender:
    event = run.moment.event
    if isinstance(event, Done) and event.at_least is None:
        return Contender(setup, run.moment, run.history, "finished")
    return Contender(setup, run.moment, run.history, "running" if run.travelling else "unfinished")
