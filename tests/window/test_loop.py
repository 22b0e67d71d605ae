"""The loop, on SDL's dummy screen."""

import pytest

from explorer.dlx.links import Links
from explorer.session import commands
from explorer.session.explore.commands.changing import Press, Undo
from explorer.session.explore.commands.playing import Step
from explorer.window.window import pygame
from tests.sessions import do, finish_task


def test_a_dropped_file_is_opened(window, tmp_path):
    path = tmp_path / "三行.dlx"
    path.write_text("a b\na\nb\na b\n")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.turn(0)
    assert finish_task(window.app.session).puzzle.problem.rows == ((1,), (2,), (1, 2))


def test_nothing_is_drawn_while_paused(window):
    for _ in range(5):
        window.turn(0.1)
    assert window.app.resting
    window.app.keyboard.press("space")
    window.turn(0.1)
    assert not window.app.resting


def test_escape_never_quits(window):
    for key in ("f5", "?", *["escape"] * 4):
        window.app.keyboard.press(key)
        window.turn(0)
    assert (window.app.running, window.app.session.dialog, window.app.session.presenter) == (
        True,
        None,
        None,
    )


@pytest.mark.parametrize("key", ["c", "end"])
def test_running_out_of_memory_stops_the_search_and_not_the_window(window, monkeypatch, key):
    def exhausted(links):
        raise MemoryError

    session = do(window.app.session, Press((0, 0)))
    with monkeypatch.context() as patch:
        patch.setattr(Links, "copy", exhausted)
        window.app.keyboard.press(key)
        window.turn(0)
    assert "not enough memory" in session.dialog.text
    assert (session.activity.mode, session.activity.position) == ("watch", 0)
    assert do(session, commands.Close(), Step(1)).activity.position == 1
    assert (0, 0) not in do(session, Undo()).puzzle.cells
