"""The bar at the bottom of a small screen. A menu holds the speed, the grain and the jumps."""

from explorer.session.explore.commands.menus import OpenMenu
from explorer.session.frame import Frame
from explorer.shapes import Layer, Rect, Shape
from explorer.views.bars.caption import caption_block, choice_buttons
from explorer.views.bars.totals import running_totals, stacked
from explorer.views.bars.transport import caption_of, controls_of, scrubber, step_buttons
from explorer.views.text.style import Style
from explorer.views.widgets import Row, card, icon_button

_MARGIN, _LINE = 6, 21
_LEAST_CAPTION = 320  # Buttons stand beside the caption if they leave it this much of the bar.
# A bar has to be this wide for each of these.
_SCRUBBER_BESIDE_BUTTONS, _ALL_BUTTONS_BESIDE, _TOTALS, _TWO_LINES = 400, 600, 900, 1100


def bar_height(frame: Frame, width: float, style: Style) -> float:
    lines = 4 if width < _SCRUBBER_BESIDE_BUTTONS else 3 if width < _TWO_LINES else 2
    rows = 2 if width < _SCRUBBER_BESIDE_BUTTONS or _choices_go_below(frame, width, style) else 1
    return round(lines * _LINE * style.reading) + rows * (style.medium.target(30) + 2) + 2 * _MARGIN


def _choices_width(frame: Frame, style: Style) -> float:
    labels = (choice.label for choice in frame.activity.caption.choices)
    return sum(
        max(style.width(label, 14, "bold") + 20, style.medium.target(30)) + 4 for label in labels
    )


def _choices_go_below(frame: Frame, width: float, style: Style) -> bool:
    return _choices_width(frame, style) > max(width - _LEAST_CAPTION, 0) * 0.7


def folded_transport(frame: Frame, rect: Rect, style: Style) -> Layer:
    """Draw the caption over one or two rows. The caption's buttons may displace the scrubber."""
    caption, side = caption_of(frame, style), style.medium.target(30)
    area, bottom = rect.inset(10, _MARGIN).split_bottom(side, 2)
    shapes, track = _buttons(frame, bottom, rect.w, style)
    if _choices_go_below(frame, rect.w, style):
        area, middle = area.split_bottom(side, 2)
        shapes += choice_buttons(caption.choices, middle.inset(0, 1), style)
    else:
        if track is None:
            area, track = area.split_bottom(side, 2)
        row = Row(Rect.around(*area.centre, area.w, side), style)
        if caption.choices:
            place = row.take(_choices_width(frame, style), from_right=True)
            shapes += choice_buttons(caption.choices, place, style)
        elif rect.w >= _TOTALS:
            stacked(running_totals(frame)[:3], row)
        shapes, area = shapes + row.shapes, area._replace(w=row.rest.w)
    if track and frame.activity.length:
        shapes += scrubber(frame, track, style)
    return card("transport", rect, shapes + caption_block(caption, area, style))


def _buttons(
    frame: Frame, rect: Rect, width: float, style: Style
) -> tuple[list[Shape], Rect | None]:
    """Return the buttons, and any room that they leave for the scrubber."""
    row, alone = Row(rect, style, gap=4), width < _SCRUBBER_BESIDE_BUTTONS
    row.shapes += icon_button(row.take(rect.h, True), "more", OpenMenu("playing"), framed=True)
    if alone:  # Play stands in the middle, under the thumb.
        row.take(max(rect.w / 2 - 2.5 * rect.h - 3 * row.gap - 3, 0))
    step_buttons(controls_of(frame), row, with_ends=alone or width >= _ALL_BUTTONS_BESIDE)
    return row.shapes, None if alone else row.rest
