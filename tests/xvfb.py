"""The real program in a real window, on a screen of its own, driven through xdotool."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from explorer.storage.files import home


@contextmanager
def virtual_screen(size="1920x1080"):
    """Yields the name of the display."""
    number, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(number) as announcement:
            yield ":" + announcement.readline().strip()
    finally:
        server.terminate()
        server.wait()


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def autosave_path():
    return home() / "autosave.toml"


def _last_saved():
    return autosave_path().exists() and autosave_path().stat().st_mtime_ns


class RealWindow:
    def __init__(self, display, *arguments):
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self._saved_before = _last_saved()
        command = [sys.executable, "-m", "explorer", *arguments]
        self.process = subprocess.Popen(
            command, env=self.environment, stderr=subprocess.PIPE, text=True
        )

    def __enter__(self):
        # SDL makes its window anew when it first draws, and the first autosave follows that.
        wait_for(lambda: _last_saved() != self._saved_before)
        self.focus()
        return self

    def __exit__(self, *_):
        self.process.kill()
        assert self.process.communicate()[1] == ""

    def focus(self):
        """There is no window manager to do it."""
        found = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--class", "dlx-explorer"))
        self.id = found.split()[-1]
        self.xdotool("windowfocus", "--sync", self.id)
        wait_for(lambda: self.xdotool("getwindowfocus").strip() == self.id)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def keys(self, *keys):
        self.xdotool("key", *keys)

    def move(self, point):
        self.xdotool("mousemove", "--window", self.id, *map(round, point))

    def click(self, point):
        self.move(point)
        self.xdotool("click", 1)

    def drag(self, start, end):
        self.move(start)
        self.xdotool("mousedown", 1)
        self.move(end)
        self.xdotool("mouseup", 1)
