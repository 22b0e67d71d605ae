"""A run of steps as a GIF, of the whole view or of one panel."""

from collections.abc import Callable, Generator
from functools import partial
from typing import BinaryIO

from PIL import Image

from explorer.export import stills
from explorer.export.gif_file import GifWriter
from explorer.export.graphics import Graphics, Pixels
from explorer.export.paper.bare import draw_figure
from explorer.export.paper.geometry import visible_bounds
from explorer.export.stills import Still, Tell
from explorer.export.svg import palette
from explorer.jobs import Steps
from explorer.lessons.panels import Panel
from explorer.session.explore.commands.files import Export
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.shapes import Box, Layer
from explorer.views.screen import USUAL_SIZE, Canvas
from explorer.words import Phrase

_TWEENS, _TWEEN_MILLISECONDS = 5, 50  # the frames of one step's motion

_Camera = Callable[[float], Still]  # the picture now, so many seconds after the last


def write_animation(
    session: Session,
    wanted: Export,
    graphics: Graphics,
    size: Pixels | None,
    file: BinaryIO,
    tell: Tell,
) -> Steps:
    activity, player, settings = session.activity, session.workspace.player, session.settings
    activity.go(wanted.first)
    yield from stills.arrive(session)
    shoot: _Camera = partial(
        stills.whole_view, session, Canvas(size or USUAL_SIZE, graphics.measurer)
    )
    if wanted.panel:
        shoot = yield from _on_panel(session, wanted.panel, graphics, size)
    writer = GifWriter(file, palette(settings.theme))
    painter = stills.painter_for(shoot(60), graphics, settings.theme)
    per_step = round(1000 / min(settings.speed, 2))
    tweens = 1 if settings.reduced_motion else _TWEENS
    omissions: dict[object, Phrase] = {}  # each panel's first
    for step in range(wanted.first, wanted.last + 1):
        before = activity.moment
        activity.go(step)
        known = min(wanted.last, max(activity.length, step))
        share = (step - wanted.first) / (known - wanted.first + 1)
        yield from (share for _ in stills.arrive(session))
        last = step == wanted.last or activity.at_end
        for tween in range(tweens if step == wanted.first else 1, tweens + 1):
            player.before = before if tween < tweens else player.now
            player.progress = tween / tweens
            still = shoot(0.1 if tween < tweens else 60)
            for omission in still.omissions:
                omissions.setdefault(dict(omission.values)["name"], omission)
            pixels = painter.rgb(still.shapes, still.size)
            yield share
            hold = 2000 if last else per_step - (tweens - 1) * _TWEEN_MILLISECONDS
            frame = Image.frombytes("RGB", still.size, pixels)
            writer.add(frame, hold if tween == tweens else _TWEEN_MILLISECONDS)
            yield share
        if last:
            break
    writer.finish()
    for omission in omissions.values():
        tell(omission)


def _on_panel(
    session: Session, panel: Panel, graphics: Graphics, size: Pixels | None
) -> Generator[None, None, _Camera]:
    """Aim a camera at one panel. The first step fixes its size and place, so nothing jumps."""
    style = stills.style_for(session, "gif", graphics)
    first = yield from stills.figure_of(frame_of(session), panel, size, style, steady=True)
    if panel is Panel.BOARD:  # it is the one panel that does not fill the room that it is given
        outlines = (
            Box(shape.rect) if isinstance(shape, Layer) else shape for shape in first.shapes
        )
        first = first._replace(rect=(visible_bounds(outlines, style) or first.rect).inset(-6))
    size = stills.framed(first, size, style).size

    def shoot(_: float) -> Still:
        figure = draw_figure(frame_of(session), first.spec, style)
        return stills.framed(figure._replace(rect=first.rect), size, style)

    return shoot
