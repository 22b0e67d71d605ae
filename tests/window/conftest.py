import os
import shutil

import pytest

from explorer.window.window import Window, pygame, start_display
from tests.sessions import session_on
from tests.xvfb import virtual_screen


@pytest.fixture
def window(monkeypatch):
    """On SDL's dummy screen."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_display()
    running = Window(session_on("camp"), (1024, 700))
    yield running
    running.close()
    pygame.display.quit()


@pytest.fixture(scope="module")
def screen():
    """The name of an X display."""
    if os.name == "nt":
        pytest.skip("Windows has no X server")
    if not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))):
        assert not os.environ.get("CI"), "CI has to install Xvfb, xdotool and setxkbmap"
        pytest.skip("Xvfb, xdotool and setxkbmap are not installed")
    with virtual_screen() as display:
        yield display
