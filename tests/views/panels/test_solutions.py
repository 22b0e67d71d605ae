"""Which page of the solutions is on show."""

import re
from pathlib import Path

from explorer.controls.spots import spots
from explorer.replay.counts import Count, When
from explorer.session.explore.activities.browse import Browse
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.teaching import Begin
from tests.screens import User
from tests.sessions import do, session_on, session_with

FACE = "\n".join(
    (Path(__file__).parents[2] / "cases/monsters-painted.in").read_text().split("\n")[:17]
)


def shown(session):
    jumps = (spot.command for spot in spots(User(session).layer("solutions").shapes))
    return [jump.when.number for jump in jumps if isinstance(jump, playing.Jump)]


def test_a_minimum_shows_its_best_unless_the_step_is_a_solution():
    session = session_with(FACE, Begin(Browse), playing.Jump(When(Count.SOLUTION, 1)))
    found = session.document.timeline.history.known(Count.SOLUTION)
    assert 1 in shown(session) and found not in shown(session)
    assert shown(do(session, playing.Step(1)))[0] == found


def test_each_thumbnail_is_the_solution_whose_number_it_bears():
    session = session_on("camp", Begin(Browse), playing.ToEnd())
    texts = User(session).texts("solutions")
    sizes = [re.findall(r"\d+", text) for text in texts if text.startswith("No.")]
    assert sizes == [["5", "5"], ["4", "6"], ["3", "7"], ["2", "8"], ["1", "9"]]
