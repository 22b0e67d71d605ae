"""What an activity tells the views about itself. These are all plain values."""

from typing import Literal, NamedTuple

from explorer.command import Command
from explorer.dlx.events import Grain
from explorer.puzzles.marks import Marks
from explorer.replay.history import Explored
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.session.choice import Choice
from explorer.session.explore.mode import Mode
from explorer.solver.proofs import Proof
from explorer.words import Words

Standing = Literal["finished", "running", "unfinished"]


class Caption(NamedTuple):
    badge: Words
    colour: str
    sentence: Words
    aside: Words | None = None
    choices: tuple[Choice, ...] = ()


class Extent(NamedTuple):
    columns: int
    rows: int


class Track(NamedTuple):
    """The scrubber. With a grain, it marks the search's landmarks up to the step `marked`."""

    position: int
    length: int
    grain: Grain | None = None
    marked: int = 0


class Contender(NamedTuple):
    """One of several searches that are shown side by side."""

    name: Words
    setup: Setup
    moment: Moment
    explored: Explored
    standing: Standing


class ActivityState(NamedTuple):
    kind: type[Mode]
    position: int
    length: int
    length_is_final: bool
    at_end: bool
    busy: bool
    caption: Caption
    marks: Marks
    track: Track
    landmarks: frozenset[Command] = frozenset()  # the jumps that may lead somewhere
    built: Extent | None = None  # the part of the matrix that is there so far
    asked_node: int | None = None  # the node of the links that a question is about
    proof: Proof | None = None
    contenders: tuple[Contender, ...] = ()
