"""Sessions for tests, driven by the same commands as the window."""

from explorer.controls.actions import run
from explorer.puzzles.examples import example
from explorer.replay.setup import Setup
from explorer.session.session import Session
from explorer.session.settings import Settings


def session_on(name, *commands):
    session = Session(Setup.usual(example(name).load()), Settings(language="en"))
    return do(session, *commands)


def do(session, *commands):
    session.settle()
    for command in commands:
        run(session, command if isinstance(command, tuple) else (command,))
        session.settle()
    return session


def finish_task(session):
    while type(session.dialog).__name__ == "Task":
        session.advance(0, float("inf"))
    return do(session)


def caption(session):
    return session.activity.caption().sentence.say("en")
