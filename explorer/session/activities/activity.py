"""What every activity has. Each says for itself what it needs, what it shows and what it hides."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, Literal, Self

from explorer.dlx.events import Grain
from explorer.dlx.problem import CoverKind
from explorer.lessons.panels import Panel
from explorer.lessons.slides import AfterSteps, Cue, Slide
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.counts import END
from explorer.replay.moment import Moment
from explorer.session.activities.state import ActivityState, Caption, Track
from explorer.session.commands import ForActivity
from explorer.session.document import Document
from explorer.shapes import Spot
from explorer.words import Words


class Activity(ABC):
    mode: ClassVar[str]  # its name in lessons and in the catalogue
    covers: ClassVar[tuple[CoverKind, ...]] = ("minimum", "exact")  # that it works on
    grains: ClassVar[tuple[Grain, ...]] = ()  # that it can step by, if its steps have sizes
    shows_search: ClassVar[bool] = False  # and so that search's counts and status
    needs_own_search: ClassVar[bool] = False  # so a program's log has to make way for it
    shows_pointers: ClassVar[bool] = True  # or else the matrix is plain zeros and ones
    shows_path: ClassVar[bool] = True  # the number of rows chosen
    button: ClassVar[Literal["toolbar", "menu"] | None] = "toolbar"
    fleeting: ClassVar[bool] = False  # any step or edit returns to watching
    is_detour: ClassVar[bool] = False  # Esc returns to watching
    ends_in_search: ClassVar[bool] = False  # a step past its end returns to watching
    cued_by_search: ClassVar[bool] = False  # a slide may name a moment of the search
    board_is_main: ClassVar[bool] = False  # so it gets the most room
    invitation: ClassVar[Words | None] = None  # what to do first, where no lesson says

    def __init__(self, document: Document) -> None:
        self.document = document

    @property
    def puzzle(self) -> Puzzle:
        return self.document.shown.puzzle

    def take_over_from(self, earlier: Self) -> None:  # noqa: B027
        """Keep what should outlast an edit."""

    def leave(self) -> None:  # noqa: B027
        """Stop any job of its own."""

    # Where it is.

    @property
    def moment(self) -> Moment:
        """The links and the tree to show."""
        return self.document.timeline.start

    @property
    @abstractmethod
    def position(self) -> int: ...

    @property
    @abstractmethod
    def length(self) -> int:
        """The last step known."""

    @property
    def length_is_final(self) -> bool:
        return True

    @property
    def at_end(self) -> bool:
        return self.position >= self.length

    @property
    def busy(self) -> bool:
        """Still on the way to the step that was asked for."""
        return False

    @property
    def asking(self) -> bool:
        return False

    @property
    def paused_for_user(self) -> bool:
        return False

    def stands_at(self, step: int) -> bool:
        return self.position == step

    # Moving.

    @abstractmethod
    def go(self, step: int) -> None: ...

    def step(self, count: int) -> None:
        self.go(self.position + count)

    def scrub(self, share: float) -> None:
        self.go(round(share * self.length))

    def go_to_end(self) -> None:
        self.go(self.length)

    def race(self) -> None:
        self.go_to_end()

    def stop(self) -> None:  # noqa: B027
        """Give up a trip, if this activity makes any."""

    def set_grain(self, grain: Grain) -> None:
        self.document.grain = grain

    def work(self, deadline: float) -> bool:
        """Do any long work until the deadline, and say whether more is left."""
        return False

    # Input that it may take for itself. Each says whether it did.

    def pick(self, spot: Spot) -> bool:
        """A click on the board or the links, in place of editing or selecting."""
        return False

    def type_key(self, key: str, cell: Hashable | None) -> bool:
        """A key, and the cell that the keyboard or the mouse is on."""
        return False

    def undo(self) -> bool:
        return False

    def redo(self) -> bool:
        return False

    def toggle_optimum(self) -> bool:
        return False

    def obey(self, command: ForActivity) -> None:  # noqa: B027
        """Carry out a command of its own, and pass over those of others."""

    # What it shows.

    @abstractmethod
    def caption(self) -> Caption: ...

    def marks(self) -> Marks:
        return Marks()

    def track(self) -> Track:
        return Track(self.position, self.length)

    def panels(
        self, chosen: tuple[Panel, ...], *, in_lesson: bool, presenting: bool
    ) -> tuple[Panel, ...]:
        """With no search running, there is no tree and no line of code."""
        useful = Panel.BOARD, Panel.LINKS
        return tuple(panel for panel in chosen if panel in useful) or useful

    def hides_answer(self, slide_asks: bool) -> bool:
        """Whether the solver's answer would spoil what the user is being asked."""
        return slide_asks

    def state(self) -> ActivityState:
        return ActivityState(
            kind=type(self),
            position=self.position,
            length=self.length,
            length_is_final=self.length_is_final,
            at_end=self.at_end,
            busy=self.busy,
            caption=self.caption(),
            marks=self.marks(),
            track=self.track(),
        )

    # Slides.

    def show(self, slide: Slide) -> None:
        self.go(self.length if slide.at == END else slide.at.number)

    def reached(self, cue: Cue) -> bool:
        return self.at_end or (cue != END and self.position >= cue.number)

    def passed(self, cue: Cue) -> bool:
        return cue != END and self.position > cue.number

    def as_slide(self) -> Slide:
        document = self.document
        return Slide(
            document.setup, AfterSteps(self.position), grain=document.grain, mode=self.mode
        )
