"""Pictures, animations and traces, written to files. Each is a job that can be cancelled."""

from collections.abc import Iterator
from io import BytesIO
from typing import BinaryIO

import pygame

from explorer import clock
from explorer.formats.files import replacing
from explorer.lessons.panels import Panel
from explorer.replay.trace import lines_with_pauses
from explorer.session.commands import Export
from explorer.session.session import Session
from explorer.views.svg import palette
from explorer.views.svg_file import svg_file
from explorer.window.display import Display

Progress = Iterator[float | None]

_TWEENS, _TWEEN_MILLISECONDS = 5, 50  # the frames of one step's motion


def export(session: Session, wanted: Export, size: tuple[int, int], density: float = 1) -> Progress:
    """The session is moved about on the way, so the window passes a twin of its own."""
    if wanted.panel is Panel.MEMORY:  # a step's writes are found only while it is on show
        session.view.maximised = wanted.panel
    with replacing(wanted.path) as file:
        if wanted.kind in ("text", "json"):
            yield from _trace(session, wanted, file)
            return
        if wanted.kind == "gif":
            yield from _animation(Display(session, size, only=wanted.panel), wanted, file)
            return
        display = Display(session, size, density, wanted.panel)
        yield from _arrive(session)
        display.refresh(seconds=60)
        if wanted.kind == "png":
            encoded = BytesIO()
            pygame.image.save(display.pixels(), encoded, "picture.png")
            file.write(encoded.getvalue())
        else:
            colours = palette(session.settings.theme)
            layout, style, _ = display.canvas.plan(session.frame())
            file.write(svg_file(display.shapes, layout.screen, size, colours, style).encode())


def _arrive(session: Session) -> Progress:
    while session.work(clock.now() + 0.01):
        yield None
    session.player.animate(session.activity.moment, 1, 0, still=True)


def _animation(display: Display, wanted: Export, file: BinaryIO) -> Progress:
    from PIL import Image  # slow to import, and only this needs it

    from explorer.window.gif import GifWriter

    session, player = display.session, display.session.player
    writer = GifWriter(file, palette(session.settings.theme))
    per_step = round(1000 / min(session.settings.speed, 2))
    tweens = 1 if session.settings.reduced_motion else _TWEENS
    for step in range(wanted.first, wanted.last + 1):
        before = session.activity.moment
        session.activity.go(step)
        known = min(wanted.last, max(session.activity.length, step))
        share = (step - wanted.first) / (known - wanted.first + 1)
        yield from (share for _ in _arrive(session))
        last = step == wanted.last or session.activity.at_end
        for tween in range(tweens if step == wanted.first else 1, tweens + 1):
            player.before = before if tween < tweens else player.now
            player.progress = tween / tweens
            display.refresh(seconds=0.1 if tween < tweens else 60)
            pixels = pygame.image.tobytes(display.pixels(), "RGB")
            yield share
            hold = 2000 if last else per_step - (tweens - 1) * _TWEEN_MILLISECONDS
            frame = Image.frombytes("RGB", display.canvas.size, pixels)
            writer.add(frame, hold if tween == tweens else _TWEEN_MILLISECONDS)
            yield share
        if last:
            break
    writer.finish()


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
