"""Moving through time."""

from collections.abc import Callable

from explorer.controls.actions.table import Table
from explorer.dlx.events import Grain
from explorer.formats.reading import InputError
from explorer.session.activities import Activity, Watch
from explorer.session.dialogs import Prompt
from explorer.session.session import Session
from explorer.session.settings import SPEEDS, neighbour
from explorer.words import phrase

COMMANDS = Table()


def _paused(session: Session) -> Activity:
    """The activity that is about to be moved by hand."""
    if session.activity.mode == "optimum":
        session.begin("watch")
    session.player.playing, session.view.page = False, None
    return session.activity


def _watching(session: Session) -> Watch:
    if not isinstance(_paused(session), Watch):
        session.begin("watch")
    assert isinstance(session.activity, Watch)
    return session.activity


@COMMANDS.add
def play(session: Session) -> None:
    if session.player.playing or session.activity.busy:
        session.player.pause(session.activity)
        return
    activity = _paused(session)
    if activity.paused_for_user:
        activity.step(1)
    elif activity.at_end:
        activity.go(0)
    session.player.play()


@COMMANDS.add
def step(session: Session, count: int) -> None:
    _paused(session).step(count)


@COMMANDS.add
def go(session: Session, number: int) -> None:
    _paused(session).go(number)


@COMMANDS.add
def start(session: Session) -> None:
    go(session, 0)


@COMMANDS.add
def end(session: Session) -> None:
    _paused(session).go_to_end()


@COMMANDS.add
def jump(session: Session, counter: str, number: int) -> None:
    _watching(session).jump(counter, number)


@COMMANDS.add
def landmark(session: Session, counter: str, direction: int) -> None:
    if number := _watching(session).landmark(counter, direction):
        jump(session, counter, number)
    else:
        session.tell(phrase(f"window.no_more.{counter}_{direction}"))


@COMMANDS.add
def find_more(session: Session) -> None:
    jump(session, "solution", session.document.timeline.history.known("solution") + 1)


@COMMANDS.add
def scrub(session: Session, share: float) -> None:
    activity = _paused(session)
    if isinstance(activity, Watch):
        counter = f"{activity.scrubber_grain} step"
        activity.jump(counter, round(share * session.document.timeline.history.known(counter)))
    else:
        activity.go(round(share * activity.length))


@COMMANDS.add
def ask_step(session: Session) -> None:
    _ask_number(session, "step", session.activity.length, lambda number: go(session, number))


@COMMANDS.add
def ask_node(session: Session) -> None:
    known = session.document.timeline.history.known("node")
    _ask_number(session, "node", known, lambda number: jump(session, "node", number))


def _ask_number(session: Session, what: str, known: int, use: Callable[[int], None]) -> None:
    def accept(text: str) -> None:
        digits = text.replace(",", "").strip()
        if not digits.isdecimal() or len(digits) > 15:
            raise InputError(phrase("window.not_a_number"))
        use(int(digits))

    text = phrase("window.known_so_far", count=known)
    session.dialog = Prompt(phrase(f"commands.ask_{what}"), text, accept)


@COMMANDS.add
def grain(session: Session, name: Grain) -> None:
    if session.activity.mode == "predict" and name in ("node", "solution"):
        session.tell(phrase("teaching.predict_grain"))
        return
    session.document.grain = name
    if isinstance(session.activity, Watch) and session.activity.mode != "optimum":
        session.activity.jump(*session.activity.moment.name)


@COMMANDS.add
def speed(session: Session, direction: int) -> None:
    session.settings.speed = neighbour(SPEEDS, session.settings.speed, direction)
    if session.player.playing:
        session.activity.stop()
