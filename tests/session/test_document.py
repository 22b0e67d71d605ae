"""Undo, redo, and the work that is kept on each puzzle."""

from explorer.jobs import Runner
from explorer.session.explore import document
from explorer.session.explore.commands import changing
from explorer.session.explore.commands.playing import GoTo
from explorer.session.explore.document import Document, Snapshot
from tests.session.matrices import TRIANGLE, setup_of
from tests.sessions import do, session_on


def changed_through(*strategies):
    first, *others = (setup_of(TRIANGLE, strategy) for strategy in strategies)
    work = Document(first, Runner())
    for setup in others:
        work.change(Snapshot(setup))
    return work


def strategies(stack):
    return [snapshot.setup.strategy for snapshot in stack]


def test_a_change_after_undo_leaves_nothing_to_redo():
    work = changed_through("plain", "bound")
    work.retrace(-1)
    assert (work.setup.strategy, strategies(work.redos)) == ("plain", ["bound"])
    work.change(Snapshot(setup_of(TRIANGLE, "reduce")))
    assert (strategies(work.undos), work.redos) == (["plain"], [])


def test_the_oldest_undos_are_the_ones_forgotten(monkeypatch):
    monkeypatch.setattr(document, "MOST_UNDOS", 2)
    work = changed_through("plain", "bound", "reduce", "best-first")
    assert strategies(work.undos) == ["bound", "reduce"]


def test_another_kind_of_cover_is_a_new_question_and_another_strategy_is_not():
    work = changed_through("plain")
    solver = work.solver
    work.change(Snapshot(setup_of(TRIANGLE, "bound")))
    assert (work.solver, solver.known.counted) == (solver, False)
    work.change(Snapshot(setup_of(TRIANGLE, "fewest")))
    assert (work.solver.known.counted, work.solver.known.exact_covers) == (True, 0)


def test_undoing_an_edit_returns_to_the_step():
    session = session_on("camp", GoTo(300), changing.Press((0, 0)))
    assert (session.activity.position, len(session.document.solver.known.best)) == (0, 6)
    assert do(session, changing.Undo()).activity.position == 300
    assert len(session.document.solver.known.best) == 5
    assert (0, 0) in do(session, changing.Redo()).puzzle.cells


def test_each_puzzle_keeps_its_work_when_another_is_chosen():
    session = session_on("camp", changing.Press((0, 0)), GoTo(7), changing.ChoosePuzzle("queens"))
    assert session.document.setup.cover == "exact"
    do(session, changing.ChoosePuzzle("monsters"))
    assert ((0, 0) in session.puzzle.cells, session.activity.position) == (True, 7)
