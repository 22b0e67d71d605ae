"""Two strategies on the same problem, side by side."""

from dataclasses import replace
from time import perf_counter

from explorer.dlx.strategies import strategies_for
from explorer.lessons.slides import Slide
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.session.activities.activity import Activity, Caption, Choice
from explorer.session.document import Document
from explorer.words import phrase

FIRST_ALLOWANCE = 10_000  # nodes for each run; "Keep going" multiplies it by five


class Compare(Activity):
    """Its steps are nodes: at step n, each run stands at its nth node or at its end."""

    mode = "compare"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.runs: list[Timeline] = []
        self._position = FIRST_ALLOWANCE
        self.against(None)

    def against(self, other: str | None) -> None:
        setup = self.document.setup
        rivals = [name for name in strategies_for(setup.cover) if name != setup.strategy]
        names = setup.strategy, other if other in rivals else rivals[0]
        if names != tuple(run.setup.strategy for run in self.runs):
            self.runs = [Timeline(Setup(self.puzzle, name), scouts=False) for name in names]
        self.go(FIRST_ALLOWANCE)

    @property
    def rival(self) -> str:
        return self.runs[1].setup.strategy

    @property
    def position(self) -> int:
        return max(run.moment.count("node") for run in self.runs)

    @property
    def length(self) -> int:
        return max(run.history.known("node") for run in self.runs)

    @property
    def length_is_final(self) -> bool:
        return all(run.history.complete for run in self.runs)

    @property
    def at_end(self) -> bool:
        return all(run.moment.count("end") for run in self.runs)

    @property
    def busy(self) -> bool:
        return any(run.travelling for run in self.runs)

    def go(self, step: int) -> None:
        self._position = max(step, 1)
        for run in self.runs:
            run.go("node", self._position, "node")

    def go_to_end(self) -> None:
        self.go(max(FIRST_ALLOWANCE, 5 * self.length))

    def stop(self) -> None:
        for run in self.runs:
            if run.travelling:
                run.stop("node")

    def work(self, deadline: float) -> bool:
        first, second = self.runs
        first.work((perf_counter() + deadline) / 2 if second.busy else deadline)
        second.work(deadline)
        return first.busy or second.busy

    def caption(self) -> Caption:
        names = [phrase(f"window.strategy.{run.setup.strategy}") for run in self.runs]
        nodes = [self.puzzle.say("nodes", count=run.moment.count("node")) for run in self.runs]
        results = [
            phrase(f"teaching.compare.{standing(run)}", name=name, nodes=count)
            for run, name, count in zip(self.runs, names, nodes, strict=True)
        ]
        choices: tuple[Choice, ...] = ()
        if self.busy and self._position > self.position + 100:
            choices = (Choice(phrase("teaching.stop"), ("escape",)),)
        elif not self.at_end:
            choices = (Choice(phrase("teaching.keep_going"), ("end",)),)
        sentence = phrase("teaching.compare.both", first=results[0], second=results[1])
        return Caption(phrase("window.kind.compare"), "focus", sentence, None, choices)

    def show(self, slide: Slide) -> None:
        self.against(slide.against)
        if slide.at[0] in ("step", "node") and slide.at[1]:
            self.go(slide.at[1])

    def as_slide(self) -> Slide:
        slide = Slide(self.document.setup, grain=self.document.grain, mode=self.mode)
        return replace(slide, against=self.rival, at=("step", self._position))


def standing(run: Timeline) -> str:
    """Whether the run is "finished", "running" or "unfinished" where it stands."""
    done = run.moment.count("done") and getattr(run.moment.event, "at_least", None) is None
    return "finished" if done else "running" if run.travelling else "unfinished"
