"""What lies over a slide: the ink, the tools while the mouse moves, and the bar for editing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from explorer.controls.ink import anchors, rescaled
from explorer.session.choice import Choice
from explorer.session.explore.commands.changing import Redo, Undo
from explorer.session.explore.commands.looking import Present
from explorer.session.explore.commands.menus import OpenSizes
from explorer.session.explore.commands.teaching import Click
from explorer.session.frame import Frame
from explorer.session.overview import ShowSlides
from explorer.session.present.commands import ToggleEditing, UndoInk, WipeInk
from explorer.session.present.presenter import Anchor, Presenter, Stroke
from explorer.shapes import Box, Layer, Line, Point, Rect, Shape, Spot, Text
from explorer.views.text.medium import FINGER
from explorer.views.text.style import Style
from explorer.views.widgets import Row, icon_button, setting_stepper
from explorer.words import Words, phrase

_HEIGHT, _MARGIN = 28, 5

_PEN_COLOUR, _PEN_WIDTH = "error", 4
_PIECE = 6  # A stroke is drawn so many points at a time, so that only its tip is new in a frame.


def over_slide(
    frame: Frame, presenter: Presenter, shapes: Sequence[Shape], screen: Rect, style: Style
) -> list[Shape]:
    added = _ink(presenter.ink, shapes, screen)
    # The bar is filled from the right, so that its buttons keep still.
    row = Row(Rect(0, 3 + _MARGIN, screen.w - 8 - _MARGIN, _HEIGHT), style, gap=4, padding=8)
    if presenter.unlocked:
        edges = [screen.split_top(4)[0], screen.split_bottom(4)[1]]
        edges += screen.split_left(4)[0], screen.split_left(screen.w - 4)[1]
        _add_editing_tools(row, frame)
        return [*added, *(Box(edge, "focus") for edge in edges), *_bar(row, "focus")]
    if style.medium.touch and not frame.front.dialog:  # A finger cannot hover, and has no keys.
        _add_tools(row, frame, presenter)
        row.shapes += icon_button(row.take(FINGER, True), "forward", Click(1), framed=True)
        row.shapes += icon_button(row.take(FINGER, True), "back", Click(-1), framed=True)
        return added + _bar(row, "link")
    if frame.input.pointer and not frame.front.dialog:
        if presenter.tools_shown:
            _add_tools(row, frame, presenter)
            added += _bar(row, "link")
        added += _pointer(frame.input.pointer)
    return added


def _bar(row: Row, colour: str) -> list[Shape]:
    """Draw the row's widgets in a frame that just holds them."""
    left = row.right + row.gap
    rect = Rect(left, row.rect.y, row.rect.right - left, _HEIGHT).inset(-_MARGIN)
    return [Box(rect, "page", colour, 10, 1.5), Spot(rect), *row.shapes]


def _add_tools(row: Row, frame: Frame, presenter: Presenter) -> None:
    row.shapes += icon_button(row.take(30, True), "close", Present(), framed=True)
    row.button(Choice(phrase("room.tool.edit"), ToggleEditing()), from_right=True)
    if frame.course:
        row.button(Choice(phrase("room.tool.slides"), ShowSlides()), from_right=True)
    if presenter.ink:
        row.button(Choice(phrase("room.tool.wipe"), WipeInk()), from_right=True)
        row.shapes += icon_button(row.take(30, True), "undo", UndoInk(), framed=True)
    else:
        _add_label(row, phrase("room.tool.draw"))


def _add_editing_tools(row: Row, frame: Frame) -> None:
    """Fill the editing bar: steppers for the first group of settings, a button for each other."""
    row.button(Choice(phrase("room.tool.done"), ToggleEditing(), True), from_right=True)
    row.shapes += icon_button(row.take(30, True), "redo", Redo(), frame.can_redo, True)
    row.shapes += icon_button(row.take(30, True), "undo", Undo(), frame.can_undo, True)
    settings = frame.puzzle.settings()
    first, *others = dict.fromkeys(setting.group for setting in settings)
    for group in others:
        row.drop_down(Choice(group, OpenSizes(group)), from_right=True)
    for setting in reversed([setting for setting in settings if setting.group == first]):
        width = max(row.style.width(setting.label) + 62, 116)
        row.shapes += setting_stepper(row.take(width, True), setting)
    _add_label(row, first)
    sign = row.take(row.width_of(phrase("room.tool.editing")), True)
    row.shapes += [
        Box(sign, "focus", radius=7),
        Text(*sign.centre, phrase("room.tool.editing"), 14, "on_colour", "bold", "centre"),
    ]


def _add_label(row: Row, text: Words) -> None:
    rect = row.take(row.style.width(text) + 10, True)
    row.shapes.append(Text(*rect.centre, text, 14, "muted", align="centre"))


def _ink(strokes: Sequence[Stroke], shapes: Sequence[Shape], screen: Rect) -> list[Shape]:
    """Draw the pen strokes, except those that were drawn on a panel that is now hidden."""
    places = {anchor.name: anchor for anchor in anchors(shapes, screen)}
    return [
        _stroke(number, stroke, stroke.anchor and places[stroke.anchor.name], screen)
        for number, stroke in enumerate(strokes)
        if stroke.anchor is None or stroke.anchor.name in places
    ]


def _pointer(at: Point) -> list[Shape]:
    return [
        Box(Rect.around(*at, 38), _PEN_COLOUR, radius=19, alpha=0.25),
        Box(Rect.around(*at, 17), _PEN_COLOUR, "panel", 8.5, 2),
    ]


@lru_cache(maxsize=256)
def _stroke(number: int, stroke: Stroke, anchor: Anchor | None, screen: Rect) -> Layer:
    points = stroke.points
    if stroke.anchor and anchor:
        points = rescaled(points, stroke.anchor, anchor)
    points = (points[0], *map(_halfway, points, points[1:]), points[-1])
    joints = [points[0], *(_halfway(a, b) for a, b in pairwise(points[1:-1])), points[-1]]
    shapes: list[Shape] = [
        Box(Rect.around(*end, _PEN_WIDTH), _PEN_COLOUR, radius=_PEN_WIDTH / 2)
        for end in (points[0], points[-1])
    ]
    for first in range(0, len(joints) - 1, _PIECE):  # Pieces overlap, to leave no seam.
        last = min(first + _PIECE + 1, len(joints) - 1)
        piece = joints[first], *points[first + 1 : last + 1], joints[last]
        shapes.append(Line(piece, _PEN_COLOUR, _PEN_WIDTH, radius=200))
    return Layer(f"ink {number}", screen, None, shapes)


def _halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
