"""Where everything goes, for a window of a given size."""

from typing import NamedTuple

from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Rect
from explorer.views.panels import view_of

SMALLEST = 1024, 600
GAP = 8


class Layout(NamedTuple):
    screen: Rect
    toolbar: Rect | None
    lesson: Rect | None
    panels: dict[Panel, Rect]
    transport: Rect | None
    warning: Rect | None = None


def magnification(frame: Frame, width: float, height: float) -> tuple[float, float]:
    """How much to enlarge everything, and how much more the text that is there to be read."""
    wanted = frame.text_size
    if frame.presenting:
        return min(width / 853, height / 560), wanted
    roomy = max(1, min(width / 1500, height / 900))
    zoom = min(roomy * wanted, width / SMALLEST[0], height / SMALLEST[1])
    return zoom, max(1, roomy * wanted / max(zoom, 1))


def arrange(frame: Frame, screen: Rect, reading: float) -> Layout:
    presenting = frame.presenting
    rest, toolbar, lesson = screen.inset(GAP), None, None
    if not presenting:
        toolbar, rest = rest.split_top(30, GAP - 1)
    warning = None
    if frame.warning:
        warning, rest = rest.split_top(24, GAP / 2)
    caption = round((58 if presenting else 42) * reading)
    rest, transport = rest.split_bottom(caption + (40 if presenting else 44), GAP)
    if frame.course:
        share = (0.36 if presenting else 0.25) * min(reading, 1.2)
        lesson, rest = rest.split_left(round(rest.w * share), GAP)
    return Layout(screen, toolbar, lesson, _panels(frame, rest), transport, warning)


def _panels(frame: Frame, area: Rect) -> dict[Panel, Rect]:
    """Side by side, except that the tree stands over the code when there are other panels."""
    panels = frame.panels
    links_and_side = panels in ((Panel.LINKS, Panel.CODE), (Panel.LINKS, Panel.TREE))
    if links_and_side and area.h > area.w * 0.85:  # too narrow to stand side by side
        return dict(zip(panels, area.split_top(round(area.h * 0.64), GAP), strict=True))
    stacked = {Panel.TREE, Panel.CODE} < set(panels)
    columns = [panel for panel in panels if not (stacked and panel is Panel.CODE)]
    weights = [view_of(panel).WIDTH for panel in columns]
    if links_and_side:
        weights = [60, 40]
    elif len(columns) == 2 and Panel.BOARD in columns and Panel.COMPARE not in columns:
        weights = [62, 38] if frame.activity.kind.board_is_main else [44, 56]
    elif len(columns) == 2 and Panel.BOARD not in columns:
        weights = [max(weight, 34) for weight in weights]
    room, rects = area.w - GAP * (len(columns) - 1), {}
    for panel, weight in zip(columns, weights, strict=True):
        width = area.w if panel is columns[-1] else round(room * weight / sum(weights))
        rects[panel], area = area.split_left(width, GAP)
    if stacked:
        height = min(round(rects[Panel.TREE].h * 0.44), 400)
        rects[Panel.TREE], rects[Panel.CODE] = rects[Panel.TREE].split_bottom(height, GAP)
    return rects


def alone(panel: Panel, screen: Rect) -> Layout:
    """One panel and nothing else, for a picture to take away."""
    return Layout(screen, None, None, {panel: screen.inset(GAP)}, None)
