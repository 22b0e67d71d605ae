"""What every activity has: steps to move along, marks for the pictures, and a caption."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from typing import ClassVar, NamedTuple

from explorer.lessons.slides import END, Slide, When
from explorer.puzzles.marks import Marks
from explorer.replay.playhead import Moment
from explorer.session.document import Document
from explorer.shapes import Spot
from explorer.words import Words

Command = tuple[Hashable, ...]  # a name from the table of commands, and its arguments


class Choice(NamedTuple):
    label: Words
    command: Command
    checked: bool = False


class Caption(NamedTuple):
    badge: Words
    colour: str
    sentence: Words
    aside: Words | None = None
    choices: tuple[Choice, ...] = ()


class Activity(ABC):
    mode: ClassVar[str]

    def __init__(self, document: Document) -> None:
        self.document = document
        self.puzzle = document.setup.puzzle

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

    @abstractmethod
    def go(self, step: int) -> None: ...

    def step(self, count: int) -> None:
        self.go(self.position + count)

    def go_to_end(self) -> None:
        self.go(self.length)

    def race(self) -> None:
        self.go_to_end()

    def stop(self) -> None:  # noqa: B027
        """Give up a trip, if this activity makes any."""

    def work(self, deadline: float) -> bool:
        """Do any long work until the deadline, and say whether more is left."""
        return False

    @abstractmethod
    def caption(self) -> Caption: ...

    def marks(self) -> Marks:
        return Marks()

    def pick(self, spot: Spot) -> bool:
        """Take a click on the board or the links, in place of editing or selecting."""
        return False

    def show(self, slide: Slide) -> None:
        self.go(self.length if slide.at == END else slide.at[1])

    def reached(self, when: When) -> bool:
        return self.at_end or (when != END and self.position >= when[1])

    def passed(self, when: When) -> bool:
        return when != END and self.position > when[1]

    def as_slide(self) -> Slide:
        slide = Slide(self.document.setup, grain=self.document.grain, mode=self.mode)
        return replace(slide, at=("step", self.position))
