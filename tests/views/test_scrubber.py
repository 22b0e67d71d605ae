"""The count of steps, and the marks on the track."""

from dataclasses import replace

import pytest

from explorer.session.explore.commands.playing import GoTo, SetGrain
from explorer.session.framing import frame_of
from explorer.shapes import Box, Icon, Rect, Text
from explorer.views.bars.transport import scrubber
from explorer.views.text.style import Style
from tests.screens import User, rough_width
from tests.sessions import session_on


def test_the_counter_has_the_step_and_the_total():
    session = session_on("knuth", SetGrain("node"), GoTo(9))
    assert "step 9 of 13" in User(session).texts("transport")


def track(example, **changes):
    frame = frame_of(session_on(example, SetGrain("node")))
    activity = frame.activity
    marked = changes.pop("marked", activity.length)
    activity = activity._replace(track=activity.track._replace(marked=marked), **changes)
    return scrubber(
        replace(frame, activity=activity), Rect(0, 0, 2000, 26), Style("en", rough_width)
    )


def test_a_total_that_may_grow_has_a_plus():
    [counter] = (s for s in track("knuth", length_is_final=False) if isinstance(s, Text))
    assert counter.words.say("en") == "step 0 of 13+"


@pytest.mark.parametrize(("marked", "solutions"), [(9, 0), (10, 1), (53, 3), (134, 5)])
def test_no_solution_is_marked_before_its_time(marked, solutions):
    icons = [(s.name, s.colour) for s in track("camp", marked=marked) if isinstance(s, Icon)]
    assert icons == [("diamond", "solution")] * solutions


def test_each_prune_has_a_tick():
    assert sum(isinstance(s, Box) and s.fill == "prune" for s in track("camp")) == 32


@pytest.mark.parametrize("step", [0, 1, 9, 13])
def test_the_handle_and_the_filled_track_end_at_this_step(step):
    session = session_on("knuth", SetGrain("node"), GoTo(step))
    shapes = scrubber(frame_of(session), Rect(0, 0, 2000, 26), Style("en", rough_width))
    whole, filled, *_, handle = (shape.rect for shape in shapes if isinstance(shape, Box))
    expected = pytest.approx(whole.x + whole.w * step / 13, abs=1)
    assert (handle.centre[0], filled.right) == (expected, expected)
