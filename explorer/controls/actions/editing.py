"""Changing the problem, or the way it is searched."""

from collections.abc import Hashable
from random import Random

from explorer.controls.actions.table import Table
from explorer.dlx.problem import CoverKind
from explorer.dlx.strategies import DEFAULT_STRATEGY, strategies_for
from explorer.puzzles import examples
from explorer.replay.setup import Setup
from explorer.session.document import Snapshot
from explorer.session.session import Session
from explorer.session.settings import neighbour
from explorer.words import phrase

COMMANDS = Table()


@COMMANDS.add
def puzzle(session: Session, name: str) -> None:
    if name != session.puzzle.name:
        shelved = session.document.other_puzzles.get(name)
        first = Snapshot(
            Setup.usual(examples.examples(name)[0].load()), grain=session.document.grain
        )
        session.stand_at(shelved or first)


@COMMANDS.add
def example(session: Session, name: str) -> None:
    session.load(examples.example(name).load())


@COMMANDS.add
def case(session: Session, number: int) -> None:
    session.load(session.cases[number - 1])


@COMMANDS.add
def press(session: Session, cell: Hashable) -> None:
    session.edit(session.puzzle.pressed(cell))


@COMMANDS.add
def drag(session: Session, start: Hashable, cells: tuple[Hashable, ...], undoable: bool) -> None:
    painted = session.puzzle
    for cell in cells:
        painted = painted.dragged(start, cell)
    session.edit(painted, undoable)


@COMMANDS.add
def type_in(session: Session, cell: Hashable, character: str) -> None:
    session.edit(session.puzzle.typed(cell, character) or session.puzzle)


@COMMANDS.add
def setting(session: Session, name: str, direction: int) -> None:
    now = next(setting for setting in session.puzzle.settings() if setting.name == name)
    session.edit(session.puzzle.with_setting(name, neighbour(now.choices, now.value, direction)))


@COMMANDS.add
def random(session: Session, density: float | None = None) -> None:
    session.settings.density = density or session.settings.density
    if made := session.puzzle.randomised(Random(), session.settings.density):
        session.edit(made)
    else:
        session.tell(phrase("window.no_random"))


@COMMANDS.add
def clear(session: Session) -> None:
    session.edit(session.puzzle.cleared())


@COMMANDS.add
def cover(session: Session, kind: CoverKind | None = None) -> None:
    now = session.document.setup.cover
    if kind != now:
        session.change(
            Setup(session.puzzle, DEFAULT_STRATEGY["exact" if now == "minimum" else "minimum"])
        )


@COMMANDS.add
def strategy(session: Session, name: str | None = None) -> None:
    setup = session.document.setup
    names = strategies_for(setup.cover)
    following = names[(names.index(setup.strategy) + 1) % len(names)]
    session.change(Setup(setup.puzzle, name or following))


@COMMANDS.add
def undo(session: Session) -> None:
    activity, before = session.activity, session.document.setup
    if activity.mode == "hand" and activity.position:
        activity.step(-1)
    elif session.document.undos:
        session.document.undo()
        session.follow_bench(before)


@COMMANDS.add
def redo(session: Session) -> None:
    activity, before = session.activity, session.document.setup
    if activity.mode == "hand" and not activity.at_end:
        activity.step(1)
    elif session.document.redos:
        session.document.redo()
        session.follow_bench(before)
