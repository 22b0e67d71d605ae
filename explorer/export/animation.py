"""A run of steps as a GIF, of the whole view or of one panel."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from explorer.export import stills
from explorer.export.paper.bare import draw_figure
from explorer.export.paper.figure import figure_of
from explorer.export.paper.geometry import visible_bounds
from explorer.export.stills import ExportJob, Still
from explorer.export.svg import Palette, palette
from explorer.jobs import Steps
from explorer.lessons.panels import Panel
from explorer.session.explore.commands.files import Export
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.shapes import Box, Layer
from explorer.views.screen import USUAL_SIZE, Canvas
from explorer.words import Phrase

_TWEENS, _TWEEN_MILLISECONDS = 5, 50  # the frames of one step's motion
_LAST = 2000  # milliseconds for the last step
_BRIEFEST = 0.3  # seconds for a picture of a tour

_Camera = Callable[[float], Still]  # the picture now, so many seconds after the last


class _Hold(NamedTuple):
    """The session has been sent to a step, which the animation shows for a while."""

    milliseconds: int
    share: float  # of the whole export that is done


def write_animation(job: ExportJob) -> Steps:
    session, wanted, graphics, size, file, tell = job
    player, settings = session.workspace.player, session.settings
    session.activity.go(wanted.first)
    yield from stills.arrive(session)
    canvas = Canvas(size or USUAL_SIZE, graphics.measurer)
    shoot: _Camera = partial(stills.whole_view, session, canvas, tagged=not wanted.tour)
    if wanted.panel:
        shoot = yield from _on_panel(job, wanted.panel)
    writer = _GifWriter(file, palette(settings.theme))
    painter = job.painter(shoot(60))
    omissions: dict[object, Phrase] = {}  # each panel's first
    before = session.activity.moment
    for hold in _tour(session) if wanted.tour else _steps(session, wanted):
        yield from (hold.share for _ in stills.arrive(session))
        apart = session.activity.moment.position - before.position
        moved = apart == 1 if wanted.tour else apart != 0  # A tour jumps, and a jump has no motion.
        tweens = _TWEENS if moved and not settings.reduced_motion else 1
        is_last = session.activity.at_end and not wanted.tour
        rest = (_LAST if is_last else hold.milliseconds) - (tweens - 1) * _TWEEN_MILLISECONDS
        for tween in range(1, tweens + 1):
            player.before = before if tween < tweens else player.now
            player.progress = tween / tweens
            still = shoot(0.1 if tween < tweens else 60)
            for omission in still.omissions:
                omissions.setdefault(dict(omission.values)["name"], omission)
            frame = Image.frombytes("RGB", still.size, painter.rgb(still.shapes, still.size))
            yield hold.share
            writer.add(frame, rest if tween == tweens else _TWEEN_MILLISECONDS)
            yield hold.share
        before = session.activity.moment
    writer.finish()
    for omission in omissions.values():
        tell(omission)


def _steps(session: Session, wanted: Export) -> Iterator[_Hold]:
    activity, each = session.activity, round(1000 / min(session.settings.speed, 2))
    for step in range(wanted.first, wanted.last + 1):
        activity.go(step)
        known = min(wanted.last, max(activity.length, step))
        share = (step - wanted.first) / (known - wanted.first + 1)
        yield _Hold(_LAST if step == wanted.last else each, share)
        if activity.at_end:
            return


def _tour(session: Session) -> Iterator[_Hold]:
    guide, played, seconds = session.workspace.guide, 0.0, 0.0
    total = sum(chapter.seconds for chapter in guide.chapters)
    session.workspace.player.play()
    while guide.drive(seconds + 1e-6):
        seconds = max(guide.seconds_left, _BRIEFEST)
        yield _Hold(round(1000 * seconds), min(played / total, 1))
        played += seconds


def _on_panel(job: ExportJob, panel: Panel) -> Generator[None, None, _Camera]:
    """Aim a camera at one panel. The first step fixes its size and place, so nothing jumps."""
    session, size, style = job.session, job.size, job.figure_style()
    first = yield from figure_of(frame_of(session), panel, size, style, steady=True)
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


class _GifWriter:
    """A GIF that is written frame by frame, so that its length costs no memory."""

    def __init__(self, file: BinaryIO, colours: Palette) -> None:
        self._file, self._palette = file, _palette(colours)
        self._last: Image.Image | None = None

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        """Add a frame. Only the rectangle that has changed is stored."""
        whole = 0, 0, *frame.size
        changed = ImageChops.difference(frame, self._last).getbbox() if self._last else whole
        box = changed or (0, 0, 1, 1)
        indexed = frame.crop(box).quantize(palette=self._palette, dither=Image.Dither.NONE)
        if self._last is None:
            header, _ = GifImagePlugin.getheader(indexed, info={"loop": 0, "optimize": False})
            self._file.writelines(header)
        self._file.writelines(
            GifImagePlugin.getdata(indexed, box[:2], duration=milliseconds, disposal=1)
        )
        self._last = frame

    def finish(self) -> None:
        self._file.write(b";")


def _palette(colours: Palette) -> Image.Image:
    """Make a palette of the theme's colours, and of the blends that smooth edges need."""
    rgb: dict[str, tuple[int, ...]] = {
        name: ImageColor.getrgb(value) for name, value in colours.items()
    }
    blends = [(name, "panel", 2) for name in rgb if name.startswith("piece")]
    blends += [(name, "panel", 14) for name in ("ink", "node")]
    for name in ("focus", "path", "prune", "solution", "error", "hover"):
        blends += [(name, "panel", 10), (name, f"{name}_soft", 6), (name, "cell", 7)]
    blends += [("link", "panel", 8), ("ink", "page", 8)]
    entries = dict.fromkeys(rgb.values())
    for front, back, steps in blends:
        for step in range(1, steps):
            pairs = zip(rgb[front], rgb[back], strict=True)
            entries[tuple(a + (b - a) * step // steps for a, b in pairs)] = None
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in [*entries][:256] for channel in colour])
    return image
