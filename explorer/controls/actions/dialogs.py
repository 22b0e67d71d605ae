"""Menus, prompts, the clipboard, and what is left to the window."""

from explorer.controls.actions.dispatch import carry_out
from explorer.controls.actions.writing import insert_text
from explorer.controls.menus import MENUS
from explorer.errors import InputError
from explorer.session import commands
from explorer.session.dialogs import Field, FilePicker, Help, Menu, Prompt, Sizes
from explorer.session.session import Session


@carry_out.register
def open_menu(command: commands.OpenMenu, session: Session) -> None:
    session.dialog = Menu(MENUS[command.name](session), under=command)


@carry_out.register
def open_sizes(command: commands.OpenSizes, session: Session) -> None:
    session.dialog = Sizes(command)


@carry_out.register
def scroll_list(command: commands.ScrollList, session: Session) -> None:
    menu = session.dialog.listing if isinstance(session.dialog, FilePicker) else session.dialog
    if isinstance(menu, Menu):
        menu.first, menu.current = command.first, None


@carry_out.register
def show_help(_: commands.ShowHelp, session: Session) -> None:
    session.dialog = Help()


@carry_out.register
def close(_: commands.Close, session: Session) -> None:
    session.close_dialog()


@carry_out.register
def accept(_: commands.Accept, session: Session) -> None:
    """A prompt whose answer will not do stays open, and says why."""
    prompt = session.dialog
    if isinstance(prompt, Prompt):
        session.close_dialog()
        try:
            prompt.accept(prompt.field.text)
        except InputError as error:
            prompt.error, session.dialog = error.say(session.settings.language), prompt


@carry_out.register
def pick_file(command: commands.PickFile, session: Session) -> None:
    """A folder opens at once. A file's name goes into the field, and a second click takes it."""
    picker = session.dialog
    if not isinstance(picker, FilePicker):
        return
    if command.name.endswith("/"):
        picker.enter(picker.folder / command.name)
    elif picker.field.text == command.name:
        accept(commands.Accept(), session)
    else:
        picker.field = Field.holding(command.name)


@carry_out.register
def copy(_: commands.Copy, session: Session) -> None:
    session.requests.append(commands.CopyText(session.puzzle.text()))


@carry_out.register
def pasted(command: commands.Pasted, session: Session) -> None:
    if isinstance(session.dialog, Prompt):
        session.dialog.field.insert(command.text.strip())
    elif not insert_text(session, command.text):
        carry_out(commands.OpenText(command.text), session)


@carry_out.register
def for_window(command: commands.ForWindow, session: Session) -> None:
    session.requests.append(command)
