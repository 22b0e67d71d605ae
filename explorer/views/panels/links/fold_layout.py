"""How much room a fold takes, and where its lines and its gaps are drawn."""

from bisect import bisect_right
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from explorer.session.explore.camera import Fold, Lines
from explorer.shapes import Rect
from explorer.views.panels.links.grid import Grid, Ruler, Sizes

# These lengths hold at zoom 1, where every label has its smallest size.
GUTTER, HEADERS, _MARGIN = 54, 58, 6
COLUMN_GAP, ROW_GAP = 16, 14
_ROW_PITCH, _BETWEEN_HEADERS = 30, 14

# With only a few zooms, cached shapes are used again. Those below 1 are for a tiny panel.
_ZOOMS = 1.5, 1.25, 1, 0.85, 0.7, 0.55
_SPREADS = 24, 16, 8, 0  # added to the pitch, where there is room to spare
_FILLING_ZOOMS = 1.8, 1.6, 1.4, 1.25, 1.1, 1, 0.9
_FINE_SPREADS, _LEAST_SPREAD = range(40, -1, -2), 8


class Span(NamedTuple):
    """The room along one axis, and how much of it a line and a gap each take."""

    length: float
    pitch: float
    gap: float
    total: int

    def taken_by(self, lines: Set[int], spread: float = 0) -> float:
        gaps = len([n for n in (0, *lines) if n + 1 not in lines and n < self.total])
        return len(lines) * (self.pitch + spread) + gaps * self.gap

    def holds(self, lines: Set[int], spread: float = 0) -> bool:
        return self.taken_by(lines, spread) <= self.length


class Room(NamedTuple):
    across: Span
    down: Span

    def holds(self, columns: Set[int], rows: Set[int], spread: float = 0) -> bool:
        return self.across.holds(columns, spread) and self.down.holds(rows, spread)


def room_in(area: Rect, header: float, columns: int, rows: int, zoom: float = 1) -> Room:
    return Room(
        Span(area.w / zoom - GUTTER - _MARGIN, header + _BETWEEN_HEADERS, COLUMN_GAP, columns),
        Span(area.h / zoom - HEADERS - _MARGIN, _ROW_PITCH, ROW_GAP, rows),
    )


@lru_cache(maxsize=16)
def folded_grid(fold: Fold, area: Rect, header: float, digits: int, least: float | None) -> Grid:
    """Lay a fold out at the largest zoom that fits, with the headers at the top.

    Given a `least` zoom, the fold fills the area, but its nodes grow only while arrows stay long.
    """
    columns, rows = set(fold.columns.shown), set(fold.rows.shown)
    zooms = [zoom for zoom in _ZOOMS if zoom <= max(area.h / 330, 1)]
    if least:
        zooms = [*(zoom for zoom in _FILLING_ZOOMS if zoom > least), least, *_ZOOMS[-2:]]
    for zoom in zooms:
        across, down = room = room_in(area, header, fold.columns.total, fold.rows.total, zoom)
        if room.holds(columns, rows, _LEAST_SPREAD if least and zoom > max(least, 1) else 0):
            break
    spreads = _FINE_SPREADS if least else _SPREADS
    wide, tall = _spread(across, columns, spreads), _spread(down, rows, spreads)
    width = round((GUTTER + across.taken_by(columns, wide) + _MARGIN) * zoom)
    left = area.x + max(area.w - width, 0) // 2
    xs, right = _ruler(fold.columns, across, wide, zoom, left + 25 * zoom, left + GUTTER * zoom)
    ys, bottom = _ruler(fold.rows, down, tall, zoom, area.y + 36 * zoom, area.y + HEADERS * zoom)
    margin = round(_MARGIN * zoom)
    bounds = Rect(left, area.y, right + margin - left, bottom + margin - area.y)
    return Grid(xs, ys, Sizes(zoom, header * zoom, digits), bounds, area, folded=True)


def _spread(span: Span, lines: Set[int], spreads: Sequence[int]) -> float:
    return next((spread for spread in spreads if span.holds(lines, spread)), 0)


def _ruler(
    lines: Lines, span: Span, spread: float, zoom: float, origin: float, edge: float
) -> tuple[Ruler, int]:
    """Return the lines' positions and where the last ends. A gap's lines are all at its middle."""
    pitch, gaps, places = (span.pitch + spread) * zoom, lines.gaps(), {0: round(origin)}
    widths = dict.fromkeys(lines.shown, pitch) | {gap.start: span.gap * zoom for gap in gaps}
    for first, width in sorted(widths.items()):
        places[first] = round(edge + width / 2)
        edge += width

    def place(line: int) -> float:
        return places[firsts[bisect_right(firsts, line) - 1]]

    firsts = sorted(places)
    return Ruler(lines.shown, gaps, place, round(pitch)), round(edge)


def between(old: Grid, new: Grid, share: float) -> Grid:
    """Return the grid that lies `share` of the way from `old` to `new`.

    The old grid's lines are shown for the first half of the way, and the new grid's after that.
    """
    grid = old if share < 0.5 else new

    def mixed(a: float, b: float) -> int:
        return round(a + (b - a) * share)

    def sliding(ruler: Ruler, was: Ruler, now: Ruler) -> Ruler:
        return replace(ruler, place=lambda line: mixed(was.place(line), now.place(line)))

    return replace(
        grid,
        columns=sliding(grid.columns, old.columns, new.columns),
        rows=sliding(grid.rows, old.rows, new.rows),
        bounds=Rect(*map(mixed, old.bounds, new.bounds)),
    )
