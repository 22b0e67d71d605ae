"""The totals, and what the pointer lights."""

from itertools import pairwise

import pytest

from explorer.controls.spots import spots
from explorer.jobs import Runner
from explorer.puzzles.examples import example as shipped
from explorer.puzzles.matrix.model import Matrix
from explorer.session.explore.answers import Answer
from explorer.session.explore.commands import changing
from explorer.session.explore.commands.playing import GoTo, SetGrain
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.shapes import Box, Layer
from tests.screens import User
from tests.sessions import do, session_on, top_down
from tests.views.reading import drawn, offered


def solved(name, *given):
    setup = top_down(shipped(name).load())
    return do(Session(setup, Settings(language="en"), Runner()), *given)


def totals(user):
    """Each figure, by its name."""
    running, answers = ("now", "so far", "nodes", "node"), ("possible", "in all", "unique solution")
    return {
        n: figure
        for figure, n in pairwise(user.texts("transport"))
        if n.endswith(running) and n != "Step by node" and len(n) < 14
    } | {name: figure for name, figure in pairwise(user.texts("board")) if name.endswith(answers)}


@pytest.mark.parametrize(
    ("example", "step", "expected"),
    [
        ("knuth", 0, {"rows now": "0", "found so far": "0", "node": "1", "unique solution": "1"}),
        ("knuth", 8, {"rows now": "3", "found so far": "0", "nodes": "6", "unique solution": "1"}),
        ("knuth", 9, {"rows now": "3", "found so far": "1", "nodes": "6", "unique solution": "1"}),
        ("camp", 1, {"shot now": "1", "best so far": "–", "nodes": "2", "fewest possible": "5"}),
        ("camp", 24, {"shots now": "7", "best so far": "8", "nodes": "14", "fewest possible": "5"}),
    ],
)
def test_the_totals_are_those_of_this_step(example, step, expected):
    session = solved(example, SetGrain("node"), GoTo(step))
    assert totals(User(session)) == expected


@pytest.mark.parametrize(
    ("example", "known", "name", "figure"),
    [
        ("knuth", Answer(), "solutions in all", "?"),
        ("knuth", Answer(counted=True), "solutions in all", "0"),
        ("knuth", Answer(exact_covers=1200), "solutions in all", "≥ 1,200"),
        ("knuth", Answer(exact_covers=1200, counted=True), "solutions in all", "1,200"),
        ("knuth", Answer(exact_covers=2**20_000, counted=True), "solutions in all", "3.98e+6020"),
        ("camp", Answer(), "fewest possible", "…"),
        ("camp", Answer((1, 2, 3), at_least=2), "fewest possible", "2..3"),
        ("camp", Answer((1, 2, 3), 3, minimal=True), "fewest possible", "3"),
        ("camp", Answer(minimal=True), "fewest possible", "no cover"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_answer_claims_no_more_than_the_solver_knows(example, known, name, figure):
    session = solved(example)
    session.document.solver.known = known
    assert totals(User(session))[name] == figure


def test_undo_and_redo_are_enabled_only_when_there_is_something_to_do():
    user, both = User(session_on("camp")), {changing.Undo(), changing.Redo()}
    assert both & {*offered(user, "board")} == set()
    assert both & {*offered(user.click(command=changing.Clear()), "board")} == {changing.Undo()}
    assert both & {*offered(user.click(command=changing.Undo()), "board")} == {changing.Redo()}


def test_pointing_at_a_monster_lights_it_in_the_links():
    user = User(session_on("camp"))
    monster = next(spot for spot in spots([user.layer("board")]) if spot.columns == (4,))
    user.mouse.move(tuple(v * user.screen.picture.zoom for v in monster.rect.centre))
    layers = [shape.name for shape in user.wait().screen.shapes if isinstance(shape, Layer)]
    lit = [
        name
        for name in layers
        if any(b.fill in ("hover_soft", "highlight") for b in drawn(user, Box, name))
    ]
    assert lit == ["board", "links"]


def test_a_matrix_with_named_rows_shows_the_names():
    session = session_on("knuth")
    session.workspace.edit(Matrix(("a", "b"), ((1,), (2,)), row_names=("Ann Lee", "Bo")))
    assert {"Ann Lee", "Bo"} <= set(User(session).texts("board"))
