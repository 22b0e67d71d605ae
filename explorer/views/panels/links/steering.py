"""The camera that follows the action."""

from math import exp, floor

from explorer.dlx.events import Relink, Unlink
from explorer.replay.mistakes import Fault
from explorer.session.camera import DETAIL_ZOOM, LEAST_ZOOM, Camera
from explorer.session.frame import Frame
from explorer.session.settings import FASTEST_ANIMATED
from explorer.shapes import Rect
from explorer.views.panels.links.viewport import (
    COLUMN_PITCH,
    HEADERS,
    OVERVIEW_GUTTER,
    OVERVIEW_HEADERS,
    ROW_PITCH,
    Viewport,
    viewport,
)

_FEW_COLUMNS = 12  # are always shown close up, even if the camera then has to pan
_MANY_COLUMNS = 40
_LEAST_CLOSE_UP = 0.66  # the smallest zoom that the camera picks for reading pointers


def steered(frame: Frame, area: Rect, seconds: float) -> Camera:
    """The camera, moved a little towards where it should be."""
    was, view = frame.camera, viewport(frame, area)
    whole = min(
        (area.w - OVERVIEW_GUTTER) / view.columns / COLUMN_PITCH,
        (area.h - OVERVIEW_HEADERS) / view.rows / ROW_PITCH,
    )
    camera = was._replace(zoom=max(was.chosen_zoom or _natural_zoom(frame, view), min(whole, 0.5)))
    at_once = frame.reduced_motion or was.zoom != camera.zoom
    ease = 1 if at_once else 1 - exp(-9 * seconds)

    view = Viewport(area, view.columns, view.rows, camera, view.labelled)
    (across, down), (column, row) = view.span, _action(frame) if was.following else (None, None)
    return camera._replace(
        x=_approach(was.x, column, across, view.columns, ease),
        y=_approach(was.y, row, down, view.rows, ease),
    )


def _approach(place: float, wanted: int | None, span: float, count: int, ease: float) -> float:
    """Along one axis, towards where the wanted line is well inside the view."""
    goal, last = place, max(0, count - span)
    if wanted is not None:
        goal = min(max(goal, wanted - 0.5 - span * 0.72), wanted - 0.5 - span * 0.28)
    now, goal = min(max(place, 0), last), min(max(goal, 0), last)
    # A flight past whole screens of other rows would be a blur, so that is a cut.
    return now + (goal - now) * ease if 0.02 < abs(goal - now) < span else goal


def _natural_zoom(frame: Frame, view: Viewport) -> float:
    """Close up, unless the matrix is wide and the steps are too coarse or too fast to follow."""
    across = view.area.w / (view.columns * COLUMN_PITCH + view.gutter + 4)
    down = view.area.h / (view.rows * ROW_PITCH + HEADERS + 24)
    if across >= DETAIL_ZOOM:
        return floor(50 * min(across, max(down, 1 if down < _LEAST_CLOSE_UP else 0), 1.6)) / 50
    if view.columns <= _FEW_COLUMNS:
        return DETAIL_ZOOM
    activity = frame.activity
    # An exact cover's unlinks leap from column to column, and the eye needs a second for each.
    leaping = frame.setup.cover == "exact" and view.columns > _MANY_COLUMNS
    fastest = 1 if leaping and not activity.built else FASTEST_ANIMATED
    fast = frame.playing and frame.speed > fastest
    if activity.built:  # a row is wider than the view, so it needs the overview
        close = activity.position > 0 and not (fast or activity.built.rows)
    else:
        fine = frame.grain == "link" and activity.position > 0 and not activity.at_end
        close = frame.selected is not None or (fine and not fast)
    return 0.8 if close else LEAST_ZOOM


def _action(frame: Frame) -> tuple[int | None, int | None]:
    """The column and the row to keep in view."""
    moment = frame.moment
    links, event, x = moment.links, moment.event, spotlit(frame)
    if frame.selected is not None:
        x = frame.selected
    if x is None and isinstance(event, Unlink | Relink):
        x = event.node
    marks = frame.activity.marks
    if x is not None:
        newest = marks.path[-1] if marks.path and frame.selected is None else 0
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


def spotlit(frame: Frame) -> int | None:
    """The node that a question or a fault is about."""
    event = frame.moment.event
    return event.nodes[0] if isinstance(event, Fault) else frame.activity.asked_node
