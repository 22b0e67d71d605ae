"""From a command to the function that carries it out, by the command's type."""

from functools import singledispatch

from explorer.command import Command
from explorer.session.session import Session


@singledispatch
def carry_out(command: Command, session: Session) -> None:
    raise NotImplementedError(f"nothing carries out {command}")
