"""What a lesson is made of. A saved scene is a lesson of one slide."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from explorer.dlx.events import Grain
from explorer.replay.history import History
from explorer.replay.playhead import Playhead
from explorer.replay.record import Record
from explorer.replay.setup import Setup

PANELS = ("board", "links", "tree", "code")
MODES = ("watch", "build", "hand", "predict", "compare", "solutions", "optimum")

_REHEARSED_EVENTS = 10_000

# The name of a moment, such as ("prune", 3). The counter "step" means a step of the slide's grain.
When = tuple[str, int]
START: When = ("step", 0)
END: When = ("end", 1)


class Prose(NamedTuple):
    """A teacher's own text, in one language or both."""

    en: str = ""
    zh: str = ""

    def __bool__(self) -> bool:
        return bool(self.en or self.zh)

    def say(self, language: str) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)


NO_PROSE = Prose()


@dataclass(frozen=True)
class Slide:
    setup: Setup
    at: When = START
    until: When | None = None  # a clicker steps on to here before it turns the slide
    grain: Grain = "link"
    panels: tuple[str, ...] = PANELS
    mode: str = "watch"
    against: str | None = None  # the other strategy, when comparing
    rows: tuple[int, ...] = ()  # chosen by hand, one for each step
    title: Prose = NO_PROSE
    text: Prose = NO_PROSE
    question: Prose = NO_PROSE
    answer: Prose = NO_PROSE


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Prose
    slides: tuple[Slide, ...]
    source: str = ""  # a shipped lesson's name, or a file's full path

    @property
    def is_scene(self) -> bool:
        [first, *others] = self.slides
        return not (others or first.title or first.text or first.question or first.until)


def never_happens(slide: Slide, when: When) -> bool:
    """Whether the search ends before the moment. A long search gets the benefit of the doubt."""
    counter, number = when
    if counter in ("step", "end") or slide.mode not in ("watch", "predict", "solutions"):
        return False
    engine = slide.setup.engine
    search = engine(engine.build_links(slide.setup.puzzle.problem))
    cursor = Playhead(search, History(Record(engine.depth_first)))
    deque(islice(cursor.run_to(counter, number), _REHEARSED_EVENTS), maxlen=0)
    return cursor.record.counts["end"] > 0 and cursor.record.counts[counter] < number
