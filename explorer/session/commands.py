"""What can be asked on every screen. Each screen has more commands in its own package."""

from pathlib import Path
from typing import Literal

from explorer.command import Command

Direction = Literal[-1, 1]


DIRECTIONS: tuple[Direction, ...] = (-1, 1)


class Escape(Command):
    """Leave the innermost thing. It never quits."""


# These three need to see the screen, so the keyboard carries them out itself.


class MoveFocus(Command):
    direction: Direction


class PressFocused(Command): ...


class EditByKeys(Command): ...


class ToggleTheme(Command): ...


class ToggleLanguage(Command): ...


class ChangeTextSize(Command):
    direction: Direction


class ScrollList(Command):
    first: int


class Accept(Command): ...


class Close(Command): ...


class PickFile(Command):
    name: str  # a folder's ends in a slash


class AskOpen(Command): ...


class OpenFile(Command):
    path: Path
    puzzle: str | None = None


class Pasted(Command):
    """The host's answer to Paste."""

    text: str


class ForHost(Command):
    """A command that needs the host. It waits in the session's `requests` for the loop."""


class Paste(ForHost): ...


class CopyText(ForHost):
    text: str


class Quit(ForHost): ...
