"""A choice is a command with the label that a button or a menu gives it."""

from typing import NamedTuple

from explorer.command import Command
from explorer.words import Words


class Choice(NamedTuple):
    label: Words
    command: Command
    checked: bool = False
