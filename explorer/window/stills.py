"""A session as a picture that stands still: the whole view, or one panel as a figure."""

from collections.abc import Callable, Generator, Iterator, Sequence
from io import BytesIO
from math import ceil
from typing import BinaryIO, NamedTuple

import pygame

from explorer import clock
from explorer.export.paper.bare import Figure
from explorer.export.paper.figure import (
    clearest,
    figure_style,
    natural_size,
    part,
    placed,
    wholes,
)
from explorer.export.paper.omissions import about, tags
from explorer.export.svg import palette
from explorer.export.svg_file import svg_file
from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.session.session import Session
from explorer.shapes import Box, Layer, Rect, Shape
from explorer.views.text.style import Measure, Style
from explorer.window import fonts
from explorer.window.display import Display
from explorer.window.painter import Painter
from explorer.words import Phrase, Words

Pixels = tuple[int, int]
Tell = Callable[[Words], None]  # of what a picture leaves out

_MARGIN = 4
_ROOM = 1500, 1500  # for a figure of no given size, which has to be readable when scaled to this
_TEXT = 11  # a figure whose text is this large there gains nothing by another shape


class Still(NamedTuple):
    shapes: Sequence[Shape]
    rect: Rect
    size: Pixels  # that the rectangle is stretched over
    style: Style
    omissions: Sequence[Phrase]


def arrive(session: Session) -> Iterator[None]:
    while session.work(clock.now() + 0.01):
        yield None
    session.player.animate(session.activity.moment, 1, 0, still=True)


def style_for(session: Session, kind: str) -> Style:
    """A figure is scaled once it is laid out, so its text is measured finely."""
    measure: Measure = fonts.measurer(4)
    if kind == "pdf":
        from explorer.export import pdf_file  # slow to import

        measure = pdf_file.measure
    return figure_style(session.settings.language, measure)


def whole_view(display: Display, seconds: float = 60) -> Still:
    display.refresh(seconds)
    frame, screen = display.session.frame(), display.picture.bounds
    _, style, _ = display.canvas.plan(frame)
    layers = [shape for shape in display.shapes if isinstance(shape, Layer)]
    tagged = [*tags(frame, layers, screen, style)]
    shapes = [*display.shapes, *(shape for _, tag in tagged for shape in tag)]
    return Still(shapes, screen, display.canvas.size, style, [words for words, _ in tagged])


def figure_of(
    frame: Frame, panel: Panel, size: Pixels | None, style: Style, steady: bool = False
) -> Generator[None, None, Figure]:
    room = (size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN) if size else _ROOM
    figures = yield from wholes(frame, panel, style, steady)
    whole = clearest(figures, room, 99 if size else _TEXT)
    return whole or part(frame, panel, style, room if size else (860, 640), steady)


def framed(figure: Figure, size: Pixels | None, style: Style) -> Still:
    """With no size, it takes the size that it needs."""
    width, height = (ceil(side) + 2 * _MARGIN for side in natural_size(figure, style))
    rect = Rect(0, 0, *(size := size or (width, height)))
    shapes, _ = placed(figure, rect.inset(_MARGIN), style)
    omissions = [about(figure.cut.panel, figure.omission)] if figure.omission else []
    return Still([Box(rect, "panel"), *shapes], rect, size, style, omissions)


def painter_for(still: Still, theme: str, density: float = 1) -> Painter:
    return Painter(theme, still.style.language, still.size[0] / still.rect.w * density)


def pixels(still: Still, painter: Painter, density: float = 1) -> pygame.Surface:
    surface = pygame.Surface([round(side * density) for side in still.size], 0, 32)
    painter.paint(surface, still.shapes)
    return surface


def write_png(still: Still, theme: str, density: float, file: BinaryIO) -> None:
    encoded = BytesIO()
    surface = pixels(still, painter_for(still, theme, density), density)
    pygame.image.save(surface, encoded, "picture.png")
    file.write(encoded.getvalue())


def write_svg(still: Still, theme: str, file: BinaryIO) -> None:
    shapes, rect, size, style, _ = still
    file.write(svg_file(shapes, rect, size, palette(theme), style).encode())
