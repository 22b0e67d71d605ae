"""Which part of the matrix is in view."""

from functools import cached_property
from math import ceil, floor
from typing import NamedTuple

from explorer.command import Command
from explorer.session import commands
from explorer.session.camera import DETAIL_ZOOM, Camera
from explorer.session.frame import Frame
from explorer.shapes import Point, Rect, Wheel

# At zoom 1.
COLUMN_PITCH, ROW_PITCH, HEADERS = 50, 40, 76
_GUTTER, _BARE_GUTTER = 96, 66  # with and without labels beside the row numbers
OVERVIEW_HEADERS, OVERVIEW_GUTTER = 24, 40


class Pitch(NamedTuple):
    dx: float
    dy: float
    zoom: float
    top: float  # where the headers end and the rows begin


class Viewport:
    def __init__(self, area: Rect, columns: int, rows: int, camera: Camera, labelled: bool) -> None:
        self.labelled, self.gutter = labelled, _GUTTER if labelled else _BARE_GUTTER
        self.area, self.columns, self.rows, self.camera = (
            area,
            max(columns, 1),
            max(rows, 1),
            camera,
        )
        self.zoom = zoom = camera.zoom or 1
        self.detailed = zoom >= DETAIL_ZOOM
        left, top = (
            (self.gutter * zoom, HEADERS * zoom)
            if self.detailed
            else (OVERVIEW_GUTTER, OVERVIEW_HEADERS)
        )
        self.dx, self.dy = COLUMN_PITCH * zoom, ROW_PITCH * zoom
        if self.detailed:
            spare = (area.h - top - 24 * zoom) / self.rows  # a short matrix spreads out
            self.dy = min(max(self.dy, spare), self.dy * 1.4)
            self.dx, self.dy = round(self.dx), floor(self.dy)  # whole points keep sprites alike
        else:  # each way shrinks only until it fits, so a tall matrix stays wide
            self.dx = max(self.dx, min((area.w - left) / self.columns, COLUMN_PITCH * DETAIL_ZOOM))
            self.dy = max(self.dy, min((area.h - top) / self.rows, ROW_PITCH * DETAIL_ZOOM))
        margin = max(0, area.w - left - self.dx * self.columns) // 2
        self.left = area.x + margin  # of the row labels
        left, top = round(left + margin), round(top)
        self.pad = round(10 * zoom) if self.detailed else 0  # for the arrows round the first nodes
        left -= self.pad
        self.body = Rect(area.x + left, area.y + top, area.w - left, area.h - top)
        # Where column 0 and row 0 lie in the panel: before any scrolling, and now.
        self.rest = self.body.x - self.dx / 2 + self.pad, self.body.y - self.dy / 2 + self.pad
        self.x0 = self.rest[0] - round(camera.x * self.dx)
        self.y0 = self.rest[1] - round(camera.y * self.dy)
        self.pitch = Pitch(self.dx, self.dy, zoom, self.body.y - self.rest[1])

    @cached_property
    def surroundings(self) -> Rect:
        """What is in view and a margin, from the matrix's corner. It moves only now and then."""
        x, y = (
            (length // 150 - 1) * 150 for length in (self.area.x - self.x0, self.area.y - self.y0)
        )
        return Rect(x, y, self.area.w + 400, self.area.h + 400)

    def x(self, column: float) -> float:
        return self.x0 + column * self.dx

    def y(self, row: float) -> float:
        return self.y0 + row * self.dy

    def cell_at(self, point: Point) -> tuple[int, int]:
        """The column and the row."""
        return round((point[0] - self.x0) / self.dx), round((point[1] - self.y0) / self.dy)

    @property
    def span(self) -> Point:
        """How many columns and rows there is room for."""
        return (self.body.w - self.pad) / self.dx, (self.body.h - 2 * self.pad) / self.dy

    def visible(self, columns: int, rows: int) -> tuple[range, range]:
        (across, down), camera = self.span, self.camera
        return (
            range(max(1, floor(camera.x)), min(columns, ceil(camera.x + across) + 1) + 1),
            range(max(1, floor(camera.y)), min(rows, ceil(camera.y + down) + 1) + 1),
        )

    def dragged(self, dx: float, dy: float) -> Command:
        return commands.MoveCamera(-dx / self.dx, -dy / self.dy)

    def wheeled(self, wheel: Wheel) -> Command:
        if wheel.zooming:
            return self._zoomed_at(wheel.at, 1.18**wheel.down)
        if wheel.sideways:
            return self.dragged(60 * (wheel.down - wheel.across), 0)
        return self.dragged(-60 * wheel.across, 60 * wheel.down)

    def _zoomed_at(self, point: Point, factor: float) -> Command:
        """What is under the pointer stays there."""
        camera = self.camera.zoomed(factor)
        after = Viewport(self.area, self.columns, self.rows, camera, self.labelled)
        columns = (point[0] - self.x0) / self.dx - (point[0] - after.x0) / after.dx
        rows = (point[1] - self.y0) / self.dy - (point[1] - after.y0) / after.dy
        return commands.MoveCamera(columns, rows, factor)


def viewport(frame: Frame, area: Rect) -> Viewport:
    problem = frame.puzzle.problem
    labelled = bool(problem.rows and frame.puzzle.row_label(1)) or len(problem.rows) > 999
    return Viewport(area, problem.columns, len(problem.rows), frame.camera, labelled)
