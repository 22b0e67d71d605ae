"""Two searches of the same problem, side by side."""

from dataclasses import replace
from typing import Self

from explorer import clock
from explorer.dlx.events import Done
from explorer.dlx.orders import ORDERS, Order
from explorer.dlx.strategies import strategies_for
from explorer.lessons.panels import Panel
from explorer.lessons.slides import AfterSteps, Slide
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.session import commands
from explorer.session.choice import Choice
from explorer.session.explore.activities.activity import Activity, Input, Occasion
from explorer.session.explore.activities.state import ActivityState, Caption, Contender, Standing
from explorer.session.explore.commands.playing import ToEnd
from explorer.session.explore.commands.teaching import ForActivity
from explorer.session.explore.document import Document
from explorer.words import Phrase, phrase

FIRST_ALLOWANCE = 10_000  # nodes for each run; "Keep going" multiplies it by five


class CompareWith(ForActivity):
    """Change the rival's strategy or row order. Whichever is left out stays as it is."""

    strategy: str | None = None
    order: Order | None = None


class Compare(Activity):
    """Its steps are nodes: at step n, each run stands at its nth node or at its end."""

    mode = "compare"
    needs_own_search = True
    shows_path = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._runs: dict[Setup, Timeline] = {}
        self._rival_order: Order | None = None  # None if it is the same as the document's
        self._position = FIRST_ALLOWANCE
        self._set_rival(None, None)

    def take_over_from(self, earlier: Self) -> None:
        self._set_rival(earlier.rival.strategy, earlier._rival_order)

    def handle(self, given: Input) -> bool:
        if not isinstance(given, CompareWith):
            return False
        own, order = self.document.setup, given.order or self._rival_order
        if given.strategy == own.strategy and not order:  # so the orders have to differ
            order = next(other for other in ORDERS if other != own.order)
        self._set_rival(given.strategy or self.rival.strategy, order)
        return True

    def _set_rival(self, strategy: str | None, order: Order | None) -> None:
        """Choose the second search, which always differs from the first in strategy or order."""
        own = self.document.setup._replace(mistake=None)
        self._rival_order = None if order == own.order else order
        names = [n for n in strategies_for(own.cover) if self._rival_order or n != own.strategy]
        if strategy not in names:
            strategy = own.strategy if self._rival_order else names[0]
        setups = [own, own._replace(strategy=strategy, order=order or own.order)]
        if setups != [*self._runs]:
            self._runs = {setup: Timeline(setup, scouts=False) for setup in setups}
        self.go(FIRST_ALLOWANCE)

    @property
    def rival(self) -> Setup:
        _, rival = self._runs
        return rival

    def _name(self, setup: Setup) -> Phrase:
        strategy = phrase(f"window.strategy.{setup.strategy}")
        if not self._rival_order:
            return strategy
        order = phrase(f"window.order.{setup.order}")
        return phrase("teaching.compare.name", strategy=strategy, order=order)

    @property
    def position(self) -> int:
        return max(run.moment.count(Count.NODE) for run in self._runs.values())

    @property
    def length(self) -> int:
        return max(run.history.known(Count.NODE) for run in self._runs.values())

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
        contenders = []
        for setup, run in self._runs.items():
            name, shown = self._name(setup), setup._replace(puzzle=self.puzzle)
            contenders.append(Contender(name, shown, run.moment, run.history, _standing(run)))
        return tuple(contenders)

    def caption(self) -> Caption:
        first, second = (
            phrase(
                f"teaching.compare.{run.standing}",
                name=run.name,
                nodes=self.puzzle.say("nodes", count=run.moment.count(Count.NODE)),
            )
            for run in self.contenders()
        )
        choices: tuple[Choice, ...] = ()
        if self.busy and self._position > self.position + 100:
            choices = (Choice(phrase("teaching.stop"), commands.Escape()),)
        elif not self.at_end:
            choices = (Choice(phrase("teaching.keep_going"), ToEnd()),)
        sentence = phrase("teaching.compare.both", first=first, second=second)
        return Caption(phrase("window.kind.compare"), "focus", sentence, None, choices)

    def panels(self, chosen: tuple[Panel, ...], occasion: Occasion) -> tuple[Panel, ...]:
        if Panel.BOARD in chosen and occasion == "exploring":
            return Panel.BOARD, Panel.COMPARE
        return (Panel.COMPARE,)

    def state(self) -> ActivityState:
        final = all(run.history.complete for run in self._runs.values())
        return super().state()._replace(length_is_final=final, contenders=self.contenders())

    def show(self, slide: Slide) -> None:
        self._set_rival(slide.against, slide.against_order)
        in_nodes = isinstance(slide.at, AfterSteps) or slide.at.counted is Count.NODE
        if in_nodes and slide.at.number:
            self.go(slide.at.number)

    def as_slide(self) -> Slide:
        return replace(
            super().as_slide(),
            against=self.rival.strategy,
            against_order=self._rival_order,
            at=AfterSteps(self._position),
        )


def _standing(run: Timeline) -> Standing:
    event = run.moment.event
    if isinstance(event, Done) and event.at_least is None:
        return "finished"
    return "running" if run.travelling else "unfinished"
