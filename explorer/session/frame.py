"""All that the views are given: one moment of the session, which they can read but not change."""

from dataclasses import dataclass

from explorer.command import Command
from explorer.dlx.events import Grain
from explorer.dlx.links import Links
from explorer.dlx.textbook import Dialect
from explorer.lessons.course import Course
from explorer.lessons.panels import Panel
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.history import Explored
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.session.activities.state import ActivityState
from explorer.session.answers import Answer
from explorer.session.camera import Camera
from explorer.session.dialogs import Dialog
from explorer.session.editor.editor import Editor
from explorer.session.homework import HomeworkState
from explorer.session.memory import MemoryState
from explorer.session.presenter import Presenter
from explorer.session.tree_camera import TreeCamera
from explorer.shapes import Point, Spot
from explorer.words import Words


@dataclass(frozen=True, eq=False, kw_only=True)
class Frame:
    # The problem.
    setup: Setup
    fresh: Links  # as they were built
    answer: Answer | None  # None while it would spoil a question
    can_undo: bool
    can_redo: bool

    # Time.
    activity: ActivityState
    explored: Explored
    moment: Moment
    before: Moment  # motion runs from here to `moment`
    phase: float  # of that motion, from 0 to 1
    marks: Marks  # the activity's, with the motion and the pointer
    grain: Grain
    playing: bool
    speed: float

    # The lesson.
    course: Course | None
    editor: Editor | None  # in the place of its card
    on_slide: bool
    text_scroll: int

    # The screen.
    panels: tuple[Panel, ...]  # on show
    chosen_panels: tuple[Panel, ...]  # by the user; the activity may show others
    maximised: bool
    presenting: bool
    presenter: Presenter
    blank: bool
    language: str
    text_size: float
    reduced_motion: bool
    numbers: bool
    dialect: Dialect
    code_scroll: int | None  # the line at the top; None follows the search
    camera: Camera
    tree_camera: TreeCamera
    memory: MemoryState
    page: int | None
    dialog: Dialog | None
    notice: Words | None
    warning: Words | None
    homework: HomeworkState | None  # on show in place of all the rest

    # The mouse and the keyboard.
    selected: int | None
    focus: Command | None
    pointer: Point | None
    pointed: Spot | None
    show_tip: bool

    @property
    def puzzle(self) -> Puzzle:
        return self.setup.puzzle
