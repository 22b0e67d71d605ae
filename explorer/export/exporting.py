"""Pictures, handouts, animations and traces, written to files. Each job can be cancelled."""

from collections.abc import Callable
from dataclasses import replace

from explorer.export import stills
from explorer.export.graphics import Graphics, Pixels
from explorer.export.paper.figure import figure_of
from explorer.export.svg import palette, svg_file
from explorer.jobs import Steps
from explorer.lessons.panels import Panel
from explorer.replay.trace import lines_with_pauses
from explorer.session.explore.commands.files import Export
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.views.screen import USUAL_SIZE, Canvas
from explorer.words import Words, phrase

_SHARP_UP_TO = 1200  # a figure that takes its own size, if no larger, has two pixels a point


def export(
    session: Session,
    wanted: Export,
    graphics: Graphics,
    size: Pixels | None,
    density: float = 1,
    tell: Callable[[Words], None] = lambda _: None,
) -> Steps:
    """Write an export. With no size, a figure takes the size that it needs.

    The session is moved about on the way, so the window passes a twin of its own.
    """
    if wanted.panel is Panel.MEMORY:  # a step's writes are found only while it is on show
        session.workspace.view.maximised = wanted.panel
    with session.store.writing(wanted.path) as file:
        job = stills.ExportJob(session, wanted, graphics, size, file, tell)
        if wanted.kind in ("text", "json"):
            yield from _trace(job)
        elif wanted.kind == "gif":
            from explorer.export.animation import write_animation  # Pillow is slow to import

            yield from write_animation(job)
        elif wanted.kind == "pdf" and session.course:
            from explorer.export.printing import write_lesson  # and so is ReportLab

            yield from write_lesson(job, session.course)
        else:
            yield from _picture(job, density)


def export_from_window(
    session: Session, wanted: Export, graphics: Graphics, canvas: Canvas
) -> Steps:
    """Write an export without moving the user's session, and tell the user how it went."""
    twin, omissions = session.twin(moving=wanted.kind == "gif"), list[Words]()
    if wanted.kind == "pdf" and twin.course and not wanted.panel:
        twin.settings = replace(twin.settings, theme="light")  # it is for paper
    own_size = wanted.panel or (wanted.kind == "pdf" and twin.course)
    size = None if own_size else canvas.size
    yield from export(twin, wanted, graphics, size, canvas.density, omissions.append)
    name, more = wanted.path.name, len(omissions) - 1
    if omissions:
        key = "saved_but_several" if more else "saved_but"
        session.tell(phrase(f"handouts.{key}", name=name, first=omissions[0], more=more))
    else:
        session.tell(phrase("files.saved", name=name))


def _picture(job: stills.ExportJob, density: float) -> Steps:
    session, wanted, graphics, size, file, tell = job
    yield from stills.arrive(session)
    colours, style = palette(session.settings.theme), job.figure_style()
    if wanted.panel:
        figure = yield from figure_of(frame_of(session), wanted.panel, size, style)
        still = stills.framed(figure, size, style)
        density = 2 if size is None and max(still.size) <= _SHARP_UP_TO else 1
    else:
        canvas = Canvas(size or USUAL_SIZE, graphics.measurer, density)
        if wanted.kind == "pdf":
            canvas = canvas._replace(measurer=lambda _: style.measure, is_screen=False)
        still = stills.whole_view(session, canvas)
    yield None
    if wanted.kind == "png":
        width, height = (round(side * density) for side in still.size)
        file.write(job.painter(still, density).png(still.shapes, (width, height)))
    elif wanted.kind == "svg":
        file.write(svg_file(still.shapes, still.rect, still.size, colours, still.style).encode())
    else:
        from explorer.export.pdf_file import write_pdf
        from explorer.export.printing import page_of

        for _ in write_pdf(file, [page_of(still)], colours, still.style, wanted.path.stem):
            yield None
    for omission in still.omissions:
        tell(omission)


def _trace(job: stills.ExportJob) -> Steps:
    session, wanted = job.session, job.wanted
    document, step = session.document, 0
    for line in lines_with_pauses(
        document.setup, document.grain, session.settings.language, wanted.kind == "json"
    ):
        if line:
            step += 1
        if step > wanted.last:
            return
        if line and step >= wanted.first:
            job.file.write(f"{line}\n".encode(errors="replace"))
        yield step / max(wanted.last, 1)
