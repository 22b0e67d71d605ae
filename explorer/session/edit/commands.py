"""What the lesson editor can be asked. See controls/actions/edit/."""

from pathlib import Path

from explorer.command import Command
from explorer.session.commands import Direction


class AskNewLesson(Command): ...


class NewLesson(Command):
    path: Path


class EditLesson(Command): ...


class EditCopy(Command):
    """Of the open lesson, in this file."""

    path: Path


class OpenRecent(Command):
    source: str


# With the editor open.


class CloseEditor(Command): ...


class ChooseSlide(Command):
    index: int


class ScrollSlides(Command):
    first: int


class AddSlide(Command): ...


class DuplicateSlide(Command): ...


class DeleteSlide(Command): ...


class MoveSlide(Command):
    direction: Direction


class UpdateSlide(Command): ...


class StartHere(Command): ...


class EndHere(Command): ...


class Retrace(Command):
    """Undo, or forwards, redo."""

    direction: Direction


class WriteIn(Command):
    language: str


class FocusField(Command):
    name: str


class ScrollField(Command):
    name: str
    first: int


class AskCopy(Command): ...


class KeepMine(Command): ...


class TakeTheirs(Command): ...
