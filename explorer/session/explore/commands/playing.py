"""Moving through time."""

from explorer.command import Command
from explorer.dlx.events import Grain
from explorer.replay.counts import Count, When
from explorer.session.commands import Direction


class Play(Command):
    """Start playing, or pause."""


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
    """Jump to the next or the previous cut or solution."""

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


class SetSpeed(Command):
    speed: float | None  # None is Auto.


class GoToChapter(Command):
    number: int


class TourStrategy(Command):
    """Play the same problem under another strategy."""

    name: str
