"""Opening dialogs and answering them."""

from collections.abc import Callable

from explorer.controls import files as documents
from explorer.controls.actions.table import Table
from explorer.controls.menus import MENUS
from explorer.formats.reading import InputError
from explorer.session.dialogs import Field, FilePicker, Help, Menu, Prompt
from explorer.session.session import Session
from explorer.words import phrase

COMMANDS = Table(
    open=documents.ask_open,
    open_file=documents.open_file,
    open_text=documents.open_text,
    cases=documents.ask_case,
    save=documents.ask_save,
    add_slide=documents.ask_add_slide,
    export=documents.ask_export,
    close=Session.close_dialog,
    help=lambda session: setattr(session, "dialog", Help()),
    paste=lambda session: session.requests.append(("paste",)),
    quit=lambda session: session.requests.append(("quit",)),
)


@COMMANDS.add
def menu(session: Session, name: str) -> None:
    session.dialog = Menu(MENUS[name](session), under=("menu", name))


@COMMANDS.add
def copy(session: Session) -> None:
    session.requests.append(("copy", session.puzzle.text()))
    session.tell(phrase("files.copied"))


@COMMANDS.add
def call(session: Session, action: Callable[[], None]) -> None:
    action()


@COMMANDS.add
def accept(session: Session) -> None:
    """A prompt whose answer will not do stays open, and says why."""
    prompt = session.dialog
    if isinstance(prompt, Prompt):
        session.close_dialog()
        try:
            prompt.accept(prompt.field.text)
        except InputError as error:
            prompt.error, session.dialog = error.say(session.settings.language), prompt


@COMMANDS.add
def pick_file(session: Session, name: str) -> None:
    """A folder opens at once. A file's name goes into the field, and a second click takes it."""
    picker = session.dialog
    if not isinstance(picker, FilePicker):
        return
    if name.endswith("/"):
        picker.enter(picker.folder / name)
    elif picker.field.text == name:
        accept(session)
    else:
        picker.field = Field.holding(name)
