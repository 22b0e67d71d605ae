"""The track that shows where this step lies, marked with prunes and solutions."""

from functools import lru_cache
from operator import attrgetter

from explorer.dlx.events import Grain
from explorer.replay.history import Landmark, Sample
from explorer.session.explore.commands.playing import AskStep, Scrub
from explorer.session.frame import Frame
from explorer.session.slide_frame import is_asking, staging_of
from explorer.shapes import Box, Icon, Rect, Shape, Spot, Text
from explorer.views.text.style import Style
from explorer.views.widgets import Row, clickable
from explorer.words import phrase


def scrubber(frame: Frame, area: Rect, style: Style) -> list[Shape]:
    activity, history = frame.activity, frame.explored
    position, length = activity.position, activity.length
    key = "step_of" if activity.length_is_final else "step_of_more"
    words = phrase(f"window.{key}", step=position, steps=length)
    row = Row(area, style, gap=16)
    # Digits are all one width, so this room changes only when the total gains one.
    widest = phrase("window.step_of_more", step=length, steps=length)
    counter = row.take(style.width(widest, 13) + 12, from_right=True)
    track, y = row.rest.inset(9, 0), area.centre[1]
    shapes, asking = list[Shape](), is_asking(frame)
    if not asking:  # The number of steps may be the answer to a slide's question.
        shapes.append(Text(counter.right - 6, y, words, 13, "muted", align="right"))
        if style.medium.controls:
            shapes.append(clickable(counter, AskStep()))
    shapes.append(Box(Rect(track.x, y - 2, track.w, 5), "border", radius=2.5))
    if asking and not style.medium.controls:
        return shapes
    position, length, grain, marked = activity.track
    if asking:
        marked = position
    marks: list[Shape] = []
    if grain and not staging_of(frame).one_list:
        samples = history.cuts, history.finds
        revision = tuple((len(sample.items), sample.stride) for sample in samples)
        rise = 0 if style.medium.compact else 9  # A compact bar has no room above the track.
        marks = _landmarks(*samples, revision, grain, track, length, marked, rise)
    done = round(track.w * position / max(length, 1))
    return [
        *shapes,
        Box(Rect(track.x, y - 2, done, 5), "focus"),
        *marks,
        Box(Rect.around(track.x + done, y + 0.5, 17), "panel", "focus", 9, 2.5),
        Spot(track.inset(-9, 0), command=Scrub()),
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
    rise: float,
) -> list[Shape]:
    """Draw a tick for each prune and a diamond for each solution, up to the step `last`.

    The samples grow in place, so `revision` tells the cache when they have changed.
    """

    def places(sample: Sample[Landmark], pitch: int) -> list[float]:
        per_step = track.w / max(length, 1) / pitch
        steps = map(attrgetter(grain), sample.items)
        return [
            track.x + slot * pitch
            for slot in sorted({int(s * per_step) for s in steps if s <= last})
        ]

    y, side = track.centre[1], 9 if rise else 13
    diamonds = (Rect.around(x + 2, y - rise, side) for x in places(finds, 7))
    ticks = [_tick(x, y) for x in places(cuts, 4)]
    return [*ticks, *(Icon(rect, "diamond", "solution") for rect in diamonds)]


@lru_cache(maxsize=1024)
def _tick(x: float, y: float) -> Box:
    return Box(Rect(x, y + 5, 1.5, 6), "prune")
