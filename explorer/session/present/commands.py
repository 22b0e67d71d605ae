"""These commands work only while presenting. controls/actions/presenting.py carries them out."""

from explorer.command import Command


class ToggleEditing(Command):
    """Unlock the problem, or lock it again."""


class UndoInk(Command): ...


class WipeInk(Command): ...


class Refuse(Command):
    """This replaces a command that would change the problem while it is locked."""
