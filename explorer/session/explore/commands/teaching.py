"""Activities and lessons."""

from explorer.command import Command
from explorer.session.commands import Direction
from explorer.session.explore.mode import Mode


class Begin(Command):
    activity: type[Mode]


class Resume(Command):
    """Return from a temporary activity."""


class ForActivity(Command):
    """An activity defines such a command in its own file, and carries it out itself."""


class ToggleOptimum(Command): ...


class Hint(Command): ...


class SetMistake(Command):
    """Switch a bug on and go to where it goes wrong, or with None, mend it."""

    name: str | None


class OpenLesson(Command):
    name: str


class LeaveLesson(Command): ...


class TurnSlide(Command):
    by: int  # 0 returns to this slide as it was written


class Reveal(Command): ...


class Click(Command):
    """Go through the slide's steps, then to its answer, and then to the next slide."""

    repeats = True
    direction: Direction
