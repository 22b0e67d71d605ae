"""Changing the problem, or the way it is searched."""

from explorer.controls.actions.dispatch import carry_out
from explorer.controls.actions.presenting import may_return_to
from explorer.dlx.orders import ORDERS
from explorer.dlx.rules import COVERS, RULES
from explorer.dlx.strategies import strategies_for
from explorer.puzzles.examples import example, opening_example
from explorer.replay.setup import Setup
from explorer.session import commands
from explorer.session.document import Snapshot
from explorer.session.kept import latest_problem
from explorer.session.presenter import UndoInk
from explorer.session.session import Session
from explorer.session.settings import neighbour
from explorer.words import phrase


@carry_out.register
def choose_puzzle(command: commands.ChoosePuzzle, session: Session) -> None:
    is_open = command.name in (session.puzzle.name, *session.document.other_puzzles)
    if not is_open and (kept := latest_problem(session.store, command.name)):
        carry_out(commands.OpenFile(kept), session)
    elif command.name != session.puzzle.name:
        first = Snapshot(
            Setup.usual(opening_example(command.name).load()), grain=session.document.grain
        )
        session.restore(session.document.other_puzzles.get(command.name, first))


@carry_out.register
def load_example(command: commands.LoadExample, session: Session) -> None:
    session.load(example(command.name).load())


@carry_out.register
def load_case(command: commands.LoadCase, session: Session) -> None:
    session.load(session.cases.puzzles[command.number - 1])


@carry_out.register
def press(command: commands.Press, session: Session) -> None:
    session.edit(session.puzzle.pressed(command.cell))


@carry_out.register
def paint(command: commands.Paint, session: Session) -> None:
    painted = session.puzzle
    for cell in command.cells:
        painted = painted.dragged(command.start, cell)
    session.edit(painted, command.undoable)


@carry_out.register
def type_in(command: commands.TypeIn, session: Session) -> None:
    session.edit(session.puzzle.typed(command.cell, command.character) or session.puzzle)


@carry_out.register
def resize(command: commands.Resize, session: Session) -> None:
    now = next(s for s in session.puzzle.settings() if s.name == command.setting)
    value = neighbour(now.choices, now.value, command.direction)
    session.edit(session.puzzle.with_setting(now.name, value))


@carry_out.register
def randomise(command: commands.Randomise, session: Session) -> None:
    session.settings.density = command.density or session.settings.density
    if made := session.puzzle.randomised(session.random, session.settings.density):
        session.change(session.document.setup._replace(puzzle=made))
    else:
        session.tell(phrase("window.no_random"))


@carry_out.register
def clear(_: commands.Clear, session: Session) -> None:
    session.change(session.document.setup._replace(puzzle=session.puzzle.cleared()))


@carry_out.register
def set_cover(command: commands.SetCover, session: Session) -> None:
    now = session.document.setup.cover
    cover = command.cover or COVERS[(COVERS.index(now) + 1) % len(COVERS)]
    if cover != now:
        strategy = RULES[cover].default_strategy
        session.change(session.document.setup._replace(strategy=strategy, mistake=None))


@carry_out.register
def set_strategy(command: commands.SetStrategy, session: Session) -> None:
    setup = session.document.setup
    names = strategies_for(setup.cover)
    following = names[(names.index(setup.strategy) + 1) % len(names)]
    session.change(setup._replace(strategy=command.name or following, mistake=None))


@carry_out.register
def set_order(command: commands.SetOrder, session: Session) -> None:
    setup = session.document.setup
    following = ORDERS[(ORDERS.index(setup.order) + 1) % len(ORDERS)]
    session.chosen_order = command.order or following
    session.change(setup._replace(order=session.chosen_order))


@carry_out.register
def undo(command: commands.Undo, session: Session) -> None:
    view, before, undos = session.view, session.document.setup, session.document.undos
    if view.locked and view.presenter.ink:
        carry_out(UndoInk(), session)
    elif not view.editing_on_slide and session.activity.handle(command):
        pass
    elif undos and may_return_to(undos[-1], session):
        session.document.undo()
        session.follow_document(before)


@carry_out.register
def redo(command: commands.Redo, session: Session) -> None:
    before, redos = session.document.setup, session.document.redos
    if not session.view.editing_on_slide and session.activity.handle(command):
        return
    if redos and may_return_to(redos[-1], session):
        session.document.redo()
        session.follow_document(before)
