"""What can be asked only while presenting. See controls/actions/presenting.py."""

from explorer.command import Command


class ToggleEditing(Command):
    """Unlock the problem, or lock it again."""


class UndoInk(Command): ...


class WipeInk(Command): ...


class Refuse(Command):
    """Stands in for a key that would change the problem while it is locked."""
