"""Activities and lessons."""

from dataclasses import replace

from explorer.controls.actions.dispatch import carry_out
from explorer.puzzles.examples import example
from explorer.replay import mistakes
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.session import commands
from explorer.session.activities.hand import ByHand
from explorer.session.activities.optimum import Optimum
from explorer.session.activities.watch import Watch
from explorer.session.library import SHIPPED_LESSONS
from explorer.session.session import Session
from explorer.words import phrase


@carry_out.register
def begin(command: commands.Begin, session: Session) -> None:
    if not session.can_begin(command.activity):
        session.tell(phrase("teaching.minimum_only"))
    elif command.activity is not type(session.activity):
        session.pause()
        session.begin(command.activity)


@carry_out.register
def resume(_: commands.Resume, session: Session) -> None:
    session.resume()


@carry_out.register
def for_activity(command: commands.ForActivity, session: Session) -> None:
    session.activity.handle(command)


@carry_out.register
def toggle_optimum(command: commands.ToggleOptimum, session: Session) -> None:
    if session.activity.handle(command):
        return
    if type(session.activity) is Optimum:
        session.resume()
    elif session.can_begin(Optimum):
        begin(commands.Begin(Optimum), session)
    else:
        carry_out(commands.Jump(When(Count.SOLUTION, 1)), session)


@carry_out.register
def hint(_: commands.Hint, session: Session) -> None:
    begin(commands.Begin(ByHand), session)
    if isinstance(session.activity, ByHand):
        session.activity.ask_for_hint()


@carry_out.register
def set_mistake(command: commands.SetMistake, session: Session) -> None:
    if command.name is None:
        session.change(session.document.setup._replace(mistake=None))
        return
    engine = mistakes.MISTAKES[command.name]
    setup = session.document.setup.own_search._replace(
        strategy=engine.strategy, mistake=command.name
    )
    outlook = mistakes.outlook(engine, setup.puzzle.problem, setup.order)
    if outlook != "shows":
        setup = Setup(example(engine.example).load(), engine.strategy, command.name)
    session.change(setup)
    if outlook != "shows":
        limits = {"columns": mistakes.MOST_COLUMNS, "rows": mistakes.MOST_ROWS}
        session.tell(phrase(f"teaching.own_example.{outlook}", **limits))
    session.begin(Watch)
    session.activity.go_to_end()


@carry_out.register
def open_lesson(command: commands.OpenLesson, session: Session) -> None:
    session.open_lesson(SHIPPED_LESSONS.named(command.name))


@carry_out.register
def leave_lesson(_: commands.LeaveLesson, session: Session) -> None:
    session.leave_lesson()


@carry_out.register
def turn_slide(command: commands.TurnSlide, session: Session) -> None:
    turn(session, command.by)


def turn(session: Session, by: int, finished: bool = False) -> None:
    if session.course is None:
        return
    if beside := session.course.beside(by, SHIPPED_LESSONS):
        changed = session.course.slide.setup != session.document.setup
        session.open_lesson(*beside, finished)
        if changed:
            session.tell(phrase("room.change.put_aside"))
    else:
        session.tell(phrase("teaching.lesson_over" if by > 0 else "teaching.first_slide"))


@carry_out.register
def reveal(_: commands.Reveal, session: Session) -> None:
    if session.course:
        session.course = replace(session.course, revealed=not session.course.revealed)
