"""Everything that a user can ask for. controls/actions/ says what each one does.

A command's label is the entry of translations/*/commands.toml named after its class.
"""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from explorer.command import Command
from explorer.dlx.events import Grain
from explorer.dlx.orders import Order
from explorer.dlx.problem import CoverKind
from explorer.dlx.textbook import Dialect
from explorer.lessons.panels import Panel
from explorer.replay.counts import Count, When
from explorer.session.choice import Choice as Choice
from explorer.session.tree_camera import TreeCamera
from explorer.words import Phrase

if TYPE_CHECKING:  # activities offer commands, so they import this file
    from explorer.session.activities.activity import Activity

Direction = Literal[-1, 1]
DIRECTIONS: tuple[Direction, ...] = (-1, 1)
Way = Literal["left", "right", "up", "down"]
WAYS: tuple[Way, ...] = ("left", "right", "up", "down")  # as the pointers L, R, U and D
MenuName = Literal[
    "puzzle",
    "search",
    "more",
    "mistakes",
    "lessons",
    "file",
    "view",
    "examples",
    "grain",
    "rival",
    "code",
]
ExportKind = Literal["png", "svg", "pdf", "gif", "text", "json"]


class Export(NamedTuple):
    kind: ExportKind
    path: Path = Path()
    panel: Panel | None = None
    first: int = 0
    last: int = 0
    every_slide: bool = False  # of the lesson, in a PDF
    answers: bool = False


# Time.


class Play(Command):
    """Or pause."""


class Step(Command):
    repeats = True
    count: int


class GoTo(Command):
    step: int


class ToStart(Command): ...


class ToEnd(Command): ...


class Jump(Command):
    when: When


class ToLandmark(Command):
    """The next or the previous cut or solution."""

    repeats = True
    counted: Count
    direction: Direction


class FindMore(Command):
    """Search on to the first solution that is not yet known."""


class Scrub(Command):
    share: float = 0  # of the track


class AskStep(Command): ...


class AskNode(Command): ...


class SetGrain(Command):
    grain: Grain


class ChangeSpeed(Command):
    repeats = True
    direction: Direction


# The problem.


class ChoosePuzzle(Command):
    name: str


class LoadExample(Command):
    name: str


class LoadCase(Command):
    number: int


class Press(Command):
    cell: Hashable


class Paint(Command):
    """A drag that began with a press on `start` has crossed these cells."""

    start: Hashable
    cells: tuple[Hashable, ...]
    undoable: bool


class TypeIn(Command):
    cell: Hashable
    character: str


class Resize(Command):
    repeats = True
    setting: str
    direction: Direction


class Randomise(Command):
    density: float | None = None  # None is the same as last time


class Clear(Command): ...


class SetCover(Command):
    cover: CoverKind | None = None  # None is the other one


class SetStrategy(Command):
    name: str | None = None  # None is the next one


class SetOrder(Command):
    order: Order | None = None  # None is the next one


class Undo(Command):
    repeats = True


class Redo(Command):
    repeats = True


# Looking.


class TogglePanel(Command):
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


class ToggleTheme(Command): ...


class ToggleLanguage(Command): ...


class ToggleMotion(Command): ...


class ToggleNumbers(Command): ...


class SetDialect(Command):
    dialect: Dialect


class ScrollCode(Command):
    first: int


class CopyProgram(Command): ...


class ChangeTextSize(Command):
    direction: Direction


class Present(Command): ...


class Blank(Command): ...


class Escape(Command):
    """Leave the innermost thing. It never quits."""


# These three need to see the screen, so the keyboard carries them out itself.


class MoveFocus(Command):
    direction: Direction


class PressFocused(Command): ...


class EditByKeys(Command): ...


# Teaching.


class Begin(Command):
    activity: type["Activity"]


class Resume(Command):
    """Return from a fleeting activity."""


class ForActivity(Command):
    """One that an activity defines in its own file, and carries out itself."""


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
    """A clicker's key: through the slide's steps, then its answer, then to the next slide."""

    repeats = True
    direction: Direction


# Dialogs and files.


class OpenMenu(Command):
    name: MenuName


class OpenSizes(Command):
    """The steppers of one group of the puzzle's settings, such as the fireball's."""

    group: Phrase


class ScrollList(Command):
    first: int


class ShowHelp(Command): ...


class Accept(Command): ...


class Close(Command): ...


class PickFile(Command):
    name: str  # a folder's ends in a slash


class AskOpen(Command): ...


class OpenFile(Command):
    path: Path
    puzzle: str | None = None


class OpenText(Command):
    text: str
    puzzle: str | None = None


class AskLog(Command): ...


class OpenLog(Command):
    """Judge a program's log on the problem that is open, and go to its wrong move."""

    text: str
    name: str


class CountFromZero(Command):
    """Play the log again, with every number in it taken to count from 0."""


class LeaveLog(Command): ...


class AskCase(Command): ...


class AskKept(Command): ...


class AskSave(Command): ...


class SaveScene(Command):
    path: Path


class AskAddSlide(Command): ...


class AskExport(Command):
    kind: ExportKind


class ExportPart(Command):
    """The whole view or one panel has been chosen. The steps and the file are asked for next."""

    export: Export


class Copy(Command): ...


class Pasted(Command):
    """The window's answer to Paste."""

    text: str


class ForWindow(Command):
    """One that only the window can carry out. It waits in the session's `requests`."""


class Paste(ForWindow): ...


class CopyText(ForWindow):
    text: str


class WriteExport(ForWindow):
    export: Export


class Quit(ForWindow): ...
