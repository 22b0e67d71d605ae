"""A large matrix is folded down to what the step is about."""

import re
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

import pytest

from explorer.controls.spots import spots
from explorer.dlx.events import Relink, Unlink
from explorer.dlx.orders import ORDERS
from explorer.jobs import Runner
from explorer.puzzles import read_text
from explorer.puzzles.drawing import name_width
from explorer.puzzles.examples import example
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.session.explore.activities.build import Build
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.looking import ToggleFolding, Walk
from explorer.session.explore.commands.teaching import Begin
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.shapes import Box, Spot, Text
from tests.screens import User, flat
from tests.sessions import do
from tests.tiers import sweep
from tests.views.panels.links_reading import LAPTOP, Reading, real_pointers

pytestmark = pytest.mark.usefixtures("no_look_ahead")

BY_LINK = playing.SetGrain("link")


@cache
def painted():
    path = Path(__file__).parents[2] / "cases/monsters-painted.in"
    return [*read_text(path.read_text("utf-8"), "monsters")]


def watching(setup, *given, runner=None):
    if isinstance(setup, str):
        setup = Setup.usual(painted()[0] if setup == "face" else example(setup).load())
    return do(Session(setup, Settings(language="en"), runner), BY_LINK, *given)


def link_steps(session, steps):
    for step in steps:
        event = do(session, playing.GoTo(step)).activity.moment.event
        if isinstance(event, Unlink | Relink):
            yield event


def assert_shows_the_step(session, event):
    picture, moment = Reading(session), session.activity.moment
    back, forth = moment.links.along(event.axis)
    assert {event.node, back[event.node], forth[event.node]} <= set(picture.nodes)
    assert set(moment.path[-1:]) <= set(picture.rows)
    assert min(text.size for text in picture.texts) >= 12
    shrunk = [t for t in picture.texts if t.font == "bold" and name_width(t.words) > (t.room or 99)]
    assert shrunk == []


@pytest.mark.parametrize("first", sweep(range(10), 0))
def test_every_painted_board_shows_the_node_its_neighbours_and_the_chosen_row(first):
    random, seen = Random(first), 0
    for board in painted()[first::10]:
        session = watching(Setup.usual(board), runner=Runner())
        for event in link_steps(session, sorted(random.sample(range(1000), 6))):
            assert_shows_the_step(session, event)
            seen += 1
    assert seen >= 30


@pytest.mark.parametrize("order", sweep(ORDERS, "most-first"))
@pytest.mark.parametrize("strategy", sweep(["plain", "bound", "reduce", "best-first"], "reduce"))
def test_so_does_every_strategy_in_every_order(strategy, order):
    board = next(board for board in painted() if board.fireball == (3, 4))
    session = watching(Setup(board, strategy, order=order))
    for event in link_steps(session, range(1, 900, 37)):
        assert_shows_the_step(session, event)


@pytest.mark.parametrize(
    "name", sweep(["scott", "sudoku-hard", "queens-8", "queens-6"], "queens-6")
)
def test_so_does_an_exact_cover(name):
    session = watching(name)
    for event in link_steps(session, sorted(Random(2).sample(range(20_000), 60))):
        assert_shows_the_step(session, event)


def folds_by_cover(session, steps):
    """For each cover, the folds that it shows, one after another."""
    user, seen = User(session, LAPTOP), []
    for step in steps:
        moment = do(session, playing.GoTo(step)).activity.moment
        seen.append(
            (moment.count(Count.COVER_STEP), user.wait().session.workspace.view.camera.fold)
        )
    covers = groupby(seen, key=lambda pair: pair[0])
    return [[fold for (_, fold), _ in groupby(cover)] for _, cover in covers]


@pytest.mark.parametrize("steps", sweep([100, 450], 100))
def test_the_folding_holds_still_during_a_cover(steps):
    covers = folds_by_cover(watching("face"), range(steps))
    assert {len(folds) for folds in covers} == {1}
    assert len({folds[0] for folds in covers}) > steps // 11


@pytest.mark.slow
def test_a_cover_too_large_for_one_page_has_the_same_pages_from_wherever_it_is_reached():
    session = watching("scott", playing.Jump(When(Count.COVER, 2)))
    steps = range(session.activity.position, session.activity.position + 60)
    [forwards] = folds_by_cover(session, steps)
    [backwards] = folds_by_cover(watching("scott"), steps[::-1])
    assert forwards == backwards[::-1]
    assert 1 < len(forwards) == len(set(forwards)) <= 20


def counted(shown, total):
    """The lengths of the runs between the lines that are shown."""
    ends = pairwise([0, *sorted(shown), total + 1])
    return [b - a - 1 for a, b in ends if b - a > 1]


@pytest.mark.parametrize("name", sweep(["face", "scott", "sudoku-hard"], "face"))
def test_each_gap_says_how_many_lines_it_holds(name):
    session = watching(name)
    problem = session.puzzle.problem
    for step in range(0, 900, 75):
        picture = Reading(do(session, playing.GoTo(step)))
        words = picture.words()
        rows = [w.split()[0].replace(",", "") for w in words if re.fullmatch(r"[\d,]+ rows?", w)]
        assert [*map(int, rows)] == counted(picture.rows, len(problem.rows))
        columns = [int(word) for word in words if word.startswith("+")]
        assert columns == counted(picture.columns, problem.columns)


@pytest.mark.parametrize(
    "setup",
    sweep(["face", "scott", "sudoku-9", "queens-8", Setup(painted()[3], "reduce")], "face"),
    ids=lambda setup: getattr(setup, "strategy", setup),
)
def test_folded_arrows_are_the_pointers_and_those_to_a_folded_node_end_in_its_gap(setup):
    session = watching(setup)
    for step in range(0, 1200, 53):
        picture = Reading(do(session, playing.GoTo(step)))
        assert picture.arrows() == real_pointers(session.activity.moment.links, picture)


@pytest.mark.parametrize("name", sweep(["face", "scott", "sudoku-hard"], "face"))
def test_a_choice_shows_the_sizes_of_the_columns_that_it_names(name):
    session = watching(name)
    for number in range(1, 9):
        picture = Reading(do(session, playing.Jump(When(Count.CHOOSE, number))))
        assert session.activity.marks().named <= set(picture.columns)


@pytest.mark.parametrize("name", sweep(["face", "sudoku-9"], "face"))
def test_every_option_of_a_question_is_in_view(name):
    session, asked = watching(name, Begin(Predict)), set()
    for _ in range(120):
        question = do(session, playing.Step(1)).activity.question
        if question and question.about in ("column", "pointer"):
            assert set(question.options) <= set(Reading(session).nodes)
            asked.add(question.about)
    assert asked == {"column", "pointer"}


@pytest.mark.parametrize("step", [6, 40, 200])
def test_the_tags_of_a_selected_node_hide_no_node_and_not_the_x(step):
    session = watching("face", playing.GoTo(step))
    for x in Reading(session).nodes:
        session.workspace.view.selected = x
        shapes = [*flat(User(session, LAPTOP).layer("links").shapes)]
        tags = [s.rect for s in shapes if isinstance(s, Box) and s[1:3] == ("hover_soft", "hover")]
        marks = [(s.x, s.y) for s in shapes if isinstance(s, Text) and s.words == "x"]
        marks += [s.rect.centre for s in shapes if isinstance(s, Spot) and s.node is not None]
        assert tags
        assert not any(tag.inset(-2).holds(mark) for tag in tags for mark in marks)


def test_a_walk_keeps_the_selected_node_and_its_four_neighbours_in_view():
    session = watching("scott", playing.GoTo(700), Walk("right"))
    for way in ("left", "up", "right", "right", "down", "down", "left"):
        x = do(session, Walk(way)).workspace.view.selected
        assert {x, *session.activity.moment.links.pointers(x)} <= set(Reading(session).nodes)


def test_building_shows_the_newest_row_and_nothing_that_is_not_there_yet():
    session = watching("face", Begin(Build), playing.GoTo(20))
    assert (max(Reading(session).columns), Reading(session).rows) == (20, [])
    picture = Reading(do(session, playing.GoTo(58 + 32)))
    assert max(picture.rows) == 32
    assert set(session.puzzle.problem.rows[31]) <= set(picture.columns)


def test_a_matrix_that_fits_is_not_folded():
    user = User(watching("knuth", playing.GoTo(9)), LAPTOP)
    assert "6 rows × 7 columns" in user.texts("links")


def test_the_unfolded_view_is_a_click_away_and_so_is_the_way_back():
    user = User(watching("face", playing.GoTo(400)), LAPTOP)
    folded, whole = "6 of 146 shots • 4 of 58 monsters", "146 shots × 58 monsters"
    assert folded in user.texts("links")
    assert whole in user.click(command=ToggleFolding()).texts("links")
    assert folded in user.click(command=ToggleFolding()).texts("links")
    assert whole in user.keys("v").texts("links")
    assert folded in user.keys("v").texts("links")
    assert whole in user.keys("ctrl+left").texts("links")
    assert folded in user.keys("n").texts("links")


def test_a_click_on_a_gap_unfolds_the_matrix_there():
    user = User(watching("face", playing.GoTo(400)), LAPTOP)
    texts = (shape for shape in flat(user.layer("links").shapes) if isinstance(shape, Text))
    [count] = (t for t in texts if getattr(t.words, "values", ()) == (("count", 133),))
    user.mouse.press((count.x + 5, count.y))
    user.mouse.release()
    assert "67" in user.wait().texts("links")


@pytest.mark.parametrize(("speed", "folded"), [(15, True), (30, False)])
def test_too_fast_to_follow_is_the_whole_matrix(speed, folded):
    session = watching("face", playing.GoTo(400), playing.Play())
    session.settings.choose_speed(speed)
    assert ("146 shots × 58 monsters" not in User(session, LAPTOP).texts("links")) == folded


@pytest.mark.parametrize("reduced", [False, True])
def test_the_lines_slide_to_the_next_fold_unless_motion_is_reduced(reduced):
    session = watching("face", playing.GoTo(400))
    session.settings.reduced_motion = reduced
    user, headers = User(session, LAPTOP), set()
    do(session, playing.GoTo(200))
    while user.screen.refresh(0.03):
        headers.add(tuple(s.rect for s in spots(user.layer("links").shapes) if s.tip and s.node))
    assert len(headers) == (1 if reduced else 6)
