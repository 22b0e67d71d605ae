"""A real mouse and real keys. The program's state is read from its own autosave."""

import os
import subprocess
import sys

import pytest

from explorer.app.display import Display
from explorer.controls.spots import spots
from explorer.replay.counts import END
from explorer.session.explore.commands.changing import Clear, Resize
from explorer.session.explore.commands.menus import OpenSizes
from explorer.session.explore.commands.teaching import Click
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.window.painter import GRAPHICS
from tests.sessions import caption, do, resumed, session_on
from tests.xvfb import RealWindow, autosave_path, wait_for

pytestmark = pytest.mark.slow


def saved(condition):
    def scene():
        slide = autosave_path().exists() and LESSON_READER.read(autosave_path()).slides[-1]
        return slide if slide and condition(slide) else None

    return wait_for(scene)


def test_paint_a_board_step_to_its_answer_and_survive_a_kill(screen):
    display = Display(session_on("camp"), GRAPHICS, (1280, 640))
    sizes = OpenSizes(display.session.puzzle.settings()[0].group)
    do(display.session, sizes)
    display.refresh()
    place = {spot.command or spot.cell: spot.rect.centre for spot in spots(display.shapes)}
    with RealWindow(screen, "--example", "camp", "--size", "1280x640") as window:
        window.click(place[Clear()])
        window.drag(place[0, 0], place[0, 6])
        window.click(place[9, 9])
        window.click(place[14, 14])
        window.keys("ctrl+z")
        window.click(place[sizes])
        window.click(place[Resize("fireball_columns", 1)])
        window.keys("Escape")
        puzzle = saved(lambda slide: slide.setup.puzzle.fireball == (2, 3)).setup.puzzle
        assert puzzle.cells == {(0, column) for column in range(7)} | {(9, 9)}

        window.keys("Right", "Right", "Next", "Left")
        saved(lambda slide: slide.at == ("choose", 1))
        window.keys("Escape", "Right")
        saved(lambda slide: slide.at == ("try", 1))
        window.keys("4", "Right", "Right", "Right", "Right", "Right", "Right")
        saved(lambda slide: slide.at == END)
    assert caption(resumed()).startswith("Done: the minimum is 4 shots.")


def test_a_whole_lesson_runs_on_clicker_keys(screen):
    lesson, session, clicks = SHIPPED_LESSONS.named("one-list"), session_on("camp"), 0
    session.workspace.open_lesson(lesson)
    while do(session, Click(1)).course.lesson is lesson:
        clicks, last = clicks + 1, session.workspace.scene()
    with RealWindow(screen, "--lesson", "one-list") as window:
        window.keys("F5")
        window.focus()
        window.keys("period", "period", "Next", "Prior", *["Next"] * clicks)
        saved(lambda slide: slide == last)
        window.keys("Escape", "Escape")
        assert window.process.poll() is None


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_it_points_to_solve():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {k: v for k, v in os.environ.items() if k not in hidden}
    command = [sys.executable, "-m", "explorer"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, "dlx-explorer solve" in result.stderr) == (2, True)


def test_show_opens_a_scripts_own_problem_with_its_names(screen):
    script = """
import sys, explorer
explorer.show(explorer.Problem.from_names({"张三": [("Mon", 9), "a b"], "Bo": [1, "1"]}), "exact")
assert "pygame" not in sys.modules
"""
    environment = os.environ | {"DISPLAY": screen, "SDL_VIDEODRIVER": "x11"}
    with subprocess.Popen([sys.executable, "-c", script], env=environment) as caller:
        setup = saved(lambda slide: slide.setup.puzzle.name == "matrix").setup
        quit_it = "search --onlyvisible --class dlx-explorer windowfocus --sync key ctrl+q"
        subprocess.run(["xdotool", *quit_it.split()], env=environment, timeout=60)
        assert caller.wait(60) == 0
    assert (setup.puzzle.names, setup.cover) == (("Mon,9", "a b", "1", "1'"), "exact")
    assert setup.puzzle.row_names == ("张三", "Bo")
