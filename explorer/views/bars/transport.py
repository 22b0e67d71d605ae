"""The bar at the bottom: the caption, the totals, the scrubber and the buttons that step."""

from math import inf
from typing import NamedTuple

from explorer.command import Command
from explorer.dlx.events import Grain
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.choice import Choice
from explorer.session.explore.activities.state import Caption
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.menus import OpenMenu
from explorer.session.frame import Frame
from explorer.session.settings import SPEEDS
from explorer.session.slide_frame import is_asking
from explorer.shapes import Box, Icon, Layer, Rect, Shape
from explorer.views.bars.caption import caption_line
from explorer.views.bars.scrubber import scrubber
from explorer.views.bars.totals import running_totals, stacked
from explorer.views.memo import cache_last
from explorer.views.text.style import Style
from explorer.views.widgets import Row, card, clickable, icon_button, stepper
from explorer.words import phrase

_LANDMARKS = {Count.CUT: "prune", Count.SOLUTION: "solution"}  # their icons and colours
_ROOM_FOR_TOTALS, _ROOM_FOR_ALL_TOTALS = 760, 1400


def transport(frame: Frame, rect: Rect, style: Style) -> Layer:
    above, below = rect.inset(12, 3).split_bottom(38 if style.medium.controls else 18)
    row, track, buttons = Row(above, style), below.inset(0, 4), list[Shape]()
    activity, caption = frame.activity, _caption(frame, style)
    if style.medium.controls:
        # The buttons that answer a question get their room before the totals do.
        room = row.rest.w - sum(row.width_of(choice.label) for choice in caption.choices)
        if room > _ROOM_FOR_TOTALS:
            stacked(running_totals(frame)[: None if rect.w > _ROOM_FOR_ALL_TOTALS else 3], row)
        controls = _Controls(
            can_go_back=activity.position > 0 or bool(frame.moment.event),
            can_go_on=not activity.at_end,
            moving=frame.motion.playing or activity.busy,
            speed=frame.motion.speed,
            grain=frame.grain if activity.kind.grains else None,
            landmarks=activity.landmarks,
        )
        buttons, track = _buttons(controls, track, style)
    slider = scrubber(frame, track, style) if activity.length else []
    shapes = [*buttons, *slider, *row.shapes, *caption_line(caption, row.rest, style)]
    return card("transport", rect, shapes)


def _caption(frame: Frame, style: Style) -> Caption:
    caption, invitation = frame.activity.caption, frame.activity.kind.invitation
    if frame.activity.contenders and is_asking(frame):
        return caption._replace(sentence=phrase("staging.unnamed"))
    if frame.moment.event or caption.aside or frame.course or not invitation:
        return caption
    if not style.medium.controls:
        return caption._replace(aside=invitation)
    how = phrase(f"{frame.puzzle.name}.how")
    return caption._replace(aside=f"{style.say(how)} {style.say(invitation)}")


class _Controls(NamedTuple):
    """Everything that the buttons depend on. It seldom changes, so they are cached by it."""

    can_go_back: bool
    can_go_on: bool
    moving: bool
    speed: float
    grain: Grain | None
    landmarks: frozenset[Command]


@cache_last
def _buttons(controls: _Controls, rect: Rect, style: Style) -> tuple[list[Shape], Rect]:
    """Return the buttons, and the room that they leave for the scrubber."""
    row = Row(rect, style, gap=4, padding=8)
    back, on = controls.can_go_back, controls.can_go_on
    row.shapes += icon_button(row.take(30), "start", playing.ToStart(), back, True)
    row.shapes += icon_button(row.take(30), "back", playing.Step(-1), back, True)
    play = Rect.around(*row.take(36).centre, 34)
    row.shapes += [
        Box(play, "focus", radius=17),
        Icon(play.inset(6), "pause" if controls.moving else "play", "on_colour"),
        clickable(play, playing.Play()),
    ]
    row.shapes += icon_button(row.take(30), "forward", playing.Step(1), on, True)
    row.shapes += icon_button(row.take(30), "end", playing.ToEnd(), on, True)

    speed = phrase("window.speed", speed=f"{controls.speed:,g}")
    if controls.speed == inf:
        speed = phrase("window.top_speed")
    can = controls.speed > SPEEDS[0], controls.speed < inf
    row.shapes += stepper(row.take(120, from_right=True), speed, playing.ChangeSpeed, can)
    if controls.grain is None:
        return row.shapes, row.rest
    grain = phrase("window.step_by", grain=phrase(f"window.grain.{controls.grain}"))
    row.drop_down(Choice(grain, OpenMenu("grain")), from_right=True)
    row.gap = 0
    for counted, look in _LANDMARKS.items():
        for direction, side in zip(commands.DIRECTIONS, ("before", "after"), strict=True):
            command = playing.ToLandmark(counted, direction)
            enabled = command in controls.landmarks
            row.shapes += icon_button(row.take(28), f"{look}_{side}", command, enabled, detail=look)
    row.take(4)
    return row.shapes, row.rest
