"""The bar at the bottom: the caption, the scrubber and the buttons that move through time."""

from math import inf

from explorer.dlx.events import Done
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.commands import Choice
from explorer.session.frame import Frame
from explorer.session.settings import SPEEDS
from explorer.shapes import Box, Icon, Layer, Rect, Shape, Text
from explorer.views.caption import caption_line
from explorer.views.scrubber import scrubber
from explorer.views.style import Style
from explorer.views.widgets import Row, card, clickable, icon_button, stepper
from explorer.words import Words, phrase


def transport(frame: Frame, rect: Rect, style: Style) -> Layer:
    area = rect.inset(14, 4)
    if style.presenting:
        caption, track = area.split_bottom(32)
        shapes = scrubber(frame, track, style)
    else:
        above, buttons = area.split_bottom(42)
        caption, track = above.split_bottom(26)
        shapes = scrubber(frame, track, style) + _buttons(frame, buttons.inset(0, 6), style)
    said = frame.activity.caption
    if not (frame.moment.event or said.aside or frame.course):
        said = said._replace(aside=frame.activity.kind.invitation)
    return card("transport", rect, shapes + caption_line(said, caption, style))


def _buttons(frame: Frame, area: Rect, style: Style) -> list[Shape]:
    activity = frame.activity
    row = Row(area, style, gap=4, padding=9)
    moving, can_go_back = (
        frame.playing or activity.busy,
        activity.position > 0 or bool(frame.moment.event),
    )
    row.shapes += icon_button(row.take(32), "start", commands.ToStart(), can_go_back, True)
    row.shapes += icon_button(row.take(32), "back", commands.Step(-1), can_go_back, True)
    play = Rect.around(*row.take(40).centre, 38)
    row.shapes += [
        Box(play, "focus", radius=19),
        Icon(play.inset(7), "pause" if moving else "play", "on_colour"),
        clickable(play, commands.Play()),
    ]
    row.shapes += icon_button(row.take(32), "forward", commands.Step(1), not activity.at_end, True)
    row.shapes += icon_button(row.take(32), "end", commands.ToEnd(), not activity.at_end, True)

    speed = (
        phrase("window.top_speed")
        if frame.speed == inf
        else phrase("window.speed", speed=f"{frame.speed:,g}")
    )
    can = frame.speed > SPEEDS[0], frame.speed < inf
    row.shapes += stepper(row.take(124, from_right=True), speed, commands.ChangeSpeed, can)
    if grains := activity.kind.grains:
        row.take(4)
        row.take(0, from_right=True)
        for counter, icon, colour in (
            (Count.CUT, "prune", "prune"),
            (Count.SOLUTION, "solution", "solution"),
        ):
            for direction, side in zip(commands.DIRECTIONS, ("before", "after"), strict=True):
                command = commands.ToLandmark(counter, direction)
                enabled = command in activity.landmarks
                row.shapes += icon_button(
                    row.take(30), f"{icon}_{side}", command, enabled, detail=colour
                )
        now = frame.grain
        row.switch(
            [Choice(phrase(f"window.grain.{g}"), commands.SetGrain(g), g == now) for g in grains],
            True,
        )
        row.text(phrase("window.step_by"), from_right=True)
        if activity.kind.shows_search:
            row.shapes += _centred(_status(frame), row.rest.inset(6, -4), style)
    return row.shapes


def _centred(words: Words, area: Rect, style: Style) -> list[Shape]:
    lines, size = style.fit(words, 14, area)
    x, top = area.centre[0], area.centre[1] - (len(lines) - 1) * size * 0.6
    return [
        Text(x, top + n * size * 1.2, line, size, align="centre", room=area.w + 1)
        for n, line in enumerate(lines)
    ]


def _status(frame: Frame) -> Words:
    """What the search itself has shown by this step, and no more."""
    moment = frame.moment
    record, event = moment.record, moment.event
    finished = isinstance(event, Done) and event.at_least is None
    if event is None:
        return phrase(f"{frame.puzzle.name}.how")
    if frame.setup.cover == "exact":
        key = (
            "found_so_far"
            if not finished
            else "all_found"
            if record.best is not None
            else "no_cover"
        )
        return phrase(f"window.status.{key}", count=moment.count(Count.SOLUTION))
    if record.best is None:
        key = "no_cover" if finished else "no_best" if record.at_least() else "nothing_known"
        return phrase(f"window.status.{key}", least=record.at_least())
    best, least = len(record.best), record.at_least()
    proven = least >= best or not record.depth_first
    return phrase(
        "window.status.proven" if proven else "window.status.not_proven", best=best, least=least
    )
