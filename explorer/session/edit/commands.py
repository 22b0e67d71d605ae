"""These are the lesson editor's commands. controls/actions/edit/ carries them out."""

from pathlib import Path

from explorer.command import Command
from explorer.session.commands import Direction


class AskNewLesson(Command): ...


class NewLesson(Command):
    path: Path


class AskTourLesson(Command): ...


class NewTourLesson(Command):
    path: Path


class EditLesson(Command): ...


class EditCopy(Command):
    """Copy the open lesson to this file, and edit the copy."""

    path: Path


class OpenRecent(Command):
    source: str


# The commands below need the editor to be open.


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
    """Undo the last edit or, with a positive direction, redo it."""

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
