"""A session as a picture that stands still: the whole view, or one panel as a figure."""

from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from explorer import clock
from explorer.controls.screen import Screen
from explorer.export.graphics import Graphics, Painter, Pixels
from explorer.export.paper.bare import Figure
from explorer.export.paper.figure import MARGIN, natural_size, place_figure
from explorer.export.paper.omissions import omission_tags, with_panel_name
from explorer.session.explore.commands.files import Export
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.shapes import Box, Layer, Rect, Shape
from explorer.views.screen import Canvas
from explorer.views.text.medium import PAPER
from explorer.views.text.style import Style
from explorer.words import Phrase, Words


class Still(NamedTuple):
    shapes: Sequence[Shape]
    rect: Rect
    size: Pixels  # that the rectangle is stretched over
    style: Style
    omissions: Sequence[Phrase]


class ExportJob(NamedTuple):
    """One export under way: what is wanted, of which session, and where it is written."""

    session: Session
    wanted: Export
    graphics: Graphics
    size: Pixels | None
    file: BinaryIO
    tell: Callable[[Words], None]  # This is told what a picture leaves out.

    def figure_style(self) -> Style:
        """Return a figure's style. It is scaled after its layout, so text is measured finely."""
        measure = self.graphics.measurer(4)
        if self.wanted.kind == "pdf":
            from explorer.export import pdf_file  # slow to import

            measure = pdf_file.measure
        return Style(self.session.settings.language, measure, medium=PAPER)

    def painter(self, still: Still, density: float = 1) -> Painter:
        scale = still.size[0] / still.rect.w * density
        return self.graphics.painter(self.session.settings.theme, still.style.language, scale)


def arrive(session: Session) -> Iterator[None]:
    """Work, in slices, until the session stands still at the step that it was sent to."""
    while session.work(clock.now() + 0.01):
        yield None
    session.workspace.end_motion()


def whole_view(session: Session, canvas: Canvas, seconds: float = 60, tagged: bool = True) -> Still:
    """Draw the whole screen, after its camera has had so many seconds to move.

    If it is `tagged`, each panel that shows only a part says so.
    """
    screen = Screen(session, canvas.draw)
    screen.refresh(seconds)
    frame, bounds = frame_of(session), screen.picture.bounds
    _, style, _ = canvas.plan(frame)
    layers = [shape for shape in screen.shapes if isinstance(shape, Layer)]
    tags = [*omission_tags(frame, layers, bounds, style)] if tagged else []
    shapes = [*screen.shapes, *(shape for _, tag in tags for shape in tag)]
    return Still(shapes, bounds, canvas.size, style, [words for words, _ in tags])


def framed(figure: Figure, size: Pixels | None, style: Style) -> Still:
    """Put a figure on a plain ground of that size or, with none, of the size that it needs."""
    rect = Rect(0, 0, *(size := size or natural_size(figure, style)))
    shapes, _ = place_figure(figure, rect.inset(MARGIN), style)
    omissions = [with_panel_name(figure.spec.panel, figure.omission)] if figure.omission else []
    return Still([Box(rect, "panel"), *shapes], rect, size, style, omissions)
