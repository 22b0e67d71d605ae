"""Playing and motion, with the seconds handed in by the test."""

from math import inf

import pytest

from explorer.controls.actions import run
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.commands.playing import Play, Step
from explorer.session.explore.commands.teaching import Begin
from explorer.session.settings import FASTEST_ANIMATED
from tests.session.matrices import PAIRS, on_matrix
from tests.sessions import do


def playing(speed):
    session = on_matrix(PAIRS, "leftmost", Play())
    session.settings.choose_speed(speed)
    return session


def positions(session, *intervals):
    seen = []
    for seconds in intervals:
        session.advance(seconds, inf)
        seen.append(session.activity.position)
    return seen


def test_play_takes_a_step_at_once_and_then_keeps_to_its_speed():
    assert positions(playing(4), 0, *[0.125] * 6) == [1, 1, 2, 2, 3, 3, 4]


def test_part_of_a_step_is_carried_to_the_next_frame():
    assert positions(playing(8), 0, *[3 / 32] * 4) == [1, 1, 2, 3, 4]


def test_a_stall_is_made_up_for_by_a_tenth_of_a_second_at_most():
    assert positions(playing(30), 0, 60) == [1, 5]


def test_a_second_play_pauses():
    session = playing(4)
    positions(session, 0, 0.25)
    assert positions(do(session, Play()), 1, 1) == [2, 2]


@pytest.mark.parametrize("speed", [1000, inf])
def test_play_stops_at_the_end_and_starts_again_from_the_start(speed):
    session = playing(speed)
    positions(session, 1, 1)
    assert (session.activity.moment.event.kind, session.workspace.player.playing) == ("done", False)
    do(session, Play())
    assert (session.activity.position, session.workspace.player.playing) == (0, True)


def test_play_waits_at_a_question():
    session = on_matrix(PAIRS, "leftmost", Begin(Predict), Play())
    assert positions(session, 1, 1, 1) == [0, 0, 0]
    assert (session.activity.question.about, session.workspace.player.playing) == ("column", False)


@pytest.mark.parametrize(("speed", "phase"), [(FASTEST_ANIMATED, 0), (FASTEST_ANIMATED + 1, 1)])
def test_only_slow_play_is_animated(speed, phase):
    session = playing(speed)
    positions(session, 0)
    assert session.workspace.player.phase == phase


def test_a_step_eases_from_the_moment_before_to_its_own():
    session = on_matrix(PAIRS, "leftmost")
    run(session, Step(1))
    seen = []
    for _ in range(6):
        session.advance(0.1, inf)
        seen.append(
            (session.workspace.player.before.position, round(24 * session.workspace.player.phase))
        )
    assert seen == [(0, 0), (0, 4), (0, 13), (0, 21), (1, 24), (1, 24)]


def test_reduced_motion_shows_a_step_at_once():
    session = playing(1)
    session.settings.reduced_motion = True
    assert (positions(session, 0), session.workspace.player.phase) == ([1], 1)
