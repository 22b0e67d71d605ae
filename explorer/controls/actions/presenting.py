"""The presenter's tools, the guard on the problem, and the overview of the slides."""

from explorer.command import Command
from explorer.controls.actions.dispatch import carry_out
from explorer.controls.keys import key_for
from explorer.session import commands
from explorer.session.document import Snapshot
from explorer.session.overview import MarkSlide, OpenSlide, Overview, ShowSlides
from explorer.session.presenter import ToggleEditing, UndoInk, WipeInk
from explorer.session.session import Session
from explorer.words import phrase

_EDITS = (
    commands.ChoosePuzzle | commands.Randomise | commands.Clear | commands.SetCover | commands.Paste
)


class Refuse(Command):
    """In place of a key that would change the problem while it is locked."""


def while_locked(command: Command) -> Command:
    """What a key means to a presenter who is not editing. E wipes, as in slide programs."""
    if isinstance(command, commands.EditByKeys):
        return WipeInk()
    return Refuse() if isinstance(command, _EDITS) else command


def may_return_to(snapshot: Snapshot, session: Session) -> bool:
    """While the problem is locked, undo and redo may change only the way it is searched."""
    now, then = session.document.setup, snapshot.setup
    if session.view.locked and (now.puzzle, now.cover) != (then.puzzle, then.cover):
        refuse(Refuse(), session)
        return False
    return True


@carry_out.register
def refuse(_: Refuse, session: Session) -> None:
    session.tell(phrase("room.locked", key=key_for(ToggleEditing())))


@carry_out.register
def toggle_editing(_: ToggleEditing, session: Session) -> None:
    view = session.view
    if view.presenting:
        view.presenter = view.presenter._replace(editing=not view.presenter.editing)
        view.cursor = view.focus = session.notice = None


@carry_out.register
def undo_ink(_: UndoInk, session: Session) -> None:
    session.view.presenter = session.view.presenter._replace(ink=session.view.presenter.ink[:-1])


@carry_out.register
def wipe_ink(_: WipeInk, session: Session) -> None:
    session.view.presenter = session.view.presenter._replace(ink=())


@carry_out.register
def show_slides(_: ShowSlides, session: Session) -> None:
    if session.course:
        session.pause()
        session.dialog = Overview(session.course, session.course.index)
    else:
        session.tell(phrase("room.no_lesson"))


@carry_out.register
def mark_slide(command: MarkSlide, session: Session) -> None:
    if isinstance(session.dialog, Overview):
        session.dialog.move(command.by)


@carry_out.register
def open_slide(command: OpenSlide, session: Session) -> None:
    """The slide that is on show stays as it is, with its ink and any change."""
    session.close_dialog()
    if session.course and command.index != session.course.index:
        carry_out(commands.TurnSlide(command.index - session.course.index), session)
