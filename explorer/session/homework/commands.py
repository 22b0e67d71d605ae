"""What can be asked in a homework. See controls/actions/homework.py."""

from collections.abc import Hashable
from pathlib import Path

from explorer.command import Command
from explorer.marking.homework.assignment import Answers, Task
from explorer.marking.homework.decisions import Move


class ChooseTask(Command):
    task: Task


class PointOut(Command):
    """A click on the board."""

    cell: Hashable | None
    rows: tuple[int, ...]
    columns: tuple[int, ...]


class Decide(Command):
    move: Move


class BeginSearch(Command):
    """The first prediction, once the student has agreed that it makes tasks 1 and 2 final."""

    move: Move


class GoOn(Command):
    """From a verdict to the next question."""


class StartTaskOver(Command): ...


class AskHomeworkFile(Command): ...


class MoveHomework(Command):
    path: Path


class UseAnswers(Command):
    """Go on from answers that were set aside."""

    answers: Answers


class LeaveHomework(Command):
    anyway: bool = False  # though the file lacks some answers
