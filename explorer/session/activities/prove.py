"""Why not fewer? Weights on the columns that show a lower bound, beside a cover that meets it."""

from collections.abc import Callable
from functools import partial

from explorer.dlx.problem import Problem
from explorer.lessons.panels import Panel
from explorer.puzzles.marks import Marks
from explorer.session import commands
from explorer.session.activities.activity import Activity
from explorer.session.activities.state import ActivityState, Caption
from explorer.session.commands import Choice
from explorer.session.document import Document
from explorer.session.jobs import Job
from explorer.shapes import Spot
from explorer.solver import Progress
from explorer.solver.proofs import Proof, find_proof
from explorer.words import Words, phrase

AT_ONCE_SECONDS, AT_ONCE_ROWS = 0.008, 400  # most boards are proved before a worker could start
WORKER_SECONDS = 10


class Prove(Activity):
    mode = "proof"
    covers = ("minimum",)
    shows_pointers = shows_path = False
    button = None
    fleeting = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.proof: Proof | None = None
        self._job: Job[None] | None = None

    @property
    def position(self) -> int:
        return 0

    @property
    def length(self) -> int:
        return 0

    def go(self, step: int) -> None:
        """A proof has no steps."""

    def pick(self, spot: Spot) -> bool:
        """The fireball is being moved about, and a click must not paint."""
        return True

    def work(self, deadline: float) -> bool:
        """The proof aims at the size of the best cover, so it waits for the solver."""
        if self.document.solver.working:
            return True
        if not (self.proof or self._job or self._uncoverable):
            self._start()
        return bool(self._job and self._job.running)

    def leave(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def _uncoverable(self) -> bool:
        known = self.document.solver.known
        return known.minimal and known.best is None

    def _start(self) -> None:
        problem, best = self.puzzle.problem, self.document.solver.known.best
        goal = None if best is None else len(best)
        if len(problem.rows) <= AT_ONCE_ROWS:
            quick = find_proof(problem, goal, Progress(AT_ONCE_SECONDS))
            if quick.by_witnesses and quick.at_least == goal:
                self.proof = quick
                return
        self._job = self.document.runner.in_process(partial(_prove, problem, goal), self._learn)

    def _learn(self, proof: Proof) -> None:
        self.proof = proof

    def caption(self) -> Caption:
        back = Choice(phrase("window.back"), commands.Resume())
        return Caption(phrase("window.kind.proof"), "prune", self._verdict(), None, (back,))

    def _verdict(self) -> Words:
        say, known = self.puzzle.say, self.document.solver.known
        if self._uncoverable:
            return say("done_uncoverable")
        if self.proof is None:
            return phrase("teaching.proof.looking")
        least = self.proof.at_least
        if known.best is None:
            return say("proof_unknown", least=least)
        if not known.best:
            return say("proof_nothing")
        if least == len(known.best):
            return say("proof_whole", rows=say("rows", count=least), count=least)
        return say(
            "proof_short" if known.minimal else "proof_open", least=least, count=len(known.best)
        )

    def marks(self) -> Marks:
        if self.proof is None:
            return Marks()
        weights = self.proof.weights
        return Marks(witnesses=tuple(column for column, _ in weights), weights=weights)

    def panels(
        self, chosen: tuple[Panel, ...], *, in_lesson: bool, presenting: bool
    ) -> tuple[Panel, ...]:
        """A slide makes the argument in its own words."""
        return (
            (Panel.BOARD,) if in_lesson and chosen == (Panel.BOARD,) else (Panel.BOARD, Panel.PROOF)
        )

    def state(self) -> ActivityState:
        return super().state()._replace(proof=self.proof)


def _prove(problem: Problem, goal: int | None, report: Callable[[Proof], None]) -> None:
    report(find_proof(problem, goal, Progress(WORKER_SECONDS)))
