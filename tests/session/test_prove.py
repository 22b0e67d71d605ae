from fractions import Fraction

import pytest

from explorer.jobs import Runner
from explorer.puzzles.examples import example
from explorer.session.explore.activities.hand import ByHand
from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.commands import teaching
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.session.settings import Settings
from tests.screens import User
from tests.sessions import caption, do, session_with, top_down

RING = "4 4\n0110\n1001\n0101\n0010\n2 2"
TWO_TRIANGLES = "6 6\n2 1 2\n2 2 3\n2 1 3\n2 4 5\n2 5 6\n2 4 6"
WHY = teaching.Begin(Prove)


def session_on(name, *given):
    """On an example, with every job done at once, since a proof waits for its jobs."""
    return do(Session(top_down(example(name).load()), Settings(language="en"), Runner()), *given)


def test_one_click_rings_as_many_monsters_as_the_cover_has_shots():
    user = User(session_on("heart")).click(command=WHY)
    ringed = set(frame_of(user.session).marks.witnesses)
    assert len(ringed) == 12
    assert max(len(ringed.intersection(row)) for row in user.session.puzzle.problem.rows) == 1
    assert {"At least 12 shots", "12 shots will do"} <= {*user.texts("proof")}


def test_halves_are_written_on_the_board_and_the_fireball_adds_them_up():
    user = User(session_with(RING, WHY))
    assert user.session.activity.proof.total == Fraction(7, 2)
    assert user.texts("board").count("1/2") == 7
    said = " ".join(user.point_at(cell=(0, 0)).texts("proof")).replace("\xa0", " ")
    assert "Shot 1 collects a weight of 1/2 + 1/2 = 1." in said
    assert user.click(cell=(0, 0)).session.document.undos == []


@pytest.mark.parametrize(
    ("text", "puzzle", "said"),
    [
        (TWO_TRIANGLES, "experts", "At least 3 by this count; the search proves 4."),
        ("1 1\n0\n1 1", "monsters", "There is nothing to cover, so nothing is needed."),
        ("1 1\n1\n1 1", "monsters", "At least 1 shot, and 1 is enough: that is the minimum."),
    ],
)
def test_the_caption_claims_no_more_than_the_proof(text, puzzle, said):
    assert caption(session_with(text, WHY, puzzle=puzzle)) == said


def test_without_a_cover_there_is_no_proof():
    assert session_with("2 1\n1 1", WHY, puzzle="experts").activity.proof is None


def test_a_job_finds_the_fractions():
    assert session_on("fano", WHY).activity.proof.total == Fraction(7, 3)


def test_back_returns_to_the_shots_placed_by_hand():
    session = session_with(RING, teaching.Begin(ByHand))
    session.activity.toggle(2)
    assert do(session, WHY, teaching.ToggleOptimum(), teaching.Resume()).activity.chosen == (2,)
