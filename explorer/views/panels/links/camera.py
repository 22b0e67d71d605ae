"""The camera that follows the step: its zoom, its position, and the fold that it shows."""

from math import exp, floor

from explorer.replay.mistakes import Fault
from explorer.replay.substeps import AddNode
from explorer.session.explore.camera import CLOSE_ZOOM, LEAST_ZOOM, Camera, Fold, Lines
from explorer.session.frame import Frame
from explorer.session.settings import FASTEST_ANIMATED
from explorer.shapes import Rect
from explorer.views.panels.links.fold_layout import room_in
from explorer.views.panels.links.folding import fold_for
from explorer.views.panels.links.grid import labels_of
from explorer.views.panels.links.subject import active_node, existing, extent_of
from explorer.views.panels.links.viewport import HEADERS, ROW_PITCH, Viewport, viewport
from explorer.views.text.medium import Medium

_READABLE_ZOOM = 0.8  # Below this zoom, the labels of the unfolded matrix would shrink.
_READABLE_NUMBERS = 0.9  # Below this zoom, the nodes' numbers could not be read.
_FASTEST_REFOLDING = 4  # steps a second, when nearly every step needs a new fold
_SLIDE_SECONDS, _HURRIED_SECONDS = 0.16, 0.08  # while paused, and while playing


def next_camera(frame: Frame, area: Rect, medium: Medium, seconds: float) -> Camera:
    """Return the camera after it has moved for `seconds` towards where it should be."""
    was, view = frame.view.camera, viewport(frame, area)
    whole, fold = _zoom_for_whole(frame, view), None
    activity = frame.activity
    whole_table = activity.built and activity.at_end and not activity.kind.shows_pointers
    from_afar = _too_fast(frame) or whole_table
    natural = whole or (LEAST_ZOOM if from_afar else CLOSE_ZOOM)
    if was.may_fold and medium.compact and not _too_fast(frame):
        fold = _compact_fold(frame, view)
    elif was.may_fold and not whole and not from_afar:
        fold = fold_for(frame, room_in(area, view.header, *extent_of(frame)))
    camera = was._replace(zoom=max(was.chosen_zoom or natural, min(view.zoom_to_fit, 0.5)))
    # While a fold is shown the unfolded view follows too, so that it opens at the step.
    at_once = frame.appearance.reduced_motion or was.zoom != camera.zoom or fold
    ease = 1 if at_once else 1 - exp(-9 * seconds)

    view = view.with_camera(camera)
    (across, down), (column, row) = view.span, _target(frame) if was.following else (None, None)
    return _animate_fold(camera, fold, frame, seconds)._replace(
        x=_approach(was.x, column, across, view.columns, ease),
        y=_approach(was.y, row, down, view.rows, ease),
    )


def least_zoom(frame: Frame, view: Viewport) -> float:
    """Return the least zoom at which labels and node numbers fit in readable text."""
    return 1 if view.digits else max(_READABLE_ZOOM, labels_of(frame.puzzle).widest / view.header)


def _compact_fold(frame: Frame, view: Viewport) -> Fold:
    """Choose a fold even if the whole matrix fits, because a fold packs its lines tighter."""
    extent, least = extent_of(frame), least_zoom(frame, view)
    room = room_in(view.area, view.header, *extent, least)
    if all(span.total * span.pitch <= span.length for span in room):
        return Fold(*(Lines(tuple(range(1, total + 1)), total) for total in extent))
    return fold_for(frame, room_in(view.area, view.header, *extent))


def _animate_fold(camera: Camera, fold: Fold | None, frame: Frame, seconds: float) -> Camera:
    """Advance the animation from one fold to the next.

    From progress 0 to 1 the lines slide. From 1 to 2 their arrows come back, a few lists at a time,
    because drawing them all anew would make one frame late.
    """
    last, progress = camera.last_fold, camera.slid + camera.arrows_drawn
    if fold != camera.fold:
        last = camera.fold
        same_matrix = fold and last and [a.total for a in fold] == [a.total for a in last]
        hurried = frame.motion.playing and frame.motion.speed > _FASTEST_REFOLDING
        progress = 0 if same_matrix and not (hurried or frame.appearance.reduced_motion) else 1
        if isinstance(frame.moment.event, AddNode):  # Building is about the arrows, so they stay.
            progress = 2
    progress += seconds / (_HURRIED_SECONDS if frame.motion.playing else _SLIDE_SECONDS)
    if fold is None or frame.view.camera.zoom is None:
        progress = 2
    slid, arrows_drawn = min(progress, 1), min(max(progress - 1, 0), 1)
    return camera._replace(
        fold=fold, last_fold=last if slid < 1 else None, slid=slid, arrows_drawn=arrows_drawn
    )


def _approach(place: float, wanted: int | None, span: float, count: int, ease: float) -> float:
    """Scroll one axis by the share `ease` of the way to where `wanted` is well in view."""
    goal, last = place, max(0, count - span)
    if wanted is not None:
        goal = min(max(goal, wanted - 0.5 - span * 0.72), wanted - 0.5 - span * 0.28)
    now, goal = min(max(place, 0), last), min(max(goal, 0), last)
    # Scrolling by more than a screen would be a blur, so the camera jumps instead.
    return now + (goal - now) * ease if 0.02 < abs(goal - now) < span else goal


def _zoom_for_whole(frame: Frame, view: Viewport) -> float | None:
    """Return the zoom that shows the whole matrix, or None if that is too small to read."""
    across = view.area.w / (view.columns * view.column_pitch + view.gutter + 4)
    down = view.area.h / (view.rows * ROW_PITCH + HEADERS + 24)
    zoom = floor(50 * min(across, down, 1.6)) / 50
    least = _READABLE_NUMBERS if view.digits else _READABLE_ZOOM
    return zoom if zoom >= least else None


def _too_fast(frame: Frame) -> bool:
    """Tell whether the steps come too fast to be followed close up."""
    # A cover that removes no rows stays in one column for several links. Other steps jump about.
    steady = frame.grain == "link" and not frame.setup.engine.removes_rows
    fastest = FASTEST_ANIMATED if steady or frame.activity.built else _FASTEST_REFOLDING
    return frame.motion.playing and frame.motion.speed > fastest


def _target(frame: Frame) -> tuple[int | None, int | None]:
    """Return the column and the row to keep in view."""
    moment = frame.moment
    links, event = moment.links, moment.event
    x = event.nodes[0] if isinstance(event, Fault) else active_node(frame)
    if (selected := existing(frame, frame.view.selected)) is not None:
        x = selected
    marks = frame.activity.marks
    if x is not None:
        newest = marks.path[-1] if marks.path and selected is None else 0
        return links.column[x], links.row[x] or newest
    column = marks.column or marks.stuck or next(iter(marks.witnesses), None)
    row = marks.dropped_row or marks.rival_row or (event.subject.row if event else None)
    if not (column or row) and marks.path and not marks.solved:
        row = marks.path[-1]
    if row and not column:
        column = next(iter(links.problem.rows[row - 1]), None)
    if column and not row:
        row = links.row[links.down[column]] or None
    return (column, row) if column or row or moment.position else (0, 0)
