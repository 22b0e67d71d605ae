"""Choosing an exact cover by hand."""

from itertools import combinations
from random import Random

import pytest

from explorer.lessons.panels import Panel
from explorer.puzzles.examples import example
from explorer.session.explore.activities.hand import ByHand, Swap
from explorer.session.explore.commands import teaching
from explorer.session.explore.commands.changing import SetCover, Undo
from explorer.session.explore.commands.looking import TogglePanel
from explorer.session.framing import frame_of
from tests.screens import User
from tests.session.matrices import PAIRS, TRIANGLE, on_matrix
from tests.sessions import caption, do, session_with
from tests.tiers import sweep

KNUTH = example("knuth").load().text()  # CEF, ADG, BCF, AD, BG, DEG


def by_hand(text, *rows, puzzle="matrix"):
    session = session_with(text, teaching.Begin(ByHand), puzzle=puzzle, strategy="fewest")
    for row in rows:
        session.activity.toggle(row)
    return session


def test_a_clash_names_each_chosen_row_and_its_columns():
    session = by_hand(KNUTH, 1, 4, 6)
    assert caption(session) == "Row 6 clashes with row 1 over column E, row 4 over column D."
    marks = frame_of(session).marks
    assert (marks.path, marks.dropped_row, marks.witnesses) == ((1, 4), 6, (4, 5))


def test_a_clash_is_undone_swapped_in_or_left_behind():
    assert do(by_hand(KNUTH, 1, 4, 3), Undo()).activity.clashing is None
    assert do(by_hand(KNUTH, 1, 4, 3), Swap()).activity.chosen == (4, 3)
    session = by_hand(KNUTH, 1, 4, 3, 5)
    assert (session.activity.chosen, frame_of(session).marks.solved) == ((1, 4, 5), True)


def test_a_dead_end_names_the_column_with_no_row_left():
    session = by_hand(KNUTH, 2, 3)
    assert caption(session) == "Dead end: nothing is left that covers column E."
    assert frame_of(session).marks.stuck == 5


def test_a_scene_keeps_a_clash():
    session = by_hand(KNUTH)
    session.workspace.show(by_hand(KNUTH, 1, 3).workspace.scene())
    assert (session.activity.chosen, session.activity.clashing) == ((1,), 3)


def test_that_there_is_no_cover_is_told_only_when_asked():
    session = by_hand(TRIANGLE)
    assert session.activity.caption().aside is None
    assert do(session, teaching.Hint()).activity.caption().aside.key == "room.exact.none"


def test_the_answer_is_shown_on_request():
    session = by_hand(KNUTH)
    assert (frame_of(session).marks.best, frame_of(session).answer) == ((), None)
    assert sorted(frame_of(do(session, teaching.ToggleOptimum())).marks.best) == [1, 4, 5]


def test_another_cover_changes_the_rules():
    session = on_matrix(PAIRS, "bound", teaching.Begin(ByHand), SetCover("exact"))
    session.activity.toggle(1)
    session.activity.toggle(2)
    assert session.activity.clashing == 2


@pytest.mark.parametrize("seed", sweep(range(40), *range(10)))
def test_hints_agree_with_brute_force(seed):
    random = Random(seed)
    rows = [set(random.sample(range(5), random.randint(1, 3))) for _ in range(8)]
    text = "".join(" ".join(str(int(c in row)) for c in range(5)) + "\n" for row in rows)
    covers = [
        set(picked)
        for size in range(1, 6)
        for picked in combinations(range(1, 9), size)
        if sorted(c for r in picked for c in rows[r - 1]) == [*range(5)]
    ]
    session = by_hand(text, random.randint(1, 8))
    chosen = set(session.activity.chosen)
    hint = do(session, teaching.Hint()).activity.hint()
    if not covers:
        assert hint is None
        return
    key, row = hint
    if any(chosen <= cover for cover in covers):
        assert key == "hand_hint"
        assert any(chosen | {row} <= cover for cover in covers)
    else:
        assert (key, {row}) == ("hand_take_back", chosen)


def test_queens_are_clicked_and_clash_on_a_diagonal():
    user = User(by_hand("4\n", puzzle="queens")).click(cell=(0, 0)).click(cell=(2, 2))
    assert caption(user.session) == (
        "The queen on (3,3) clashes with the queen on (1,1) over falling diagonal 4."
    )


def test_fireballs_clash_over_a_monster_that_both_hit():
    user = User(by_hand("1 3\n1 1 1\n1 2\n", puzzle="monsters")).click(cell=(0, 0))
    assert caption(user.click(cell=(0, 2)).session) == "Shot 2 clashes with shot 1 over monster B."


def test_a_row_is_clicked_in_the_links():
    session = do(by_hand(KNUTH), TogglePanel(Panel.BOARD))
    assert User(session).click(rows=(4,), cell=None).session.activity.chosen == (4,)


def test_a_sudoku_takes_a_click_on_a_candidate_and_another_takes_it_back():
    user = User(by_hand("1...\n..2.\n.3..\n...4\n", puzzle="sudoku"))
    assert user.click(rows=(2,), cell=(0, 1)).session.activity.chosen == (2,)
    assert user.click(cell=(0, 1)).session.activity.chosen == ()


def test_a_pentomino_is_placed_by_clicking_its_cells():
    user = User(by_hand("#####\n#####\n#####\n", puzzle="pentominoes"))
    cells = {(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)}
    for cell in sorted(cells):
        user.click(cell=cell)
    [row] = user.session.activity.chosen
    assert set(user.session.puzzle.placements[row - 1][1]) == cells


@pytest.mark.parametrize("rows", [(2, 1), (1, 2), (2, 3)])
def test_a_hint_blames_the_earliest_row_that_left_no_cover(rows):
    session = do(by_hand(KNUTH, *rows), teaching.Hint())  # the only cover is 1, 4, 5
    assert session.activity.hint() == ("hand_take_back", 2)
