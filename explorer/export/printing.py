"""PDFs: a lesson's handout, one panel of each of its slides, or a single picture."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import TypeVar

from explorer.export.paper.figure import figure_of
from explorer.export.paper.handout import Handout
from explorer.export.pdf_file import A4, Page, write_pdf
from explorer.export.stills import ExportJob, Still, arrive, framed
from explorer.export.svg import palette
from explorer.jobs import WAITING, Steps, Waiting
from explorer.lessons.course import Course
from explorer.session.explore.commands.files import Export
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.shapes import Rect
from explorer.words import phrase

T = TypeVar("T")

_LAYING_OUT = 0.8  # its share of the time; the rest is writing
_SMALLEST_PAPER = 420  # a smaller page is laid out at this width or height, and scaled down


def write_lesson(job: ExportJob, course: Course) -> Steps:
    session, wanted, _, size, file, tell = job
    style, lesson = job.figure_style(), course.lesson
    title = lesson.title.say(style.language) or lesson.name
    scale = min(min(size) / _SMALLEST_PAPER, 1) if size else 1
    paper = Rect(0, 0, size[0] / scale, size[1] / scale) if size else A4
    handout, pages = Handout(paper, title, wanted.answers, style), list[Page]()
    for share, shown in _slides(session, course, wanted):
        if isinstance(shown, Waiting):
            yield shown
        elif shown is None or shown.course is None:
            yield share
        elif wanted.panel:
            figure = yield from _at(share, figure_of(frame_of(shown), wanted.panel, size, style))
            still, number = framed(figure, size, style), shown.course.index + 1
            pages.append(page_of(still, style.say(phrase("handouts.slide", n=number))))
            for omission in still.omissions:
                tell(phrase("handouts.on_slide", n=number, omission=omission))
        else:
            yield from _at(share, handout.add(frame_of(shown), shown.course))
    for number, bookmark in enumerate(handout.bookmarks, 1):
        pages.append(Page(handout.numbered(number), paper, bookmark, scale))
    for done in write_pdf(file, pages, palette(session.settings.theme), style, title):
        yield _LAYING_OUT + (1 - _LAYING_OUT) * done / len(pages)
    for omission in handout.omissions:
        tell(omission)


def _slides(
    session: Session, course: Course, wanted: Export
) -> Iterator[tuple[float, Session | Waiting | None]]:
    """Yield the share that is done, with a session each time that one has arrived at a slide."""
    if not wanted.every_slide:
        session.presenter = None  # A projector has room for fewer panels.
        yield from ((0, None) for _ in arrive(session))
        yield 0, session
        return
    lesson = course.lesson
    own = Session(lesson.slides[0].setup, replace(session.settings), session.runner, session.store)
    try:
        for index in range(len(lesson.slides)):
            share = _LAYING_OUT * index / len(lesson.slides)
            own.workspace.open_lesson(lesson, index, finished=wanted.answers)
            own.workspace.view.maximised = wanted.panel
            while own.document.solver.working:
                yield share, WAITING
            yield from ((share, None) for _ in arrive(own))
            yield share, own
    finally:
        own.activity.leave()
        own.document.solver.cancel()


def page_of(still: Still, bookmark: str = "") -> Page:
    return Page(still.shapes, still.rect, bookmark, still.size[0] / still.rect.w)


def _at(share: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    """Do the work, and yield that share in each of its pauses."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield share
