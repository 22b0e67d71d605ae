"""Moving through time."""

from collections.abc import Callable

from explorer.command import Command
from explorer.controls.actions.dispatch import carry_out
from explorer.errors import InputError
from explorer.replay.counts import Count, When
from explorer.session import commands
from explorer.session.activities.activity import Activity
from explorer.session.activities.watch import Watch
from explorer.session.dialogs import Prompt
from explorer.session.session import Session
from explorer.session.settings import SPEEDS, neighbour
from explorer.words import Phrase, phrase


def _paused(session: Session) -> Activity:
    """The activity that is about to be moved by hand."""
    if session.activity.fleeting:
        session.begin(Watch)
    session.player.playing, session.view.page, session.notice = False, None, None
    return session.activity


def _watching(session: Session) -> Watch:
    """Only a search has moments to jump to."""
    if not _paused(session).shows_search:
        session.begin(Watch)
    assert isinstance(session.activity, Watch)
    return session.activity


@carry_out.register
def play(_: commands.Play, session: Session) -> None:
    if session.player.playing or session.activity.busy:
        session.pause()
        return
    activity = _paused(session)
    if activity.paused_for_user:
        activity.step(1)
    elif activity.at_end:
        activity.go(0)
    session.player.play()


@carry_out.register
def step(command: commands.Step, session: Session) -> None:
    activity = _paused(session)
    if activity.ends_in_search and activity.at_end and command.count > 0:
        session.begin(Watch)
    else:
        activity.step(command.count)


@carry_out.register
def go_to(command: commands.GoTo, session: Session) -> None:
    _paused(session).go(command.step)


@carry_out.register
def to_start(_: commands.ToStart, session: Session) -> None:
    _paused(session).go(0)


@carry_out.register
def to_end(_: commands.ToEnd, session: Session) -> None:
    _paused(session).go_to_end()


@carry_out.register
def scrub(command: commands.Scrub, session: Session) -> None:
    _paused(session).scrub(command.share)


@carry_out.register
def jump(command: commands.Jump, session: Session) -> None:
    _watching(session).jump(command.when)


@carry_out.register
def to_landmark(command: commands.ToLandmark, session: Session) -> None:
    watch = _watching(session)
    if when := watch.landmark(command):
        watch.jump(when)
    elif command.counted is Count.CUT and session.document.setup.log:
        session.tell(phrase("logs.no_cuts"))
    else:
        session.tell(phrase(f"window.no_more.{command.counted}_{command.direction}"))


@carry_out.register
def find_more(_: commands.FindMore, session: Session) -> None:
    known = session.document.timeline.history.known(Count.SOLUTION)
    _watching(session).jump(When(Count.SOLUTION, known + 1))


@carry_out.register
def ask_step(_: commands.AskStep, session: Session) -> None:
    _ask_number(session, phrase("commands.ask_step"), session.activity.length, commands.GoTo)


@carry_out.register
def ask_node(_: commands.AskNode, session: Session) -> None:
    known, title = session.document.timeline.history.known(Count.NODE), phrase("commands.ask_node")
    _ask_number(session, title, known, lambda number: commands.Jump(When(Count.NODE, number)))


def _ask_number(
    session: Session, title: Phrase, known: int, command_for: Callable[[int], Command]
) -> None:
    def accept(text: str) -> None:
        digits = text.replace(",", "").strip()
        if not digits.isdecimal() or len(digits) > 15:
            raise InputError(phrase("window.not_a_number"))
        carry_out(command_for(int(digits)), session)

    session.dialog = Prompt(title, phrase("window.known_so_far", count=known), accept)


@carry_out.register
def set_grain(command: commands.SetGrain, session: Session) -> None:
    activity = session.activity
    if activity.grains and command.grain not in activity.grains:
        session.tell(phrase("teaching.predict_grain"))
    else:
        activity.set_grain(command.grain)


@carry_out.register
def change_speed(command: commands.ChangeSpeed, session: Session) -> None:
    session.settings.speed = neighbour(SPEEDS, session.settings.speed, command.direction)
    if session.player.playing:
        session.activity.stop()
