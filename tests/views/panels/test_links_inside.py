"""The links panel with node numbers, while the links are built, and inside a bound."""

import pytest

from explorer.puzzles import pictures
from explorer.replay.counts import Count, When
from explorer.session.explore.activities.bound import InsideBound
from explorer.session.explore.activities.wire import Wire
from explorer.session.explore.commands.changing import SetCover
from explorer.session.explore.commands.looking import ToggleNumbers
from explorer.session.explore.commands.playing import GoTo, Jump
from explorer.session.explore.commands.teaching import Begin
from explorer.shapes import Box, Rect, Spot
from tests.screens import User, flat
from tests.sessions import do, session_on
from tests.views.panels.links_reading import LAPTOP, Reading, real_pointers

pytestmark = pytest.mark.usefixtures("no_look_ahead")


@pytest.mark.parametrize("name", ["knuth", "heart", "sudoku-hard"])
def test_every_node_shows_its_number_in_its_box(name):
    session = session_on(name, ToggleNumbers(), Jump(When(Count.UNLINK, 3)))
    picture = Reading(session)
    numbers = {int(text.words): text for text in picture.texts if text.font == "code"}
    ones = [x for x in picture.nodes if not picture.links.is_header(x)]
    assert any(picture.links.unlinked[x] for x in ones)
    for x in ones:
        assert 10 <= numbers[x].size <= picture.nodes[x].w / len(str(x)) / 0.6
    plain = Reading(do(session, ToggleNumbers()))
    assert [text for text in plain.texts if text.font == "code"] == []


def test_the_selected_nodes_pointers_are_numbers():
    session = session_on("knuth", ToggleNumbers())
    session.workspace.view.selected = 12
    said = User(session).texts("links")
    assert said[-9:] == ["12", "left", "right", "11", "13", "up", "down", "4", "18"]


def test_a_node_that_is_pointed_at_elsewhere_is_ringed():
    user = User(session_on("knuth"), LAPTOP)

    def rings():
        shapes = flat(user.layer("links").shapes)
        return [s.rect.centre for s in shapes if isinstance(s, Box) and s.stroke == "hover"]

    assert rings() == []
    user.session.input.pointed = Spot(Rect(0, 0, 1, 1), node=12)
    user.screen.refresh(60)
    [spot] = (s for s in flat(user.layer("links").shapes) if getattr(s, "node", None) == 12)
    assert rings() == [spot.rect.centre]


@pytest.mark.parametrize(("name", "stride"), [("knuth", 1), ("heart", 23), ("sudoku-9", 61)])
def test_the_arrows_are_the_pointers_so_far_and_the_new_ones_stand_out(name, stride):
    session = session_on(name, Begin(Wire))
    for x in range(1, session.activity.length, stride):
        picture = Reading(do(session, GoTo(x + 1)))
        assert max(picture.nodes) == x
        assert picture.arrows() == real_pointers(picture.links, picture)
        picture.lines = [line for line in picture.lines if line.colour == "focus"]
        new, around = picture.place_of(x), [*map(picture.place_of, picture.links.pointers(x))]
        assert picture.arrows() == {pair for n in around for pair in ((new, n), (n, new))}


def test_a_selected_node_that_is_not_yet_made_is_not_shown():
    session = session_on("heart", Begin(Wire), GoTo(3))
    session.workspace.view.selected = session.activity.length - 1
    assert sorted(Reading(session).nodes) == [0, 1, 2]


def test_a_fold_shows_the_witness_its_rows_and_what_it_marks():
    session = session_on("heart", Begin(InsideBound))
    for step in range(2, session.activity.length, 2):
        marks = do(session, GoTo(step)).activity.marks()
        picture = Reading(session, (1920, 1080))
        assert {marks.column, *marks.just_marked} <= {*picture.columns}
        assert {*marks.reach} <= {*picture.rows}


@pytest.mark.parametrize("name", ["heart", "ten-experts", "knuth", "sudoku-4", "queens-6", "4x5"])
def test_every_board_shows_the_rows_and_keeps_the_marks(name):
    session = session_on(name, SetCover("minimum"), Begin(InsideBound))
    marks = do(session, GoTo(3)).activity.marks()

    def drawn(**changes):
        return pictures.draw(session.puzzle, Rect(0, 0, 500, 500), marks._replace(**changes))

    assert drawn(marked=frozenset()) != drawn() != drawn(reach=())
