"""Input becomes commands, and each command is one small function of the session."""

from explorer.controls.actions import dialogs, editing, looking, teaching, transport
from explorer.formats.reading import InputError
from explorer.session.activities.activity import Command
from explorer.session.session import Session

COMMANDS = {
    name: action
    for module in (transport, editing, looking, teaching, dialogs)
    for name, action in module.COMMANDS.items()
}


def run(session: Session, command: Command) -> None:
    name, *arguments = command
    try:
        COMMANDS[str(name)](session, *arguments)
    except InputError as error:
        session.report(error)
