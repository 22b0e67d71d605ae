"""The problem being worked on: its search, its answer, and undo and redo."""

from secrets import token_hex
from typing import NamedTuple

from explorer.dlx.events import Grain
from explorer.jobs import Runner
from explorer.replay.counts import END, START, When
from explorer.replay.history import History
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.session.explore.answers import SolverJob

MOST_UNDOS = 500
HISTORIES_KEPT = 2  # an older search is run again when undo returns to it


class Snapshot(NamedTuple):
    """A setup, and where in its search the user was."""

    setup: Setup
    when: When = START
    grain: Grain = "link"
    history: History | None = None
    work: object = None  # If the problem is the user's own, all of its versions share this.


class Document:
    def __init__(self, setup: Setup, runner: Runner) -> None:
        self.setup, self.runner = setup, runner
        self.grain: Grain = "link"
        self.numbered = False  # nodes show their numbers, and columns go by theirs
        self.timeline = Timeline(setup)
        self.solver = self._ask_solver()
        self.changed = False  # since it was opened
        self.undos: list[Snapshot] = []
        self.redos: list[Snapshot] = []
        self.other_puzzles: dict[str, Snapshot] = {}  # the last work on each, by its name
        self.work: object = None
        self._kept_as: str | None = None  # the name of its file in Kept work
        self.own: dict[str, Setup] = {}  # each own problem as it last was, by that name

    @property
    def shown(self) -> Setup:
        """Return the setup that pictures and sentences are made from."""
        setup = self.setup
        return setup._replace(puzzle=setup.puzzle.with_numbers) if self.numbered else setup

    def snapshot(self) -> Snapshot:
        timeline = self.timeline
        when = timeline.goal if timeline.goal and timeline.goal != END else timeline.moment.when
        history = timeline.history if when.number else None
        return Snapshot(self.setup, when, self.grain, history, self.work)

    def keep(self) -> None:
        """Make the problem the user's own. It and its edits then have a file in Kept work."""
        self.work, setup = self.work or object(), self.setup.own_search
        if self._kept_as or setup not in self.own.values():
            self._kept_as = self._kept_as or token_hex(6)
            self.own[self._kept_as] = setup

    def change(self, snapshot: Snapshot, undoable: bool = True) -> None:
        if undoable and snapshot.setup != self.setup:
            _push(self.undos, self.snapshot())
            self.redos.clear()
        self._take(snapshot)

    def retrace(self, direction: int) -> bool:
        """Undo or, with a positive direction, redo. Say whether there was anything to do."""
        source, other = (self.undos, self.redos) if direction < 0 else (self.redos, self.undos)
        if possible := bool(source):
            _push(other, self.snapshot())
            self._take(source.pop())
        return possible

    def forget_searches(self) -> None:
        """Go back to the start, and hold on to nothing but the problems."""
        for stack in self.undos, self.redos:
            stack[:] = [snapshot._replace(history=None) for snapshot in stack]
        self.timeline = Timeline(self.setup, scouts=False)

    def _take(self, snapshot: Snapshot) -> None:
        old, new = self.setup, snapshot.setup
        timeline = self.timeline if new == old else Timeline(new, snapshot.history)
        if old.puzzle.name != new.puzzle.name:
            self.other_puzzles[old.puzzle.name] = self.snapshot()._replace(history=None)
            self.other_puzzles.pop(new.puzzle.name, None)
        if new != old:
            self.setup, self.timeline, self.changed = new, timeline, True
        if (new.puzzle, new.cover) != (old.puzzle, old.cover):
            self.solver.cancel()
            self.solver = self._ask_solver()
        if snapshot.work is not self.work:  # The file stays as it is now, even if undo returns.
            self._kept_as = None
        self.grain, self.work = snapshot.grain, snapshot.work
        if self.work:
            self.keep()
        self.timeline.go(snapshot.when, snapshot.grain)

    def _ask_solver(self) -> SolverJob:
        puzzle, cover = self.setup.puzzle, self.setup.cover
        hopeless = puzzle.plainly_has_no_cover(self.setup.rules)
        return SolverJob(None if hopeless else puzzle.bitsets(), cover, self.runner)


def _push(stack: list[Snapshot], snapshot: Snapshot) -> None:
    stack.append(snapshot)
    del stack[:-MOST_UNDOS]
    with_history = [index for index, other in enumerate(stack) if other.history]
    for index in with_history[:-HISTORIES_KEPT]:
        stack[index] = stack[index]._replace(history=None)
