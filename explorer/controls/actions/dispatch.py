"""This module finds the function for a command, by its type and by the screen on show.

Each screen has a table of its own. Presenting and editing fall back on that of exploring, and
homework does not, so nothing can work unseen on the problem that lies under a homework.
"""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from explorer.command import Command
from explorer.session.session import Session
from explorer.words import phrase

Action = TypeVar("Action", bound=Callable[..., None])


class Actions:
    """The functions that carry out the commands of one screen."""

    def __init__(self) -> None:
        self.by_type: dict[type, Callable[..., None]] = {}

    def __call__(self, action: Action) -> Action:
        """Register a function for the commands that its first parameter is annotated with."""
        kinds = next(iter(get_type_hints(action).values()))
        self.by_type |= dict.fromkeys(getattr(kinds, "__args__", [kinds]), action)
        return action

    def carry_out(self, command: Command, *given: Any) -> bool:
        """Call the command's function, and say whether there is one."""
        kind = next((kind for kind in type(command).__mro__ if kind in self.by_type), None)
        if kind:
            self.by_type[kind](command, *given)
        return kind is not None


# These take the command and the session.
everywhere, exploring = Actions(), Actions()
# These take the command, the screen's own state, and the session.
presenting, editing, in_homework = Actions(), Actions(), Actions()


def carry_out(command: Command, session: Session) -> None:
    if session.homework:
        done = in_homework.carry_out(command, session.homework, session)
        if not (done or everywhere.carry_out(command, session)):
            session.tell(phrase("homework.window.hidden"))
        return
    if session.presenter and presenting.carry_out(command, session.presenter, session):
        return
    if session.editor and editing.carry_out(command, session.editor, session):
        return
    if not exploring.carry_out(command, session):
        everywhere.carry_out(command, session)
