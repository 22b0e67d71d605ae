"""The bar at the bottom: the caption, the scrubber and the buttons that move through time."""

from functools import lru_cache
from math import inf
from operator import attrgetter

from explorer.dlx.events import GRAINS, Done, Grain
from explorer.shapes import Box, Font, Icon, Layer, Rect, Shape, Spot, Text
from explorer.state.activities import Watch
from explorer.state.activities.activity import Caption, Choice
from explorer.state.history import Landmark, Sample
from explorer.state.session import Session
from explorer.state.settings import SPEEDS
from explorer.views.style import LINE_HEIGHT, Style, paragraph
from explorer.views.widgets import Row, card, clickable, icon_button, stepper
from explorer.words import Words, phrase


def transport(session: Session, rect: Rect, style: Style) -> Layer:
    area = rect.inset(14, 4)
    if style.presenting:
        caption, track = area.split_bottom(32)
        shapes = _scrubber(session, track, style)
    else:
        above, buttons = area.split_bottom(42)
        caption, track = above.split_bottom(26)
        shapes = _scrubber(session, track, style) + _buttons(session, buttons.inset(0, 6), style)
    said, activity = session.activity.caption(), session.activity
    if activity.mode == "watch" and not (activity.moment.event or said.aside or session.course):
        said = said._replace(aside=phrase("window.press_space"))
    return card("transport", rect, shapes + _caption(said, caption, style))


def _caption(caption: Caption, area: Rect, style: Style) -> list[Shape]:
    size = (20 if style.presenting else 17) * style.reading
    row = Row(Rect.around(*area.centre, area.w, 30), style, padding=9)
    if not style.presenting or caption.choices:
        badge = row.take(max(row.width_of(caption.badge), 84) + 6).split_left(
            max(row.width_of(caption.badge), 84)
        )[0]
        row.shapes += [
            Box(badge, f"{caption.colour}_soft", radius=15),
            Text(*badge.centre, caption.badge, 14, caption.colour, "bold", "centre"),
        ]
    for choice in reversed(caption.choices):
        row.button(choice, from_right=True)
    area = Rect(row.left, area.y, row.rest.w - 6, area.h)
    stressed = bool(caption.aside) and caption.colour == "prune"
    colour = (
        caption.colour if stressed or (style.presenting and caption.colour == "error") else "ink"
    )
    font: Font = "bold" if stressed else "regular"
    if not caption.aside:
        lines, size = style.fit(caption.sentence, size, area)
        height = min(len(lines) * size * LINE_HEIGHT, area.h)
        return [*row.shapes, *paragraph(lines, area.inset(0, (area.h - height) / 2), size, colour)]
    widths = (
        style.width(caption.sentence, size, "bold" if stressed else "regular"),
        style.width(caption.aside, size),
    )
    if sum(widths) + 30 <= area.w:
        y = area.centre[1]
        row.shapes.append(Text(area.x, y, caption.sentence, size, colour, font))
        return [*row.shapes, Text(area.x + widths[0] + 24, y, caption.aside, size, "muted")]
    if widths[0] <= area.w:
        top, bottom = (area.y + area.h * share for share in (0.28, 0.74))
        row.shapes.append(Text(area.x, top, caption.sentence, size, colour, font))
        return [*row.shapes, Text(area.x, bottom, caption.aside, size, "muted", room=area.w)]
    lines, size = style.fit(
        f"{style.say(caption.sentence)}  {style.say(caption.aside)}", size, area
    )
    return [*row.shapes, *paragraph(lines, area, size, colour)]


def _scrubber(session: Session, area: Rect, style: Style) -> list[Shape]:
    activity, history = session.activity, session.bench.timeline.history
    position, length = activity.position, activity.length
    open_ended = not (
        history.complete
        if isinstance(activity, Watch)
        else activity.mode != "compare" or activity.at_end
    )
    words = phrase(
        "window.step_of_more" if open_ended else "window.step_of", step=position, steps=length
    )
    row = Row(area, style, gap=16)
    # Digits are all one width, so this room changes only when the total gains one.
    widest = phrase("window.step_of_more", step=length, steps=length)
    counter = row.take(style.width(widest, 13) + 12, from_right=True)
    track, y = row.rest.inset(9, 0), area.centre[1]
    shapes: list[Shape] = [Text(counter.right - 6, y, words, 13, "muted", align="right")]
    if not style.presenting:
        shapes.append(clickable(counter, ("ask_step",)))
    if isinstance(activity, Watch):
        grain = activity.scrubber_grain
        position = activity.moment.count(f"{grain} step")
        length = max(history.known(f"{grain} step"), position)
        last = (
            position if activity.mode == "predict" else length
        )  # the marks would give answers away
        samples = history.cuts, history.finds
        revision = tuple((len(sample.items), sample.stride) for sample in samples)
        shapes += _landmarks(*samples, revision, grain, track, length, last)
    done = round(track.w * position / max(length, 1))
    return [
        *shapes,
        Box(Rect(track.x, y - 2, track.w, 5), "border", radius=2.5),
        Box(Rect(track.x, y - 2, done, 5), "focus"),
        Box(Rect.around(track.x + done, y + 0.5, 17), "panel", "focus", 9, 2.5),
        Spot(track.inset(-9, 0), command=("scrub",)),
    ]


@lru_cache(maxsize=1)
def _landmarks(
    cuts: Sample[Landmark],
    finds: Sample[Landmark],
    revision: object,
    grain: Grain,
    track: Rect,
    length: int,
    last: int,
) -> list[Shape]:
    """Ticks below the track and diamonds above it. `revision` is there for the cache."""

    def places(sample: Sample[Landmark], pitch: int) -> list[float]:
        per_step = track.w / max(length, 1) / pitch
        steps = map(attrgetter(grain), sample.items)
        return [
            track.x + slot * pitch
            for slot in sorted({int(s * per_step) for s in steps if s <= last})
        ]

    y = track.centre[1]
    return [
        *(_tick(x, y) for x in places(cuts, 4)),
        *(Icon(Rect.around(x + 2, y - 9, 9), "diamond", "solution") for x in places(finds, 7)),
    ]


@lru_cache(maxsize=1024)
def _tick(x: float, y: float) -> Box:
    return Box(Rect(x, y + 5, 1.5, 6), "prune")


def _buttons(session: Session, area: Rect, style: Style) -> list[Shape]:
    activity, settings = session.activity, session.settings
    row = Row(area, style, gap=4, padding=9)
    moving, can_go_back = (
        session.player.playing or activity.busy,
        activity.position > 0 or bool(activity.moment.event),
    )
    row.shapes += icon_button(row.take(32), "start", ("start",), can_go_back, True)
    row.shapes += icon_button(row.take(32), "back", ("step", -1), can_go_back, True)
    play = Rect.around(*row.take(40).centre, 38)
    row.shapes += [
        Box(play, "focus", radius=19),
        Icon(play.inset(7), "pause" if moving else "play", "on_colour"),
        clickable(play, ("play",)),
    ]
    row.shapes += icon_button(row.take(32), "forward", ("step", 1), not activity.at_end, True)
    row.shapes += icon_button(row.take(32), "end", ("end",), not activity.at_end, True)

    speed = (
        phrase("window.top_speed")
        if settings.speed == inf
        else phrase("window.speed", speed=f"{settings.speed:,g}")
    )
    can = settings.speed > SPEEDS[0], settings.speed < inf
    row.shapes += stepper(row.take(124, from_right=True), speed, ("speed",), can)
    if isinstance(activity, Watch):
        row.take(4), row.take(0, from_right=True)
        for counter, icon, colour in (
            ("cut", "prune", "prune"),
            ("solution", "solution", "solution"),
        ):
            for direction, side in ((-1, "before"), (1, "after")):
                enabled = activity.landmark(counter, direction) is not None
                command = "landmark", counter, direction
                row.shapes += icon_button(
                    row.take(30), f"{icon}_{side}", command, enabled, detail=colour
                )
        grains = GRAINS[:2] if activity.mode == "predict" else GRAINS
        now = session.bench.grain
        row.switch(
            [Choice(phrase(f"window.grain.{g}"), ("grain", g), g == now) for g in grains], True
        )
        row.text(phrase("window.step_by"), from_right=True)
        if activity.mode != "optimum":
            row.shapes += _centred(status(session), row.rest.inset(6, -4), style)
    return row.shapes


def _centred(words: Words, area: Rect, style: Style) -> list[Shape]:
    lines, size = style.fit(words, 14, area)
    x, top = area.centre[0], area.centre[1] - (len(lines) - 1) * size * 0.6
    return [
        Text(x, top + n * size * 1.2, line, size, align="centre", room=area.w + 1)
        for n, line in enumerate(lines)
    ]


def status(session: Session) -> Words:
    """What the search itself has shown by this step, and no more."""
    moment = session.activity.moment
    record, event = moment.record, moment.event
    finished = isinstance(event, Done) and event.at_least is None
    if event is None:
        return phrase(f"{session.puzzle.name}.how")
    if session.bench.setup.cover == "exact":
        key = (
            "found_so_far"
            if not finished
            else "all_found"
            if record.best is not None
            else "no_cover"
        )
        return phrase(f"window.status.{key}", count=moment.count("solution"))
    if record.best is None:
        key = "no_cover" if finished else "no_best" if record.at_least() else "nothing_known"
        return phrase(f"window.status.{key}", least=record.at_least())
    best, least = len(record.best), record.at_least()
    proven = least >= best or not record.depth_first
    return phrase(
        "window.status.proven" if proven else "window.status.not_proven", best=best, least=least
    )
