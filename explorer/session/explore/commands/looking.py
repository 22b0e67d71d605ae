"""The panels, their cameras, and the projector."""

from typing import Literal

from explorer.command import Command
from explorer.dlx.textbook import Dialect
from explorer.lessons.panels import Panel
from explorer.session.commands import Direction
from explorer.session.explore.tree_camera import TreeCamera

Way = Literal["left", "right", "up", "down"]


WAYS: tuple[Way, ...] = ("left", "right", "up", "down")  # as the pointers L, R, U and D


class TogglePanel(Command):
    panel: Panel


class BringForward(Command):
    panel: Panel


class Maximise(Command):
    panel: Panel


class Zoom(Command):
    repeats = True
    direction: Direction


class ToggleOverview(Command): ...


class ToggleFolding(Command): ...


class Follow(Command): ...


class Pan(Command):
    repeats = True
    way: Way


class MoveCamera(Command):
    columns: float
    rows: float
    zoom: float | None = None  # a factor


class Walk(Command):
    """Select the node that one of the selected node's pointers leads to."""

    repeats = True
    way: Way


class LookAtTree(Command):
    camera: TreeCamera


class TurnPage(Command):
    number: int


class ScrollText(Command):
    first: int


class ToggleMotion(Command): ...


class ToggleNumbers(Command): ...


class SetDialect(Command):
    dialect: Dialect


class ScrollCode(Command):
    first: int


class CopyProgram(Command): ...


class Present(Command): ...


class Blank(Command): ...
