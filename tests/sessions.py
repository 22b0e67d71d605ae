"""Sessions for tests, driven by the same commands as the window."""

from explorer.controls.actions import run
from explorer.jobs import Runner
from explorer.puzzles import read_text
from explorer.puzzles.examples import example
from explorer.replay.setup import Setup
from explorer.session.dialogs import Task
from explorer.session.framing import frame_of
from explorer.session.saving.resuming import resume
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.storage.files import DiskStore
from explorer.window.jobs import DesktopRunner
from tests.screens import settle
from tests.xvfb import wait_for


def released(puzzle):
    """Searched as `trace` searches it, so that its step numbers never change."""
    return Setup.usual(puzzle)._replace(order="top-down")


def session_on(name, *given):
    """On an example. Its jobs run in the background, because some would not end."""
    return do(
        Session(released(example(name).load()), Settings(language="en"), DesktopRunner()), *given
    )


def session_with(text, *given, puzzle="monsters", strategy=None):
    """On a small problem of one's own, with every job done at once."""
    [case] = read_text(text, puzzle)
    setup = Setup(case, strategy) if strategy else released(case)
    return do(Session(setup, Settings(language="en"), Runner()), *given)


def resumed():
    """As the program starts."""
    return do(resume(Runner(), DiskStore()))


def solved(session):
    wait_for(lambda: not session.document.solver.working)
    return session


def do(session, *given):
    settle(session)
    for command in given:
        run(session, command)
        settle(session)
    return session


def finish_task(session):
    while isinstance(session.dialog, Task):
        session.advance(0, float("inf"))
    return do(session)


def layout_of(display):
    return display.canvas.plan(frame_of(display.session))[0]


def style_of(display):
    return display.canvas.plan(frame_of(display.session))[1]


def caption(session):
    return session.activity.caption().sentence.say("en")
