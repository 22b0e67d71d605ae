"""A panel as a figure: whole if that can be read, or else a part that says what is missing."""

from collections.abc import Generator, Sequence
from statistics import median

from explorer.export.paper.bare import Figure, FigureSpec, draw_figure, whole_sizes
from explorer.export.paper.geometry import Size, flattened, scaled
from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Rect, Shape, Text
from explorer.views.text.style import LINE_HEIGHT, Style

SMALLEST_TEXT = 6.5  # Smaller text cannot be read, in pixels or on paper.
_PART = 860, 640  # the size for a panel that is too large to be shown whole
_COMPACT_BOARD = 300, 300
_LEAST_PART = 380
_NOTE = 13


def whole_figures(
    frame: Frame, panel: Panel, style: Style, steady: bool = False
) -> Generator[None, None, list[Figure]]:
    """Return each figure that shows all of the panel. It yields after each, to share time."""
    figures = []
    for size in whole_sizes(frame, panel, style, steady):
        figure = draw_figure(frame, FigureSpec(panel, size, True, steady), style)
        figures += [] if figure.omission else [figure]
        yield None
    return figures


def compact_board(frame: Frame, usual: Figure, style: Style) -> list[Figure]:
    """Draw the board smaller to leave room for another figure, unless a label is lost."""

    def labels(figure: Figure) -> int:
        return sum(isinstance(shape, Text) for shape in flattened(figure.shapes))

    small = draw_figure(frame, FigureSpec(Panel.BOARD, _COMPACT_BOARD, True), style)
    return [small] if not small.omission and labels(small) == labels(usual) else []


def scale_in(figure: Figure, room: Size) -> float:
    return min(room[0] / figure.rect.w, room[1] / figure.rect.h)


def median_text_size(figure: Figure) -> float:
    """Return the median size of a figure's text."""
    sizes = [shape.size for shape in flattened(figure.shapes) if isinstance(shape, Text)]
    return median(sizes or [_NOTE])


def clearest(figures: Sequence[Figure], room: Size, enough: float) -> Figure | None:
    """Choose the first figure whose text is `enough` in the room, or else the largest text."""

    def text_size(figure: Figure) -> float:
        return min(median_text_size(figure) * scale_in(figure, room), enough)

    best = max(figures, key=text_size, default=None)
    return best if best and text_size(best) >= SMALLEST_TEXT else None


def partial_figure(
    frame: Frame, panel: Panel, style: Style, room: Size, steady: bool = False
) -> Figure:
    """Draw as much of a panel as the window would show, in about the shape of the room."""
    shrink = min(max(_PART[0] / room[0], _PART[1] / room[1]), 1)
    grow = max(_LEAST_PART / min(room) / shrink, 1)
    width, height = (min(round(side * shrink * grow), 1400) for side in room)
    return draw_figure(frame, FigureSpec(panel, (width, height), False, steady), style)


def natural_size(figure: Figure, style: Style) -> Size:
    width = max(figure.rect.w, 300 if figure.omission else 0)
    return width, figure.rect.h + _note(figure, Rect(0, 0, width, 1e4), _NOTE, style)[2]


def place_figure(
    figure: Figure, room: Rect, style: Style, most: float = 99, note_size: float = _NOTE
) -> tuple[list[Shape], float]:
    """Centre a figure in the room, enlarged at most `most` times. Also return its height."""
    lines, size, below = _note(figure, room, note_size, style)
    scale, rect = min(scale_in(figure, (room.w, room.h - below)), most), figure.rect
    height = rect.h * scale + below
    x, y = room.centre[0] - rect.w * scale / 2, room.centre[1] - height / 2
    shapes = [*scaled(figure.shapes, scale, x - rect.x * scale, y - rect.y * scale)]
    for n, line in enumerate(lines):
        middle = y + height - (len(lines) - n - 0.5) * size * LINE_HEIGHT
        shapes.append(
            Text(room.centre[0], middle, line, size, "muted", align="centre", room=room.w)
        )
    return shapes, height


def _note(figure: Figure, room: Rect, size: float, style: Style) -> tuple[list[str], float, float]:
    """Return the lines of a figure's note on what is missing, their size, and their height."""
    if not figure.omission:
        return [], size, 0
    lines, size = style.fit(figure.omission, size, room._replace(h=room.h / 3), least=5)
    return lines, size, (len(lines) + 0.3) * size * LINE_HEIGHT
