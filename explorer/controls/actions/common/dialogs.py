"""These actions work the lists, the prompts and the clipboard."""

from explorer.controls.actions.dispatch import carry_out, everywhere
from explorer.controls.actions.edit.slides import insert_text
from explorer.errors import InputError
from explorer.session import commands
from explorer.session.dialogs import Field, FilePicker, Menu, Prompt
from explorer.session.explore.commands import files
from explorer.session.session import Session


@everywhere
def scroll_list(command: commands.ScrollList, session: Session) -> None:
    menu = session.dialog.listing if isinstance(session.dialog, FilePicker) else session.dialog
    if isinstance(menu, Menu):
        menu.first, menu.current = command.first, None


@everywhere
def close(_: commands.Close | commands.Escape, session: Session) -> None:
    """Close the dialog. Esc comes here only from a screen that gives it no other meaning."""
    session.close_dialog()


@everywhere
def accept(_: commands.Accept, session: Session) -> None:
    """Take a prompt's answer. If it is refused, the prompt stays open and says why."""
    prompt = session.dialog
    if isinstance(prompt, Prompt):
        session.close_dialog()
        try:
            prompt.accept(prompt.field.text)
        except InputError as error:
            prompt.error, session.dialog = error.say(session.settings.language), prompt


@everywhere
def pick_file(command: commands.PickFile, session: Session) -> None:
    """Open a folder, or put a file's name into the field. A second click takes the file."""
    picker = session.dialog
    if not isinstance(picker, FilePicker):
        return
    if command.name.endswith("/"):
        picker.enter(picker.folder / command.name)
    elif picker.field.text == command.name:
        accept(commands.Accept(), session)
    else:
        picker.field = Field.holding(command.name)


@everywhere
def pasted(command: commands.Pasted, session: Session) -> None:
    if isinstance(session.dialog, Prompt):
        session.dialog.field.insert(command.text.strip())
    elif not insert_text(session, command.text):
        carry_out(files.OpenText(command.text), session)


@everywhere
def for_host(command: commands.ForHost, session: Session) -> None:
    session.requests.append(command)
