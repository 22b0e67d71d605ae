"""Which part of the matrix is in view, and the camera that follows the action."""

from functools import cached_property
from math import ceil, exp, floor
from typing import NamedTuple

from explorer.dlx.events import Relink, Unlink
from explorer.replay.mistakes import Fault
from explorer.session.activities import Build, Predict
from explorer.session.player import FASTEST_ANIMATED
from explorer.session.session import Session
from explorer.session.view_state import DETAIL_ZOOM, LEAST_ZOOM, Camera
from explorer.shapes import Point, Rect

# At zoom 1.
COLUMN_PITCH, ROW_PITCH, HEADERS = 50, 40, 76
_GUTTER, _BARE_GUTTER = 96, 66  # with and without labels beside the row numbers
_OVERVIEW_HEADERS, _OVERVIEW_GUTTER = 24, 40
_FEW_COLUMNS = 12  # are always shown close up, even if the camera then has to pan
_MANY_COLUMNS = 40
_LEAST_CLOSE_UP = 0.66  # the smallest zoom that the camera picks for reading pointers


class Pitch(NamedTuple):
    dx: float
    dy: float
    zoom: float
    top: float  # where the headers end and the rows begin


class Viewport:
    def __init__(self, area: Rect, columns: int, rows: int, camera: Camera, labelled: bool) -> None:
        self.gutter = _GUTTER if labelled else _BARE_GUTTER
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
            else (_OVERVIEW_GUTTER, _OVERVIEW_HEADERS)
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


def viewport(session: Session, area: Rect) -> Viewport:
    problem = session.puzzle.problem
    labelled = bool(problem.rows and session.puzzle.row_label(1)) or len(problem.rows) > 999
    return Viewport(area, problem.columns, len(problem.rows), session.view.camera, labelled)


def steer(session: Session, area: Rect, seconds: float) -> bool:
    """Move the camera a little towards where it should be, and say whether it moved."""
    camera = session.view.camera
    was = camera.x, camera.y, camera.zoom
    view = viewport(session, area)
    whole = min(
        (area.w - _OVERVIEW_GUTTER) / view.columns / COLUMN_PITCH,
        (area.h - _OVERVIEW_HEADERS) / view.rows / ROW_PITCH,
    )
    camera.zoom = max(camera.chosen_zoom or _natural_zoom(session, view), min(whole, 0.5))
    at_once = session.settings.reduced_motion or was[2] != camera.zoom
    ease = 1 if at_once else 1 - exp(-9 * seconds)

    view = viewport(session, area)
    action = _action(session) if camera.following else (None, None)
    place = [camera.x, camera.y]
    for way, (span, count) in enumerate(zip(view.span, (view.columns, view.rows), strict=True)):
        goal, here = place[way], action[way]
        if here is not None:
            goal = min(max(goal, here - 0.5 - span * 0.72), here - 0.5 - span * 0.28)
        last = max(0, count - span)
        now, goal = min(max(place[way], 0), last), min(max(goal, 0), last)
        # A flight past whole screens of other rows would be a blur, so that is a cut.
        place[way] = goal if not 0.02 < abs(goal - now) < span else now + (goal - now) * ease
    camera.x, camera.y = place
    return was != (camera.x, camera.y, camera.zoom)


def zoom_at(session: Session, area: Rect, point: Point, factor: float) -> None:
    """Zoom so that what is under the pointer stays there."""
    camera, before = session.view.camera, viewport(session, area)
    camera.zoom_by(factor)
    after = viewport(session, area)
    camera.x += (point[0] - before.x0) / before.dx - (point[0] - after.x0) / after.dx
    camera.y += (point[1] - before.y0) / before.dy - (point[1] - after.y0) / after.dy
    camera.take_over()


def pan_by(session: Session, area: Rect, dx: float, dy: float) -> None:
    camera, view = session.view.camera, viewport(session, area)
    camera.x, camera.y = camera.x - dx / view.dx, camera.y - dy / view.dy
    camera.take_over()


def _natural_zoom(session: Session, view: Viewport) -> float:
    """Close up, unless the matrix is wide and the steps are too coarse or too fast to follow."""
    across = view.area.w / (view.columns * COLUMN_PITCH + view.gutter + 4)
    down = view.area.h / (view.rows * ROW_PITCH + HEADERS + 24)
    if across >= DETAIL_ZOOM:
        return floor(50 * min(across, max(down, 1 if down < _LEAST_CLOSE_UP else 0), 1.6)) / 50
    if view.columns <= _FEW_COLUMNS:
        return DETAIL_ZOOM
    activity = session.activity
    # An exact cover's unlinks leap from column to column, and the eye needs a second for each.
    leaping = session.document.setup.cover == "exact" and view.columns > _MANY_COLUMNS
    fastest = 1 if leaping and activity.mode != "build" else FASTEST_ANIMATED
    fast = session.player.playing and session.settings.speed > fastest
    if isinstance(activity, Build):  # a row is wider than the view, so it needs the overview
        close = activity.position > 0 and not (fast or activity.built[1])
    else:
        fine = session.document.grain == "link" and activity.position > 0 and not activity.at_end
        close = session.view.selected is not None or (fine and not fast)
    return 0.8 if close else LEAST_ZOOM


def _action(session: Session) -> tuple[int | None, int | None]:
    """The column and the row to keep in view."""
    moment = session.activity.moment
    links, event, x = moment.links, moment.event, spotlit(session)
    if session.view.selected is not None:
        x = session.view.selected
    if x is None and isinstance(event, Unlink | Relink):
        x = event.node
    marks = session.activity.marks()
    if x is not None:
        newest = marks.path[-1] if marks.path and session.view.selected is None else 0
        return links.column[x], links.row[x] or newest
    column = marks.column or marks.stuck or next(iter(marks.witnesses), None)
    row = marks.dropped_row or marks.rival_row or getattr(event, "row", None)
    if not (column or row) and marks.path and not marks.solved:
        row = marks.path[-1]
    if row and not column:
        column = next(iter(links.problem.rows[row - 1]), None)
    if column and not row:
        row = links.row[links.down[column]] or None
    return (column, row) if column or row or moment.position else (0, 0)


def spotlit(session: Session) -> int | None:
    """The node that a question or a fault is about."""
    activity = session.activity
    if isinstance(activity, Predict) and activity.question:
        return activity.question.node
    event = activity.moment.event
    return event.nodes[0] if isinstance(event, Fault) else None
