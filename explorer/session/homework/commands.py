"""These are a homework's commands. controls/actions/homework.py carries them out."""

from collections.abc import Hashable
from pathlib import Path

from explorer.command import Command
from explorer.marking.homework.assignment import Answers, Task
from explorer.marking.homework.decisions import Move


class ChooseTask(Command):
    task: Task


class PointOut(Command):
    """The student has clicked on the board."""

    cell: Hashable | None
    rows: tuple[int, ...]
    columns: tuple[int, ...]


class Decide(Command):
    move: Move


class BeginSearch(Command):
    """Make the first prediction. The student has agreed that it makes tasks 1 and 2 final."""

    move: Move


class GoOn(Command):
    """Go from a verdict to the next question."""


class StartTaskOver(Command): ...


class AskHomeworkFile(Command): ...


class MoveHomework(Command):
    path: Path


class UseAnswers(Command):
    """Go on from answers that were set aside."""

    answers: Answers


class LeaveHomework(Command):
    anyway: bool = False  # Leave even though the file lacks some answers.
