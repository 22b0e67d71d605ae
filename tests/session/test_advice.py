"""What is said and offered beside a search."""

from math import inf

import pytest

from explorer.session.explore.activities.advice import advice
from explorer.session.explore.commands.changing import SetCover, SetStrategy
from explorer.session.explore.commands.playing import Step, ToEnd
from tests.session.matrices import PAIRS, TRIANGLE, on_matrix
from tests.sessions import do, session_on


def advised(session):
    remark, choices = advice(session.document, session.activity.moment)
    return remark and remark.say("en"), [choice.command for choice in choices]


def test_no_exact_cover_offers_the_minimum_one():
    session, switch = on_matrix(TRIANGLE, "fewest"), SetCover("minimum")
    said = "There is no exact cover, but a minimum cover has 2 rows."
    assert advised(session) == (said, [switch])
    assert advised(do(session, Step(1))) == (None, [switch])
    assert advised(do(session, ToEnd())) == (said, [switch])
    assert len(do(session, switch, ToEnd()).activity.moment.record.best) == 2


@pytest.mark.parametrize("text", [PAIRS, "A B | X\nA X\nB X\n"], ids=["solvable", "secondary"])
def test_no_minimum_is_offered_where_it_would_not_help(text):
    assert advised(on_matrix(text, "fewest")) == (None, [])


@pytest.mark.parametrize(
    ("strategy", "offers"), [("bound", [SetStrategy("reduce")]), ("reduce", [])]
)
def test_a_search_that_drags_offers_reduce_unless_it_is_reduce(monkeypatch, strategy, offers):
    session = on_matrix(TRIANGLE, strategy, Step(2))
    assert advised(session) == (None, [])
    monkeypatch.setattr("explorer.session.explore.activities.advice.WHOLE_TREE", 2)
    assert advised(session) == (None, offers)


def test_a_long_search_offers_reduce(monkeypatch):
    monkeypatch.setattr("explorer.replay.timeline.SCOUT_SECONDS", inf)
    session = session_on("half-full", Step(2))
    [offer] = session.activity.caption().choices
    assert offer.command == SetStrategy("reduce")
    assert do(session, offer.command, ToEnd()).activity.moment.event.kind == "done"
