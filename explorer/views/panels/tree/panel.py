"""The tree's panel: which picture it shows, and where the parts go."""

from collections.abc import Sequence

from explorer.lessons.panels import Panel
from explorer.replay.counts import Count
from explorer.session.frame import Frame
from explorer.session.slide_frame import is_asking
from explorer.shapes import Box, Layer, Pane, Rect, Shape, Text
from explorer.views.memo import remembered
from explorer.views.panels.tree import glyphs, pointing, sentences
from explorer.views.panels.tree.axis import Axis, depth_scale, node_scale, room_to_grow
from explorer.views.panels.tree.close_up import close_up, is_close
from explorer.views.panels.tree.drawing import Drawing, chip_height, labelled_gap, lettering
from explorer.views.panels.tree.near import families_in, levels_above, near
from explorer.views.panels.tree.profile import Profile
from explorer.views.panels.tree.queue import queue_strip
from explorer.views.panels.tree.scene import Scene
from explorer.views.panels.tree.tidy import Tidy, tidy
from explorer.views.panels.tree.whole import layout_of, reads_well, whole
from explorer.views.panels.tree.zoom import Zoom
from explorer.views.slides.legible import LEAST_TEXT
from explorer.views.text.style import Style
from explorer.views.widgets import Row, inside, panel
from explorer.words import Words, has, phrase

WIDTH = 26

_QUEUE, _FOOTER, _OVERVIEW, _LEAST_FOR_PATH = 22, 20, 16, 100  # heights
_FASTEST_READ = {"link": 1000, "cover": 250, "node": 30, "solution": 30}  # steps a second
_BEYOND = 18  # wide
_TINY, _FEW = 24, 12  # nodes
_ROOMY = 2.2  # letters between neighbours

_layout_of, _whole, _near = remembered(layout_of), remembered(whole), remembered(near)
_close_up, _glyphs = remembered(close_up), remembered(glyphs.draw)
_profile, _progress = remembered(Profile.shapes), remembered(sentences.progress)


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    track, area = frame.activity.track, inside(rect)
    scene = Scene.of(frame.setup, frame.moment, frame.explored, track.marked >= track.length)
    size, layout, shapes = lettering(area, style.presenting), _layout_of(scene), list[Shape]()
    if is_asking(frame):  # the layout shows nothing ahead, and keeps the tree still
        scene = Scene.of(frame.setup, frame.moment, frame.explored, False)._replace(asking=True)
    if not scene.moment.record.depth_first:
        area, strip = area.split_bottom(_QUEUE, 2)
        shapes += queue_strip(scene.moment, strip, style, scene.asking)
    span = frame.tree_camera.within(scene.last).span
    if frame.presenting and layout and not span and reads_well(layout, area):
        shapes += _projected(frame, scene, layout, area, size, style)
        return panel(Panel.TREE, rect, _notes(scene), shapes, frame, style)
    area, footer = area.split_bottom(_FOOTER + size - 12, 2)
    row = Row(footer, style, gap=3)
    if span:
        shapes += _zoomed(frame, scene, span, area, row, size)
    elif layout and reads_well(layout, area.inset(0, 10)):
        shapes += _entire(frame, scene, layout, area, row, size)
    elif _is_racing(frame):
        shapes += _all_of_profile(frame, scene, area, row, size)
    else:
        shapes += _following(frame, scene, area, row, size)
    return panel(Panel.TREE, rect, _notes(scene), shapes, frame, style)


def _is_racing(frame: Frame) -> bool:
    """So fast that the labelled path would be only a flicker."""
    if frame.playing:
        return frame.speed > _FASTEST_READ[frame.grain]
    breaking_ground = frame.moment.count(Count.NODE) == frame.explored.known(Count.NODE)
    return frame.activity.busy and breaking_ground and not frame.explored.complete


def _fewest(frame: Frame) -> int:
    return frame.answer.at_least if frame.answer else 0


def _notes(scene: Scene) -> list[Words]:
    number = scene.here.number
    if scene.moment.count(Count.DONE):
        return [phrase("story.nodes", count=scene.visited)]
    if number < scene.visited:  # "31 of 50" would read as the share done
        back = phrase("tree.back_at", number=number)
        return [phrase("tree.back_at_of", number=number, visited=scene.visited), back]
    alone = phrase("tree.node_number", number=number)
    if not scene.total:
        return [alone]
    return [phrase("tree.node_of", number=number, total=scene.total), alone]


@remembered
def _so_far(scene: Scene) -> Tidy:
    return tidy(scene.moment.record.place.root())


def _projected(
    frame: Frame, scene: Scene, layout: Tidy, area: Rect, size: int, style: Style
) -> list[Shape]:
    """The whole tree and no sentences, for the caption says the same in larger letters."""
    levels = layout.levels
    if scene.visited <= _FEW and area.w < layout.width * _ROOMY * size:
        layout = _so_far(scene)  # or the first few nodes would huddle in a corner
    drawing = _whole(scene, layout, area, size, (layout.width, levels))
    zoom = Zoom.over(area, Axis(0, scene.last, area.x, area.w), scene.last, size)
    panes = [Pane(area, zoom)] if scene.last > _TINY else []
    return [*_nodes(frame, scene, drawing, style), *panes]


def _entire(
    frame: Frame, scene: Scene, layout: Tidy, area: Rect, row: Row, size: int
) -> list[Shape]:
    """The whole tree and what has just happened. A tiny one has no use for the zoom."""
    sentence, footer = row.rest, []
    if scene.last > _TINY:
        area, sentence = area.split_bottom(size + 7)
        zoom = Zoom.over(area, Axis(0, scene.last, area.x, area.w), scene.last, size)
        footer = [
            *_controls(zoom, scene, area, row),
            _caption(_progress(scene, _fewest(frame)), row, size),
        ]
    drawing = _whole(scene, layout, area, size, (layout.width, layout.levels))
    nodes = _nodes(frame, scene, drawing, row.style)
    return [*nodes, _verdict(scene, sentence, size, row.style), *footer]


def _following(frame: Frame, scene: Scene, area: Rect, row: Row, size: int) -> list[Shape]:
    """The end of the path, what has just happened there, and the profile."""
    style, here, line = row.style, scene.moment.record.place, size + 7
    height = area.h - line - max(area.h * 0.3, 56)
    if scene.moment.count(Count.DONE):  # no path is left, so the profile can have its room
        height = min(height, chip_height(size) + labelled_gap(size) + 12)
    if area.h < _LEAST_FOR_PATH:
        sentence, lower = area.split_top(line, 5)
        profile = _all_of_profile(frame, scene, lower, row, size)
        return [_verdict(scene, sentence, size, style), *profile]
    upper, rest = area.split_top(round(height + 10))
    sentence, lower = rest.split_top(line, 5)
    drawing, families = _near(here, upper, size), families_in(upper, size)
    scrolled = levels_above(here, families) - levels_above(frame.before.record.place, families)
    lag = scrolled * drawing.gap * (1 - frame.phase) if abs(scrolled) == 1 else 0
    nodes = _nodes(frame, scene, drawing, style)
    return [
        Layer("tree path", upper.inset(-10, -1), None, nodes, (0, lag)),
        _verdict(scene, sentence, size, style),
        *_all_of_profile(frame, scene, lower, row, size),
    ]


def _all_of_profile(frame: Frame, scene: Scene, area: Rect, row: Row, size: int) -> list[Shape]:
    room, beyond = area.split_left(area.w - (0 if scene.total else _BEYOND))
    nodes = scene.total or room_to_grow(scene.last)
    profile = Profile.filling(room, scene, nodes, scene.deepest, scales=area.h >= 100)
    zoom = Zoom.over(area, profile.axis, scene.last, size)
    shapes = [*_painted(frame, profile), *_controls(zoom, scene, area.inset(-4, -3), row)]
    if not scene.total:  # the tree goes on
        shapes.append(Text(beyond.right, beyond.y + 8, "…", 14, "muted", align="right"))
    return [*shapes, _caption(_progress(scene, _fewest(frame)), row, size)]


def _zoomed(
    frame: Frame, scene: Scene, span: tuple[float, float], area: Rect, row: Row, size: int
) -> list[Shape]:
    """A stretch of the tree, under a strip that shows where it lies in the whole."""
    strip, area = area.split_top(_OVERVIEW + max(area.h - 200, 0) // 12, 6)
    profile = Profile.filling(area, scene, scene.last, scene.deepest, scales=True)
    axis = Axis(*span, profile.area.x, profile.area.w)
    zoom, kept = Zoom.over(area, axis, scene.last, size), len(scene.explored.nodes)
    numbers = axis.numbers(scene.last)
    captions: list[Words] = [
        phrase("tree.stretch", first=numbers[0], last=numbers[-1]),
        f"{numbers[0]:,}–{numbers[-1]:,}",
    ]
    shapes = _overview(scene, strip, axis)
    if is_close(axis) and numbers[-1] <= kept:
        view = Rect(axis.left, area.y, axis.width, profile.foot - area.y)
        drawing, heights = _close_up(scene, axis, view, size)
        shapes.append(Layer("tree close up", view, None, _nodes(frame, scene, drawing, row.style)))
        shapes += [*depth_scale(heights, view.x), *node_scale(axis, view.bottom)]
    else:
        shapes += _painted(frame, profile.closer(axis))
        if is_close(axis):
            captions = [phrase("tree.not_kept", count=kept), phrase("tree.not_kept_short")]
    return [*shapes, *_controls(zoom, scene, area, row), _caption(captions, row, size)]


def _overview(scene: Scene, strip: Rect, stretch: Axis) -> list[Shape]:
    axis = Axis(0, scene.last, strip.x, strip.w)
    left, right = axis.x(stretch.start + 0.5), axis.x(stretch.end + 0.5)
    window = Rect.around(
        round((left + right) / 2), strip.centre[1], max(round(right - left), 6), strip.h + 4
    )
    here = Rect(round(axis.x(scene.here.number)) - 1, strip.y, 2, strip.h)
    ground = Profile(scene, axis, strip, scene.deepest).ground()
    return [*ground, Box(here, "focus"), Box(window, None, "ink", 2, 1.5)]


def _painted(frame: Frame, profile: Profile) -> list[Shape]:
    return [*_profile(profile), *pointing.profile_spot(frame.pointer, profile)]


def _nodes(frame: Frame, scene: Scene, drawing: Drawing, style: Style) -> list[Shape]:
    shapes, rects, badges = _glyphs(drawing, scene, style)
    spot = pointing.node_spot(frame.pointer, scene, drawing, rects)
    return [*shapes, *pointing.rings(frame, drawing, rects), *badges, *spot]


def _controls(zoom: Zoom, scene: Scene, area: Rect, row: Row) -> list[Shape]:
    return [] if row.style.printed else [Pane(area, zoom), *zoom.buttons(row, scene.here.number)]


def _verdict(scene: Scene, rect: Rect, size: int, style: Style) -> Text:
    words, colour = sentences.verdict(scene)
    room = rect.w + 12
    if style.width(words, size) > room and has(short := f"{words.key}_short"):
        words = words._replace(key=short)
    if style.presenting and style.width(words, LEAST_TEXT) > room:
        return Text(*rect.centre, "", size)
    return Text(*rect.centre, words, size, colour, align="centre", room=room)


def _caption(wordings: Sequence[Words], row: Row, size: int) -> Text:
    rect = row.rest
    words = next((w for w in wordings if row.style.width(w, size) <= rect.w), wordings[-1])
    if row.style.presenting and row.style.width(words, LEAST_TEXT) > rect.w:
        words = ""
    return Text(rect.x, rect.centre[1], words, size, "muted", room=rect.w)
