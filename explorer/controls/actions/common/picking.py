"""These functions ask the user which file to read or to write."""

from collections.abc import Callable
from pathlib import Path

from explorer.command import Command
from explorer.controls.actions.dispatch import carry_out
from explorer.errors import InputError
from explorer.session.choice import Choice
from explorer.session.dialogs import Field, FilePicker, Message
from explorer.session.paths import typed_path
from explorer.session.session import Session
from explorer.words import Phrase, phrase


def ask_for_file(
    session: Session, title: Phrase, hint: Phrase, name: str, use: Callable[[Path], None]
) -> None:
    def accept(typed: str) -> None:
        path = typed_path(picker.folder, typed)
        try:
            is_folder = path.is_dir()
        except (OSError, ValueError) as error:
            raise InputError(phrase("files.bad_name")) from error
        if is_folder:
            picker.enter(path)
            picker.field, session.dialog = Field.holding(name), picker
        else:
            session.folder = path.parent if path.parent.is_dir() else picker.folder
            use(path)

    picker = FilePicker(title, hint, accept, Field.holding(name), folder=session.folder)
    picker.enter(session.folder)
    session.dialog = picker


def ask_where_to_write(
    session: Session, title: Phrase, hint: Phrase, name: str, write: Callable[[Path], Command]
) -> None:
    def use(path: Path) -> None:
        path = with_suffix(path, Path(name).suffix)
        if path.exists():
            yes = Choice(phrase("files.replace"), write(path))
            session.dialog = Message(title, phrase("files.exists", name=path.name), (yes,))
        else:
            carry_out(write(path), session)

    ask_for_file(session, title, hint, name, use)


def with_suffix(path: Path, suffix: str) -> Path:
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
