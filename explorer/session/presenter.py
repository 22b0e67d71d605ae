"""What a presenter has in hand: ink, the tools, and the leave to edit. Also their commands."""

from dataclasses import dataclass
from typing import NamedTuple

from explorer.command import Command
from explorer.lessons.panels import Panel
from explorer.session.dialogs import Message
from explorer.shapes import Point, Rect


class Ground(NamedTuple):
    """What a stroke was drawn on, so that it can follow that to another size."""

    name: str  # of a layer of the screen
    frame: Rect
    picture: Rect  # the board inside that layer, or else all of it


@dataclass(frozen=True, eq=False)
class Stroke:
    points: tuple[Point, ...]
    ground: Ground | None = None  # None while it is being drawn


class Presenter(NamedTuple):
    """Each slide starts with a fresh one."""

    ink: tuple[Stroke, ...] = ()
    editing: bool = False
    tools_shown: bool = False
    panels: tuple[Panel, ...] | None = None  # once one has been shown or hidden by its key


@dataclass
class Crossroads(Message):
    """An end of a changed search. Each of a clicker's two keys takes one way out."""

    back: Command | None = None
    forward: Command | None = None


class ToggleEditing(Command): ...


class UndoInk(Command): ...


class WipeInk(Command): ...
