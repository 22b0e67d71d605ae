import pytest
from hypothesis import given

from explorer.controls.actions import run
from explorer.replay.mistakes import MISTAKES, Fault
from explorer.session import commands
from explorer.session.activities.compare import Compare, CompareWith
from explorer.session.activities.hand import ByHand
from explorer.session.activities.predict import Guess, Predict
from explorer.shapes import Rect, Spot
from tests.problems import minimum_size, problems
from tests.sessions import caption, do, session_on


def test_following_the_hints_gives_a_minimum():
    session = session_on("greedy-trap", commands.Begin(ByHand))
    hand, fewest = session.activity, len(session.document.solver.known.best)
    hand.toggle(1)
    hand.toggle(2)
    while hand.left:
        hand.toggle(do(session, commands.Hint()).activity.hint()[1])
    assert len(hand.chosen) == fewest
    assert "cannot be done with fewer" in caption(session)


def test_a_wasteful_cover_is_called_so_without_giving_the_answer_away():
    session = session_on("four-experts", commands.Begin(ByHand))
    for row in (1, 2, 4):
        session.activity.toggle(row)
    assert "can be done with fewer" in caption(session)
    assert not session.frame().marks.best
    assert len(do(session, commands.ToggleOptimum()).frame().marks.best) == 2


def test_a_second_click_takes_a_shot_back():
    hand = session_on("camp", commands.Begin(ByHand)).activity
    spot = Spot(Rect(0, 0, 1, 1), cell=(3, 11))
    hand.pick(spot)
    assert len(hand.chosen) == 1
    hand.pick(spot)
    assert hand.chosen == ()


@pytest.mark.parametrize("name", ["camp", "knuth"])
def test_every_answer_is_what_the_links_then_show(name):
    session = session_on(name, commands.Begin(Predict))
    predict, kinds = session.activity, set()
    while not predict.at_end:
        question, before = predict.question, predict.moment
        if question is None:
            do(session, commands.Step(1))
            continue
        kinds.add(question.about)
        assert question.answer in question.options
        links = before.links
        if question.about == "column":
            assert question.answer == min(links.live_columns(), key=lambda c: links.size[c])
        elif question.about == "prune":
            total = len(before.path) + before.event.needed
            assert question.answer == (total >= len(before.record.best))
        elif question.about == "pointer":
            assert question.answer in links.pointers(question.node)
        do(session, Guess(question.answer))
    assert predict.right == predict.asked > 0
    assert kinds == {"column", "pointer"} | ({"bound", "prune"} if name == "camp" else set())


def test_skipping_and_asking_again_earn_nothing():
    session = session_on("camp", commands.Begin(Predict), commands.Step(1))
    answer = session.activity.question.answer
    do(session, commands.Step(1), commands.Step(-1), commands.Step(1), Guess(answer))
    assert (session.activity.right, session.activity.asked) == (0, 1)


@pytest.mark.parametrize(
    ("name", "mistake", "symptom"),
    [
        ("four-experts", "unlink-self", "circling"),
        ("tangle", "same-order", "pointers"),
        ("knuth", "same-order", "sizes"),
        ("four-experts", "no-overlap", "lost_row"),
    ],
)
def test_a_bug_stops_where_it_goes_wrong(name, mistake, symptom):
    moment = session_on(name, commands.SetMistake(mistake)).activity.moment
    assert moment.event.symptom == symptom
    assert bool(moment.links.differences(moment.event.expected)) == (symptom != "sizes")


@pytest.mark.parametrize("mistake", MISTAKES)
@given(problem=problems())
def test_no_bug_hangs_and_a_lost_cover_is_a_true_minimum(mistake, problem):
    engine = MISTAKES[mistake]
    *_, last = engine(engine.build_links(problem)).explore()
    assert last.kind in ("done", "fault")
    if isinstance(last, Fault) and last.rows:
        assert len(last.rows) == minimum_size(problem)
        assert problem.covered_by(last.rows) >= set(problem.primary)


def test_compare_counts_both_and_labels_an_unfinished_run():
    session = session_on("camp", commands.SetStrategy("plain"), commands.Begin(Compare))
    assert caption(session) == "Plain finished in 1,513 nodes; Bound finished in 49 nodes."
    do(session, commands.LoadExample("half-full"), CompareWith("reduce"))
    assert caption(session).startswith("Plain has not finished after 10,000 nodes; Reduce finished")


def test_a_bug_stays_through_edits_but_not_for_another_problem():
    session = session_on("camp", commands.SetMistake("unlink-self"), commands.Press((0, 0)))
    assert "Bug on" in session.activity.caption().aside.say("en")
    assert do(session, commands.LoadExample("judge-2")).document.setup.mistake is None


def test_a_quick_second_click_is_not_lost():
    calm, hasty = (
        session_on("camp", commands.OpenLesson("exact-cover"), commands.TurnSlide(1))
        for _ in range(2)
    )
    do(calm, commands.Click(1), commands.Click(1))
    run(hasty, commands.Click(1))
    assert do(hasty, commands.Click(1)).activity.position == calm.activity.position
