"""Activities and lessons."""

from time import perf_counter

from explorer.controls.actions.table import Table
from explorer.controls.actions.transport import jump, step
from explorer.lessons.reader import shipped_lesson
from explorer.puzzles.examples import example
from explorer.replay import mistakes
from explorer.replay.setup import Setup
from explorer.session.activities import ByHand, Compare, Predict
from explorer.session.session import Session
from explorer.words import phrase

COMMANDS = Table()


@COMMANDS.add
def mode(session: Session, name: str) -> None:
    if name in ("hand", "optimum") and session.document.setup.cover == "exact":
        session.tell(phrase("teaching.minimum_only"))
    elif name != session.activity.mode:
        session.player.pause(session.activity)
        session.begin(name)


@COMMANDS.add
def optimum(session: Session) -> None:
    if isinstance(session.activity, ByHand):
        session.activity.revealed = not session.activity.revealed
    elif session.document.setup.cover == "exact":
        jump(session, "solution", 1)
    else:
        mode(session, "watch" if session.activity.mode == "optimum" else "optimum")


@COMMANDS.add
def hint(session: Session) -> None:
    mode(session, "hand")
    if isinstance(session.activity, ByHand):
        session.activity.ask_for_hint()


@COMMANDS.add
def answer(session: Session, given: int | None) -> None:
    if isinstance(session.activity, Predict):
        session.activity.answer(given)


@COMMANDS.add
def against(session: Session, strategy: str) -> None:
    if isinstance(session.activity, Compare):
        session.activity.against(strategy)


@COMMANDS.add
def mistake(session: Session, name: str | None) -> None:
    """Switch a bug on, and go to where it goes wrong."""
    if name is None:
        session.change(session.document.setup._replace(mistake=None))
        return
    engine, puzzle = mistakes.MISTAKES[name], session.puzzle
    if not mistakes.shows_on(engine, puzzle.problem):
        puzzle = example(engine.example).load()
        session.tell(phrase("teaching.own_example"))
    session.change(Setup(puzzle, engine.strategy, name))
    session.begin("watch")
    session.activity.go_to_end()


@COMMANDS.add
def lesson(session: Session, name: str) -> None:
    session.open_lesson(shipped_lesson(name))


@COMMANDS.add
def leave_lesson(session: Session) -> None:
    session.leave_lesson()


@COMMANDS.add
def turn(session: Session, by: int, finished: bool = False) -> None:
    """To the next slide or the one before; by 0, back to this slide as it was written."""
    if session.course is None:
        return
    if beside := session.course.beside(by):
        session.open_lesson(*beside, finished)
    else:
        session.tell(phrase("teaching.lesson_over" if by > 0 else "teaching.first_slide"))


@COMMANDS.add
def reveal(session: Session) -> None:
    if session.course:
        session.course.revealed = not session.course.revealed


@COMMANDS.add
def click(session: Session, direction: int) -> None:
    """A clicker's key: through the slide's steps, then its answer, then to the next slide."""
    course, activity = session.course, session.activity
    if course is None:
        step(session, direction)
        return
    if activity.busy:  # two clicks in one frame: what the second does depends on the first
        session.work(perf_counter() + 0.1)
    slide = course.slide
    until = slide.until if session.on_slide else None
    if direction > 0:
        if until and (not activity.reached(until) or activity.asking):
            if not activity.busy:
                step(session, 1)
        elif slide.answer and not course.revealed:
            course.revealed = True
        else:
            turn(session, 1)
    elif course.revealed:
        course.revealed = False
    elif until and activity.passed(slide.at):
        step(session, -1)
    else:
        turn(session, -1, finished=True)
