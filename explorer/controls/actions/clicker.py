"""A clicker's two keys: through a slide, and through a search that has been changed on it."""

from dataclasses import replace

from explorer import clock
from explorer.controls.actions.dispatch import carry_out
from explorer.controls.actions.teaching import turn
from explorer.lessons.course import Course
from explorer.lessons.slides import AT_START
from explorer.session import commands
from explorer.session.commands import Choice, Direction
from explorer.session.library import SHIPPED_LESSONS
from explorer.session.presenter import Crossroads
from explorer.session.session import Session
from explorer.words import phrase


@carry_out.register
def click(command: commands.Click, session: Session) -> None:
    if session.course is None:
        carry_out(commands.Step(command.direction), session)
        return
    if session.activity.busy:  # two clicks in one frame: what the second does depends on the first
        session.work(clock.now() + 0.1)
    if session.on_slide:
        _through_slide(session, session.course, command.direction)
    elif session.activity.fleeting:
        session.resume()
    else:
        _through_change(session, session.course, command.direction)


def _through_slide(session: Session, course: Course, direction: Direction) -> None:
    activity, slide = session.activity, course.slide
    if direction > 0:
        if slide.until and (not activity.reached(slide.until) or activity.asking):
            if not activity.busy:
                carry_out(commands.Step(1), session)
        elif slide.answer and not course.revealed:
            session.course = replace(course, revealed=True)
        else:
            turn(session, 1)
    elif course.revealed:
        session.course = replace(course, revealed=False)
    elif slide.until and activity.passed(slide.at):
        carry_out(commands.Step(-1), session)
    else:
        turn(session, -1, finished=True)


def _through_change(session: Session, course: Course, direction: Direction) -> None:
    """At either end it asks, so that no click drops the change unannounced."""
    activity = session.activity
    if direction > 0:
        more = not activity.at_end or activity.asking or activity.ends_in_search
    else:
        more = activity.passed(AT_START) or activity.paused_for_user
    if activity.busy:
        session.pause()
    elif more:
        carry_out(commands.Step(direction), session)
    else:
        session.dialog = _crossroads(course, at_end=direction > 0)


def _crossroads(course: Course, at_end: bool) -> Crossroads:
    back = Choice(phrase("room.change.to_slide"), commands.TurnSlide(0))
    onward = Choice(phrase("room.change.next_slide"), commands.TurnSlide(1))
    if not at_end:
        onward = Choice(phrase("room.change.step_on"), commands.Click(1))
    elif not course.beside(1, SHIPPED_LESSONS):
        onward = Choice(phrase("room.change.stay"), commands.Close())
    return Crossroads(
        phrase("room.change.end" if at_end else "room.change.start"),
        phrase("room.change.ways", back=back.label, forward=onward.label),
        (back,) if onward.command == commands.Close() else (back, onward),
        back=back.command,
        forward=onward.command,
    )
