"""Predict's questions, and how it marks the answers."""

import pytest

from explorer.replay.narration import node_name
from explorer.session.explore.activities.predict import Guess, Predict
from explorer.session.explore.commands.changing import SetStrategy
from explorer.session.explore.commands.looking import WAYS
from explorer.session.explore.commands.playing import GoTo, SetGrain, Step
from explorer.session.explore.commands.teaching import Begin
from explorer.session.framing import frame_of
from explorer.shapes import Rect, Spot
from explorer.words import phrase
from tests.replay.timelines import moments_of
from tests.session.matrices import PAIRS, on_matrix
from tests.sessions import do, session_on


def asked_in(session):
    """Each question with the moment before its step and the moment after it."""
    predict, moments = session.activity, moments_of(session.document.setup)
    while not predict.at_end:
        if question := predict.question:
            yield question, moments[predict.position], moments[predict.position + 1]
            do(session, Guess(question.answer))
        else:
            do(session, Step(1))


def first_question():
    return on_matrix(PAIRS, "leftmost", Begin(Predict), Step(1))


@pytest.mark.parametrize(
    ("name", "strategy", "letters"), [("knuth", "fewest", "LRUD"), ("four-experts", "bound", "LR")]
)
def test_the_right_pointer_is_the_one_the_links_hold_after_the_step(name, strategy, letters):
    session = session_on(name, SetStrategy(strategy), Begin(Predict))
    seen = set()
    for question, before, after in asked_in(session):
        if question.about != "pointer":
            continue
        links = after.links
        names = [node_name(session.puzzle, links, x) for x in range(len(links.column))]
        values = dict(question.text.values)
        owner, way = names.index(values["owner"]), WAYS.index(values["way"].say("en"))
        assert question.answer == links.pointers(owner)[way]
        assert question.node == after.event.node == names.index(values["x"])
        said = dict(question.reason.values)["answer"]
        assert question.options[question.answer] == said == names[question.answer]
        own = owner == question.node
        assert before.links.pointers(owner)[way] == (question.answer if own else question.node)
        assert question.reason.key == ("teaching.own" if own else "teaching.neighbour")
        seen |= {"LRUD"[way], "own" if own else "neighbour"}
    assert seen == {*letters, "own", "neighbour"}


def test_the_right_column_bound_and_prune_follow_from_the_moment_before():
    session = session_on("camp", SetStrategy("bound"), Begin(Predict))
    rows, seen = [set(row) for row in session.puzzle.problem.rows], set()
    for question, before, after in asked_in(session):
        links, answer = before.links, question.answer
        assert answer in question.options
        if question.about == "column":
            assert answer == min(links.live_columns(), key=lambda c: links.size[c])
        elif question.about == "bound":
            witnesses = set(after.event.witnesses)
            assert answer == len(witnesses)
            assert all(len(row & witnesses) < 2 for row in rows)
        elif question.about == "prune":
            assert answer == (len(before.path) + before.event.needed >= len(before.record.best))
        seen.add(question.about)
    assert seen == {"column", "bound", "prune", "pointer"}
    assert session.activity.right == session.activity.asked


@pytest.mark.parametrize(
    ("guess", "badge", "right"), [(1, "right", 1), (2, "wrong", 0), (None, "skipped", 0)]
)
def test_only_the_right_guess_scores(guess, badge, right):
    shown = do(first_question(), Guess(guess)).activity.caption()
    assert shown.badge.say("en") == f"{phrase(f'window.kind.{badge}').say('en')} · {right} / 1"


@pytest.mark.parametrize("grain", ["link", "cover"])
def test_chosen_in_mid_search_it_asks_the_next_question_at_once(grain):
    stepped = session_on("knuth", SetGrain(grain), Begin(Predict))
    asked = {}
    while not stepped.activity.at_end:
        if question := stepped.activity.question:
            asked.setdefault(stepped.activity.position, question)
        do(stepped, Step(1))
    for step in range(1, stepped.activity.position):
        predict = session_on("knuth", SetGrain(grain), GoTo(step), Begin(Predict)).activity
        following = min((at for at in asked if at >= step), default=None)
        if following is None:  # With no question left, it starts over.
            assert (predict.position, predict.question) == (0, None)
        else:
            assert (predict.position, predict.question) == (following, asked[following])


def test_a_step_shows_the_answer_and_is_not_marked():
    assert do(first_question(), Step(1)).activity.caption().badge.say("en") == "answer"


def test_the_step_and_the_answer_are_hidden_while_it_asks():
    session = first_question()
    assert (session.activity.position, frame_of(session).answer) == (0, None)
    assert frame_of(session).activity.track.marked == 0
    assert do(session, Guess(1)).activity.position == 1


def test_a_click_on_a_column_is_a_guess():
    predict = first_question().activity
    predict.handle(Spot(Rect(0, 0, 1, 1), columns=(3,)))
    assert predict.verdict.given == 3


def test_skipping_and_asking_again_earn_nothing():
    session = session_on("camp", Begin(Predict), Step(1))
    answer = session.activity.question.answer
    do(session, Step(1), Step(-1), Step(1), Guess(answer))
    assert (session.activity.right, session.activity.asked) == (0, 0)
