from types import SimpleNamespace

import pytest

from explorer import clock
from explorer.app.pacing import Pacer


@pytest.fixture
def draw(monkeypatch):
    """Three parts that each take 4 ms, and come out as the step that they were drawn for."""
    time, pacer = [0.0], Pacer(lambda layer: iter(()))
    monkeypatch.setattr(clock, "now", lambda: time[0])

    def draw(step, budget, problem="the same"):
        links = SimpleNamespace(problem=problem)

        def part():
            time[0] += 0.004
            return step

        frame = SimpleNamespace(
            moment=SimpleNamespace(links=links), fresh=links, motion=SimpleNamespace(playing=True)
        )
        pacer.deadline = budget and time[0] + budget
        return pacer(frame, dict.fromkeys("abc", part)), pacer.behind

    return draw


def test_parts_that_do_not_fit_a_frame_take_turns(draw):
    draw(0, None)
    assert draw(1, 1) == ([1, 1, 1], False)
    shown = [draw(step, 0.005) for step in (2, 3, 4)]
    assert shown == [([2, 1, 1], True), ([2, 3, 1], True), ([2, 3, 4], True)]


def test_without_a_deadline_every_part_shows_the_same_step(draw):
    for step in range(3):
        draw(step, 0.005)
    assert draw(3, None) == ([3, 3, 3], False)


def test_no_part_is_left_showing_another_problem(draw):
    for step in range(3):
        draw(step, 0.005)
    assert draw(3, 0.005, "another") == ([3, 3, 3], False)
