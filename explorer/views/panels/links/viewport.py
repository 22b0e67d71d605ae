"""Which part of the unfolded matrix is in view, and how the wheel and a drag change that."""

from functools import lru_cache
from math import ceil, floor

from explorer.command import Command
from explorer.session.explore.activities.state import Extent
from explorer.session.explore.activities.wire import Wire
from explorer.session.explore.camera import DETAIL_ZOOM, Camera
from explorer.session.explore.commands.looking import MoveCamera
from explorer.session.frame import Frame
from explorer.shapes import Point, Rect, Wheel
from explorer.views.panels.links.grid import Grid, Ruler, Sizes, labels_of, node_width

# These lengths hold at zoom 1. The gutter is the strip of row numbers on the left.
ROW_PITCH, HEADERS = 40, 70
_BETWEEN_HEADERS = 18
_GUTTER, _BARE_GUTTER = 96, 66  # with and without labels beside the row numbers
_OVERVIEW_HEADERS, _OVERVIEW_GUTTER = 24, 40
_WIDEST_CELL, _TALLEST_CELL = 30, 24  # of the overview


class Viewport:
    """The matrix as a camera sees it in an area. Columns are `dx` apart, and rows `dy`."""

    def __init__(
        self, area: Rect, size: Extent, camera: Camera, labelled: bool, header: float, digits: int
    ) -> None:
        self.area, self.camera, self.labelled, self.header = area, camera, labelled, header
        self.digits = digits
        self.columns, self.rows = max(size.columns, 1), max(size.rows, 1)
        self.gutter = _GUTTER if labelled else _BARE_GUTTER
        self.column_pitch = header + _BETWEEN_HEADERS
        self.zoom = zoom = camera.zoom or 1
        self.detailed = zoom >= DETAIL_ZOOM
        left = self.gutter * zoom if self.detailed else _OVERVIEW_GUTTER
        top = HEADERS * zoom if self.detailed else _OVERVIEW_HEADERS
        self.dx, self.dy = self.column_pitch * zoom, ROW_PITCH * zoom
        if self.detailed:
            spare = (area.h - top - 24 * zoom) / self.rows  # A short matrix spreads out.
            self.dy = min(max(self.dy, spare), self.dy * 1.4)
            self.dx, self.dy = round(self.dx), floor(self.dy)  # Equal shapes share a cached image.
        else:  # Each axis shrinks only until it fits, so a tall matrix stays wide.
            self.dx = max(self.dx, min((area.w - left) / self.columns, _WIDEST_CELL))
            self.dy = max(self.dy, min((area.h - top) / self.rows, _TALLEST_CELL))
        margin = max(0, area.w - left - self.dx * self.columns) // 2
        self.left = area.x + margin  # where the row labels begin
        left, top = round(left + margin), round(top)
        self.pad = round(10 * zoom) if self.detailed else 0  # room for the first nodes' arrows
        left -= self.pad
        self.body = Rect(area.x + left, area.y + top, area.w - left, area.h - top)
        # Where column 0 and row 0 lie in the panel: before any scrolling, and now.
        self.unscrolled = self.body.x - self.dx / 2 + self.pad, self.body.y - self.dy / 2 + self.pad
        self.x0 = self.unscrolled[0] - round(camera.x * self.dx)
        self.y0 = self.unscrolled[1] - round(camera.y * self.dy)

    def with_camera(self, camera: Camera) -> "Viewport":
        size = Extent(self.columns, self.rows)
        return Viewport(self.area, size, camera, self.labelled, self.header, self.digits)

    def grid(self, extent: Extent) -> Grid:
        """Make the grid of the lines in view, measured from the corner of the matrix."""
        z, camera, (across, down) = self.zoom, self.camera, self.span
        root_x = round(self.dx / 2 - 25 * z)
        header_y = round(self.body.y - self.unscrolled[1] - 21 * z)
        left, top = self.left - self.unscrolled[0], self.area.y - self.unscrolled[1]
        right, bottom = (self.columns + 0.5) * self.dx, (extent.rows + 0.5) * self.dy
        return _grid(
            _ruler(_in_view(camera.x, across, extent.columns), extent.columns, self.dx, root_x),
            _ruler(_in_view(camera.y, down, extent.rows), extent.rows, self.dy, header_y),
            Sizes(z, self.header * z, self.digits),
            Rect(left, top, right - left, bottom - top),
            self._near_view(),
        )

    def _near_view(self) -> Rect:
        """Return the area in view with a margin. It moves in big steps, to spare the caches."""
        x, y = (
            (length // 150 - 1) * 150 for length in (self.area.x - self.x0, self.area.y - self.y0)
        )
        return Rect(x, y, self.area.w + 400, self.area.h + 400)

    def x(self, column: float) -> float:
        return self.x0 + column * self.dx

    def y(self, row: float) -> float:
        return self.y0 + row * self.dy

    def cell_at(self, point: Point) -> tuple[int, int]:
        """Return the column and the row at a point."""
        return round((point[0] - self.x0) / self.dx), round((point[1] - self.y0) / self.dy)

    @property
    def zoom_to_fit(self) -> float:
        """Return the zoom at which the whole matrix just fits into the overview."""
        across = (self.area.w - _OVERVIEW_GUTTER) / self.columns / self.column_pitch
        return min(across, (self.area.h - _OVERVIEW_HEADERS) / self.rows / ROW_PITCH)

    @property
    def span(self) -> Point:
        """Return how many columns and rows there is room for."""
        return (self.body.w - self.pad) / self.dx, (self.body.h - 2 * self.pad) / self.dy

    def centred_on(self, column: float, row: float) -> Command:
        (across, down), camera = self.span, self.camera
        return MoveCamera(column - across / 2 - camera.x, row - down / 2 - camera.y)

    def dragged(self, dx: float, dy: float) -> Command:
        return MoveCamera(-dx / self.dx, -dy / self.dy)

    def wheeled(self, wheel: Wheel) -> Command:
        if wheel.zooming:
            return self._zoomed_at(wheel.at, 1.18**wheel.down)
        if wheel.sideways:
            return self.dragged(60 * (wheel.down - wheel.across), 0)
        return self.dragged(-60 * wheel.across, 60 * wheel.down)

    def _zoomed_at(self, point: Point, factor: float) -> Command:
        """Zoom by `factor`, keeping what is under the mouse in its place."""
        after = self.with_camera(self.camera.zoomed(factor))
        columns = (point[0] - self.x0) / self.dx - (point[0] - after.x0) / after.dx
        rows = (point[1] - self.y0) / self.dy - (point[1] - after.y0) / after.dy
        return MoveCamera(columns, rows, factor)


def viewport(frame: Frame, area: Rect) -> Viewport:
    problem = frame.puzzle.problem
    labelled = bool(problem.rows and frame.puzzle.row_label(1)) or len(problem.rows) > 999
    size = Extent(problem.columns, len(problem.rows))
    digits = len(str(len(frame.fresh.column) - 1)) if is_numbered(frame) else 0
    # A node that leaves its column stands beside it, so wider nodes need wider columns.
    header = max(labels_of(frame.puzzle).width, 2 * round(0.72 * node_width(digits)))
    return Viewport(area, size, frame.view.camera, labelled, header, digits)


def is_numbered(frame: Frame) -> bool:
    """Tell whether nodes show their numbers. They always do while the links are being wired."""
    kind = frame.activity.kind
    return kind is Wire or (frame.view.numbers and kind.shows_pointers)


def _in_view(start: float, span: float, total: int) -> range:
    return range(max(1, floor(start)), min(total, ceil(start + span) + 1) + 1)


@lru_cache(maxsize=8)
def _ruler(shown: range, total: int, pitch: float, origin: float) -> Ruler:
    gaps = [gap for gap in (range(1, shown.start), range(shown.stop, total + 1)) if gap]
    return Ruler(shown, gaps, lambda line: line * pitch or origin, pitch)


_grid = lru_cache(maxsize=4)(Grid)  # A view that stands still gets the same object, as a cache key.
