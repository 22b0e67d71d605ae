"""Pictures, handouts, animations and traces, written to files. Each job can be cancelled."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from explorer.lessons.panels import Panel
from explorer.replay.trace import lines_with_pauses
from explorer.session.commands import Export
from explorer.session.session import Session
from explorer.storage.files import replacing
from explorer.window import stills
from explorer.window.desktop import USUAL_SIZE
from explorer.window.display import Display
from explorer.window.stills import Pixels, Tell
from explorer.words import Words, phrase

Progress = Iterator[float | None]

_SHARP_UP_TO = 1200  # a figure that takes its own size, if no larger, has two pixels a point


def export(
    session: Session,
    wanted: Export,
    size: Pixels | None,
    density: float = 1,
    tell: Tell = lambda _: None,
) -> Progress:
    """The session is moved about on the way, so the window passes a twin of its own.

    With no size, a figure takes the size that it needs.
    """
    if wanted.panel is Panel.MEMORY:  # a step's writes are found only while it is on show
        session.view.maximised = wanted.panel
    with replacing(wanted.path) as file:
        if wanted.kind in ("text", "json"):
            yield from _trace(session, wanted, file)
        elif wanted.kind == "gif":
            from explorer.window.animation import write_animation  # Pillow is slow to import

            yield from write_animation(session, wanted, size, file, tell)
        elif wanted.kind == "pdf" and session.course:
            from explorer.window.printing import write_lesson  # and so is ReportLab

            yield from write_lesson(session, session.course, wanted, size, file, tell)
        else:
            yield from _picture(session, wanted, size, density, file, tell)


def export_from_window(session: Session, wanted: Export, size: Pixels, density: float) -> Progress:
    """The user's session stays as it is, and is told how it went."""
    twin, omissions = session.twin(moving=wanted.kind == "gif"), list[Words]()
    if wanted.kind == "pdf" and twin.course and not wanted.panel:
        twin.settings = replace(twin.settings, theme="light")  # it is for paper
    own_size = wanted.panel or (wanted.kind == "pdf" and twin.course)
    yield from export(twin, wanted, None if own_size else size, density, omissions.append)
    name = wanted.path.name
    if omissions:
        key = "saved_but" if len(omissions) == 1 else "saved_but_several"
        session.tell(
            phrase(f"handouts.{key}", name=name, first=omissions[0], more=len(omissions) - 1)
        )
    else:
        session.tell(phrase("files.saved", name=name))


def _picture(
    session: Session,
    wanted: Export,
    size: Pixels | None,
    density: float,
    file: BinaryIO,
    tell: Tell,
) -> Progress:
    yield from stills.arrive(session)
    theme, style = session.settings.theme, stills.style_for(session, wanted.kind)
    if wanted.panel:
        figure = yield from stills.figure_of(session.frame(), wanted.panel, size, style)
        still = stills.framed(figure, size, style)
        density = 2 if size is None and max(still.size) <= _SHARP_UP_TO else 1
    else:
        display = Display(session, size or USUAL_SIZE, density)
        if wanted.kind == "pdf":
            display.canvas = display.canvas._replace(measurer=lambda _: style.measure)
        still = stills.whole_view(display)
    yield None
    if wanted.kind == "png":
        stills.write_png(still, theme, density, file)
    elif wanted.kind == "svg":
        stills.write_svg(still, theme, file)
    else:
        from explorer.window.printing import write_picture

        yield from write_picture(still, theme, wanted.path.stem, file)
    for omission in still.omissions:
        tell(omission)


def _trace(session: Session, wanted: Export, file: BinaryIO) -> Progress:
    document, step = session.document, 0
    for line in lines_with_pauses(
        document.setup, document.grain, session.settings.language, wanted.kind == "json"
    ):
        if line:
            step += 1
        if step > wanted.last:
            return
        if line and step >= wanted.first:
            file.write(f"{line}\n".encode(errors="replace"))
        yield step / max(wanted.last, 1)
