"""Sessions for tests, driven by the same commands as the window."""

from functools import partial

from explorer.controls.actions import run
from explorer.jobs import Job, Runner
from explorer.puzzles import read_text
from explorer.puzzles.examples import example
from explorer.replay.setup import Setup
from explorer.session.dialogs import Task
from explorer.session.framing import frame_of
from explorer.session.saving.resuming import resume
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.storage.files import DiskStore
from tests.screens import settle


class Unhurried(Runner):
    """Leaves each job that would need a process undone, until it is asked to catch up."""

    def __init__(self):
        self.waiting = []

    def in_process(self, work, report):
        self.waiting.append((job := Job(), partial(work, report)))
        return job

    def catch_up(self):
        while self.waiting:
            job, work = self.waiting.pop()
            job.carry_out((lambda: None) if job.cancelled else work)


def top_down(puzzle):
    return Setup.usual(puzzle)._replace(order="top-down")


def session_on(name, *given):
    """On an example. Its long jobs wait for `solved`, because some take many seconds."""
    return do(Session(top_down(example(name).load()), Settings(language="en"), Unhurried()), *given)


def session_with(text, *given, puzzle="monsters", strategy=None):
    """On a small problem of one's own, with every job done at once."""
    [case] = read_text(text, puzzle)
    setup = Setup(case, strategy) if strategy else top_down(case)
    return do(Session(setup, Settings(language="en"), Runner()), *given)


def resumed():
    """As the program starts."""
    return do(resume(Runner(), DiskStore()))


def solved(session):
    session.runner.catch_up()
    return do(session)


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
