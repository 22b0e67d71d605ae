"""Buttons and figures that come and go with the step, the slide and the room."""

from explorer.controls.spots import spots
from explorer.lessons.panels import Panel
from explorer.replay.counts import Count
from explorer.session.explore.commands import looking
from explorer.session.explore.commands.changing import SetOrder
from explorer.session.explore.commands.playing import ToLandmark, ToStart
from explorer.session.framing import frame_of
from explorer.session.slide_frame import staging_of
from explorer.shapes import Rect
from explorer.views.panels.tree.whole import _scale
from tests.lessons.pages import opened
from tests.screens import User
from tests.sessions import do, session_on
from tests.views.reading import offered


def test_a_landmarks_button_works_only_where_there_is_one_that_way():
    user = User(session_on("knuth", ToStart()))
    ahead, behind = (ToLandmark(Count.SOLUTION, way) for way in (1, -1))
    assert ahead in offered(user, "transport") and behind not in offered(user, "transport")
    user.keys("end")
    assert behind in offered(user, "transport") and ahead not in offered(user, "transport")


def test_a_wide_toolbar_has_the_other_language():
    assert "中文" in User(session_on("knuth")).texts("toolbar")


def test_a_presented_board_has_its_totals_under_it():
    user = User(session_on("camp", looking.Present()), (1280, 720))
    assert {"shots now", "fewest possible"} <= set(user.texts("board"))


def test_a_slides_staging_goes_when_its_search_is_changed():
    session = opened("one-list")
    assert staging_of(frame_of(session)).one_list
    assert not staging_of(frame_of(do(session, SetOrder("bottom-up")))).one_list


def test_a_wide_tree_is_lettered_small_however_tall_its_panel():
    area = Rect(0, 0, 400, 800)
    assert (_scale(area, 14, (2, 3))[0], _scale(area, 14, (20, 3))[0]) == (18, 12)


def test_unfolded_links_follow_a_selected_node():
    session = session_on("sudoku-9", looking.Maximise(Panel.LINKS), looking.ToggleFolding())
    session.workspace.view.selected = last = len(session.activity.moment.links.column) - 1
    assert last in [spot.node for spot in spots(User(session).wait().layer("links").shapes)]
