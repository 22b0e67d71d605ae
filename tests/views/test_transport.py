"""What the bar says of the search, and which of its buttons work."""

from math import inf

import pytest

from explorer.session.explore.commands import playing
from explorer.session.framing import frame_of
from explorer.session.settings import SPEEDS
from explorer.shapes import Icon
from explorer.views.bars.totals import running_totals
from tests.screens import User
from tests.sessions import session_on
from tests.views.reading import drawn, offered


def at(example, step):
    return User(session_on(example, playing.SetGrain("node"), playing.GoTo(step)))


@pytest.mark.parametrize(
    ("example", "step", "status"),
    [
        ("knuth", 8, "0 found, not finished"),
        ("knuth", 12, "1 found, not finished"),
        ("knuth", 13, "1 found, and there are no more"),
        ("queens-3", 1000, "There is no cover."),
        ("camp", 1, "No cover yet. The search has shown that it takes at least 5."),
        ("camp", 10, "The best so far is 9. The search has shown that it takes at least 5."),
        ("camp", 100, "The best so far is 6. The search has shown that it takes at least 5."),
        ("camp", 101, "The best, 5, meets the lower bound, so it is a minimum."),
    ],
)
def test_the_status_is_what_the_search_has_shown_so_far(example, step, status):
    assert running_totals(frame_of(at(example, step).session))[1].tip.say("en") == status


BACK, ON = {playing.ToStart(), playing.Step(-1)}, {playing.Step(1), playing.ToEnd()}


@pytest.mark.parametrize(
    ("step", "enabled"), [(0, ON), (1, BACK | ON), (12, BACK | ON), (13, BACK)]
)
def test_no_button_leads_past_an_end(step, enabled):
    assert (BACK | ON) & {*offered(at("knuth", step), "transport")} == enabled


@pytest.mark.parametrize(("speed", "ways"), [(SPEEDS[0], [1]), (4, [-1, 1]), (inf, [-1])])
def test_the_speed_stops_at_its_limits(speed, ways):
    session = session_on("knuth")
    session.settings.choose_speed(speed)
    found = offered(User(session), "transport")
    assert [c.direction for c in found if isinstance(c, playing.ChangeSpeed)] == ways


def test_play_turns_into_pause():
    user = at("knuth", 0)
    for expected in ("play", "pause", "play"):
        assert {"play", "pause"} & {i.name for i in drawn(user, Icon, "transport")} == {expected}
        user.click(command=playing.Play())


def test_the_invitation_goes_with_the_first_step():
    assert "Space starts the search." in " ".join(at("knuth", 0).texts("transport"))
    assert "Space" not in " ".join(at("knuth", 1).texts("transport"))
