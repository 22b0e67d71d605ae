"""Choosing a cover by hand."""

import pytest

from explorer.puzzles.examples import example
from explorer.session.explore.activities.hand import ByHand
from explorer.session.explore.answers import Answer
from explorer.session.explore.commands import teaching
from explorer.session.explore.commands.changing import Redo, Undo
from explorer.session.framing import frame_of
from explorer.shapes import Rect, Spot
from tests.problems import minimum_size
from tests.session.matrices import CHAIN, on_matrix
from tests.sessions import caption, do, session_on, session_with


def by_hand(*rows):
    session = on_matrix(CHAIN, "bound", teaching.Begin(ByHand))
    for row in rows:
        session.activity.toggle(row)
    return session


@pytest.mark.parametrize(
    ("rows", "hint"),
    [((1,), ("hand_hint", 2)), ((2,), ("hand_hint", 1)), ((1, 3), ("hand_take_back", 3))],
)
def test_a_hint_names_the_row_to_take_or_to_take_back(rows, hint):
    hand = do(by_hand(*rows), teaching.Hint()).activity
    assert hand.hint() == hint
    marks = hand.marks()
    assert (marks.rival_row if hint[0] == "hand_hint" else marks.dropped_row) == hint[1]


def test_a_hint_waits_for_the_size_of_a_minimum():
    session = by_hand(1, 3)
    solver = session.document.solver
    known, solver.known = solver.known, Answer()
    assert do(session, teaching.Hint()).activity.hint() is None
    solver.known = known
    assert do(session).activity.hint() == ("hand_take_back", 3)


def test_undo_and_redo_go_through_the_chosen_rows():
    session = by_hand(3, 4)
    assert (do(session, Undo()).activity.chosen, session.activity.left) == ((3,), {1, 4})
    assert (do(session, Redo()).activity.chosen, session.activity.left) == ((3, 4), {4})


@pytest.mark.parametrize(("rows", "solved"), [((1, 2), True), ((1, 3), False), ((2, 3, 4), False)])
def test_only_a_minimum_cover_is_marked_solved(rows, solved):
    assert by_hand(*rows).activity.marks().solved is solved


def test_following_the_hints_gives_a_minimum():
    session = session_with(example("greedy-trap").load().text(), teaching.Begin(ByHand))
    hand, fewest = session.activity, minimum_size(session.puzzle.problem)
    hand.toggle(1)
    hand.toggle(2)
    while hand.left:
        hand.toggle(do(session, teaching.Hint()).activity.hint()[1])
    assert len(hand.chosen) == fewest
    assert "cannot be done with fewer" in caption(session)


def test_a_wasteful_cover_is_called_so_without_giving_the_answer_away():
    session = session_on("four-experts", teaching.Begin(ByHand))
    for row in (1, 2, 4):
        session.activity.toggle(row)
    assert "can be done with fewer" in caption(session)
    assert not frame_of(session).marks.best
    assert len(frame_of(do(session, teaching.ToggleOptimum())).marks.best) == 2


def test_a_second_click_takes_a_shot_back():
    hand = session_on("camp", teaching.Begin(ByHand)).activity
    spot = Spot(Rect(0, 0, 1, 1), cell=(3, 11))
    hand.handle(spot)
    assert hand.chosen == (hand.puzzle.row_at((3, 11)),)
    hand.handle(spot)
    assert hand.chosen == ()


@pytest.mark.parametrize("rows", [(3, 1), (3, 1, 2), (1, 3, 2)])
def test_a_hint_blames_the_earliest_row_that_left_no_minimum(rows):
    session = on_matrix("1 1 0 0\n0 0 1 1\n0 1 1 0\n", "bound", teaching.Begin(ByHand))
    for row in rows:
        session.activity.toggle(row)
    assert do(session, teaching.Hint()).activity.hint() == ("hand_take_back", 3)
