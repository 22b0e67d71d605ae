"""A frame as the tour would have it: with the tour's words over those of the step."""

from dataclasses import replace

from explorer.dlx.reduce import Reduce
from explorer.replay.tour.chapters import Chapter
from explorer.session.choice import Choice
from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.activities.state import Caption
from explorer.session.explore.commands.playing import TourStrategy
from explorer.session.explore.commands.teaching import Begin
from explorer.session.frame import Frame
from explorer.words import phrase


def toured(frame: Frame) -> Frame:
    if not (tour := frame.tour):
        return frame
    chapter, own = tour.chapter, frame.activity.caption
    # The steps of a hurry go by too fast for their own sentences to be read.
    aside = phrase("window.take_over") if chapter.nodes else tour.beat.aside or own.sentence
    aside = phrase("window.looking_ahead") if tour.waiting else aside
    choices = _offers(frame, chapter) if chapter.is_last else ()
    caption = Caption(chapter.title, chapter.tone, tour.beat.line, aside, choices)
    marks = frame.marks._replace(groups=chapter.groups)
    return replace(frame, activity=frame.activity._replace(caption=caption), marks=marks)


def _offers(frame: Frame, last: Chapter) -> tuple[Choice, ...]:
    setup = frame.setup
    if not setup.rules.has_proofs:
        return frame.activity.caption.choices
    reduce = Choice(phrase("window.try_reduce"), TourStrategy(Reduce.strategy))
    why = Choice(phrase("window.why"), Begin(Prove))
    return (reduce, why) if last.kind == "too_long" and setup.engine is not Reduce else (why,)
