"""A command as a button or a menu offers it."""

from typing import NamedTuple

from explorer.command import Command
from explorer.words import Words


class Choice(NamedTuple):
    label: Words
    command: Command
    checked: bool = False
