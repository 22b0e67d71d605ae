"""What each command does: one small function of the command and the session."""

from explorer.command import Command
from explorer.controls.actions import (
    clicker,
    code,
    dialogs,
    editing,
    editor,
    exporting,
    homework,
    links,
    logs,
    looking,
    opening,
    presenting,
    saving,
    slides,
    teaching,
    transport,
)
from explorer.controls.actions.dispatch import carry_out
from explorer.session.dialogs import Menu, Message
from explorer.session.session import Session

# Importing a module registers its functions.
MODULES = (
    transport,
    editing,
    looking,
    links,
    code,
    teaching,
    clicker,
    presenting,
    dialogs,
    opening,
    logs,
    homework,
    saving,
    exporting,
    editor,
    slides,
)


def run(session: Session, command: Command) -> None:
    with session.reporting():
        if session.homework:
            homework.in_homework(command, session.homework, session)
        else:
            carry_out(command, session)


def activate(session: Session, command: Command) -> None:
    """Press a button. Choosing from a menu or a message also closes it."""
    if isinstance(session.dialog, Menu | Message):
        session.close_dialog()
    run(session, command)
