"""Where everything goes, for a window of a given size."""

from typing import NamedTuple

from explorer.session.session import Session
from explorer.shapes import Rect

SMALLEST = 1024, 700
GAP = 10

_WIDTHS = {"board": 31, "links": 41, "side": 28, "solutions": 41, "compare": 69}


class Layout(NamedTuple):
    screen: Rect
    toolbar: Rect | None
    lesson: Rect | None
    panels: dict[str, Rect]
    transport: Rect | None


def magnification(session: Session, width: float, height: float) -> tuple[float, float]:
    """How much to enlarge everything, and how much more the text that is there to be read."""
    wanted = session.settings.text_size
    if session.view.presenting:
        return min(width / 853, height / 560), wanted
    roomy = max(1, min(width / 1500, height / 900))
    zoom = min(roomy * wanted, width / SMALLEST[0], height / SMALLEST[1])
    return zoom, max(1, roomy * wanted / max(zoom, 1))


def arrange(session: Session, screen: Rect, reading: float) -> Layout:
    presenting = session.view.presenting
    rest, toolbar, lesson = screen.inset(GAP + 2 * (not presenting), GAP), None, None
    if not presenting:
        toolbar, rest = rest.split_top(70, GAP - 2)
    caption = round((58 if presenting else 50) * reading)
    rest, transport = rest.split_bottom(caption + (40 if presenting else 76), GAP)
    if session.course:
        share = (0.36 if presenting else 0.25) * min(reading, 1.2)
        lesson, rest = rest.split_left(round(rest.w * share), GAP)
    return Layout(screen, toolbar, lesson, _panels(_shown(session), rest), transport)


def _shown(session: Session) -> list[str]:
    names, mode = [*session.view.visible_panels()], session.activity.mode
    if session.view.maximised:
        return names
    if mode == "compare":
        crowded = session.course or session.view.presenting
        return ["board"] * ("board" in names and not crowded) + ["compare"]
    if mode == "solutions":
        return ["board"] * ("board" in names) + ["solutions"]
    if mode in ("build", "hand"):  # no search is running
        return [name for name in names if name in ("board", "links")] or ["board", "links"]
    if session.activity.moment.count("fault") and "links" in names:  # two sets of links need room
        return ["links"] + ["code"] * ("code" in names and not session.course)
    return names


def _panels(names: list[str], area: Rect) -> dict[str, Rect]:
    """Side by side, except that the tree stands over the code when there are other panels."""
    links_and_side = names in (["links", "code"], ["links", "tree"])
    if links_and_side and area.h > area.w * 0.85:  # too narrow to stand side by side
        return dict(zip(names, area.split_top(round(area.h * 0.64), GAP), strict=True))
    stacked = {"tree", "code"} < set(names)
    columns = [name for name in names if not (stacked and name == "code")]
    weights = [_WIDTHS.get(name, _WIDTHS["side"] if len(columns) > 2 else 34) for name in columns]
    if len(columns) == 2 and "board" in columns and "compare" not in columns:
        weights = [44, 56]
    if links_and_side:
        weights = [60, 40]
    room, rects = area.w - GAP * (len(columns) - 1), {}
    for name, weight in zip(columns, weights, strict=True):
        width = area.w if name == columns[-1] else round(room * weight / sum(weights))
        rects[name], area = area.split_left(width, GAP)
    if stacked:
        height = min(round(rects["tree"].h * 0.54), 400)
        rects["tree"], rects["code"] = rects["tree"].split_bottom(height, GAP)
    return rects


def alone(panel: str, screen: Rect) -> Layout:
    """One panel and nothing else, for a picture to take away."""
    return Layout(screen, None, None, {panel: screen.inset(GAP)}, None)
