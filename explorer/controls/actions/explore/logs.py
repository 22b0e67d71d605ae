"""These actions open a program's log on the current problem, and close it again."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from explorer.controls.actions.common.picking import ask_for_file
from explorer.controls.actions.dispatch import exploring
from explorer.errors import InputError
from explorer.formats.log import load_log
from explorer.jobs import Steps, outcome
from explorer.marking.logs import Stage, judge
from explorer.replay.logs.judged import JudgedLog
from explorer.replay.setup import Setup
from explorer.session.dialogs import Task
from explorer.session.explore.commands import files
from explorer.session.session import Session
from explorer.words import phrase

Report = Stage | JudgedLog


@exploring
def ask_log(_: files.AskLog, session: Session) -> None:
    def use(path: Path) -> None:
        _open(session, path.name, partial(load_log, path))

    ask_for_file(session, phrase("commands.ask_log"), phrase("logs.open_hint"), "", use)


@exploring
def open_log(command: files.OpenLog, session: Session) -> None:
    _open(session, command.name, lambda: command.text)


@exploring
def count_from_zero(_: files.CountFromZero, session: Session) -> None:
    if (log := session.document.setup.log) and log.from_zero:
        session.workspace.play_log(log.from_zero)


@exploring
def leave_log(_: files.LeaveLog, session: Session) -> None:
    session.workspace.change(session.document.setup)


def _open(session: Session, name: str, read: Callable[[], str]) -> None:
    session.dialog = Task(phrase("logs.checking", name=name), _steps(session, name, read))


def _steps(session: Session, name: str, read: Callable[[], str]) -> Steps:
    """Read the log in a thread and judge it in a process, which Cancel can always stop."""
    text = yield from outcome(session.runner.in_thread(read))
    latest: Report = Stage("reading")

    def learn(report: Report) -> None:
        nonlocal latest
        latest = report

    work = partial(_judge, session.document.setup.own_search, text, name)
    with closing(outcome(session.runner.in_process(work, learn))) as judging:
        for waiting in judging:
            yield latest.overall if isinstance(latest, Stage) else 1
            yield waiting
    if not isinstance(latest, JudgedLog):
        raise InputError(phrase("logs.failed"), name)
    session.workspace.play_log(latest)
    if session.puzzle in session.workspace.cases.puzzles and latest.verdict.kind != "ok":
        session.tell(phrase("logs.several_cases"))


def _judge(setup: Setup, text: str, name: str, report: Callable[[Report], None]) -> None:
    report(judge(setup.puzzle, setup.cover, text, name, report))
