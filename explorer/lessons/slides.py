"""What a lesson is made of. A saved scene is a lesson of one slide."""

from dataclasses import dataclass, field
from typing import NamedTuple

from explorer.dlx.events import Grain
from explorer.dlx.orders import Order
from explorer.dlx.textbook import Dialect
from explorer.lessons.highlights import NO_STAGING, Staging
from explorer.lessons.panels import USUAL_PANELS, Panel
from explorer.replay.counts import When
from explorer.replay.setup import Setup


class AfterSteps(NamedTuple):
    """A moment by its step number. What one step is depends on the slide's activity and grain."""

    number: int


Cue = When | AfterSteps
AT_START = AfterSteps(0)


class Prose(NamedTuple):
    """A teacher's own text, in one language or both."""

    en: str = ""
    zh: str = ""

    def __bool__(self) -> bool:
        return bool(self.en or self.zh)

    def say(self, language: str) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)


NO_PROSE = Prose()
PROSE_KEYS = ("title", "text", "question", "answer", "notes")


@dataclass(frozen=True)
class Slide:
    setup: Setup
    at: Cue = AT_START
    until: Cue | None = None  # a clicker steps on to here before it turns the slide
    grain: Grain = "link"
    panels: tuple[Panel, ...] = USUAL_PANELS
    numbers: bool = False  # on the nodes and the columns
    code: Dialect | None = None  # None leaves it to the user
    mode: str = "watch"  # the name of its activity
    against: str | None = None  # the other strategy, when comparing
    against_order: Order | None = None  # and its order, if that is not the slide's own
    rows: tuple[int, ...] = ()  # chosen by hand, one for each step
    staging: Staging = field(default=NO_STAGING, kw_only=True)
    title: Prose = NO_PROSE
    text: Prose = NO_PROSE
    question: Prose = NO_PROSE
    answer: Prose = NO_PROSE
    notes: Prose = NO_PROSE  # the teacher's own; a class never sees them


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Prose
    slides: tuple[Slide, ...]
    source: str = ""  # a shipped lesson's name, or a file's full path
    in_editor: bool = False  # it is a lesson then, however bare

    @property
    def is_scene(self) -> bool:
        [first, *others] = self.slides
        steps = first.until and first.mode != "bound"  # there it says which bound
        words = first.title or first.text or first.question or first.notes
        return not (others or words or steps or self.in_editor)
