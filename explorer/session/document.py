"""The problem being worked on, with undo and redo."""

from typing import NamedTuple

from explorer.dlx.events import Grain
from explorer.replay.history import History
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.session.answers import SolverJob

MOST_UNDOS = 500
HISTORIES_KEPT = 2  # an older search is run again when undo returns to it


class Snapshot(NamedTuple):
    """A setup, and where in its search the user stood."""

    setup: Setup
    moment: tuple[str, float] = ("link step", 0)
    grain: Grain = "link"
    history: History | None = None


class Document:
    def __init__(self, setup: Setup) -> None:
        self.grain: Grain = "link"
        self.timeline = Timeline(setup)
        self.solver = _ask(setup)
        self.undos: list[Snapshot] = []
        self.redos: list[Snapshot] = []
        self.other_puzzles: dict[
            str, Snapshot
        ] = {}  # what was last on the document for each other puzzle

    @property
    def setup(self) -> Setup:
        return self.timeline.setup

    def stand(self) -> Snapshot:
        timeline = self.timeline
        moment: tuple[str, float] = timeline.moment.name
        if timeline.goal and timeline.goal[0] != "end":
            moment = timeline.goal
        return Snapshot(self.setup, moment, self.grain, timeline.history if moment[1] else None)

    def change(self, stand: Snapshot, undoable: bool = True) -> None:
        if undoable and stand.setup != self.setup:
            _push(self.undos, self.stand())
            self.redos.clear()
        self._take(stand)

    def undo(self) -> None:
        if self.undos:
            _push(self.redos, self.stand())
            self._take(self.undos.pop())

    def redo(self) -> None:
        if self.redos:
            _push(self.undos, self.stand())
            self._take(self.redos.pop())

    def _take(self, stand: Snapshot) -> None:
        old, new = self.setup, stand.setup
        if old.puzzle.name != new.puzzle.name:
            self.other_puzzles[old.puzzle.name] = self.stand()._replace(history=None)
            self.other_puzzles.pop(new.puzzle.name, None)
        if new != old:
            self.timeline = Timeline(new, stand.history)
        if (new.puzzle, new.cover) != (old.puzzle, old.cover):
            self.solver.cancel()
            self.solver = _ask(new)
        self.grain = stand.grain
        self.timeline.go(*stand.moment, stand.grain)


def _ask(setup: Setup) -> SolverJob:
    hopeless = setup.cover == "exact" and setup.puzzle.plainly_has_no_exact_cover()
    return SolverJob(None if hopeless else setup.puzzle.bitsets(), setup.cover)


def _push(stack: list[Snapshot], stand: Snapshot) -> None:
    stack.append(stand)
    del stack[:-MOST_UNDOS]
    with_history = [index for index, other in enumerate(stack) if other.history]
    for index in with_history[:-HISTORIES_KEPT]:
        stack[index] = stack[index]._replace(history=None)
