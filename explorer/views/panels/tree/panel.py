"""The tree's panel: which picture it shows, and where the parts go."""

from collections.abc import Sequence

from explorer.lessons.panels import Panel
from explorer.replay.counts import Count
from explorer.session.frame import Frame
from explorer.session.slide_frame import is_asking
from explorer.shapes import Box, Layer, Pane, Rect, Shape, Text
from explorer.views.memo import cache_last
from explorer.views.panels.tree import glyphs, pointing, sentences
from explorer.views.panels.tree.axis import Axis, depth_scale, node_scale, room_to_grow
from explorer.views.panels.tree.close_up import close_up, is_close
from explorer.views.panels.tree.known import KnownTree
from explorer.views.panels.tree.path_end import levels_above, levels_in, path_end
from explorer.views.panels.tree.placement import Drawing, chip_height, labelled_gap, text_size
from explorer.views.panels.tree.profile import Profile
from explorer.views.panels.tree.queue import queue_strip
from explorer.views.panels.tree.tidy import TreeLayout, tidy_layout
from explorer.views.panels.tree.whole import layout_of, reads_well, whole
from explorer.views.panels.tree.zoom import Zoom
from explorer.views.text.style import Style
from explorer.views.widgets import Heading, Row, inside, panel
from explorer.words import Words, has, phrase

WIDTH = 26

_QUEUE, _FOOTER, _LOCATOR, _LEAST_FOR_PATH = 22, 20, 16, 100  # heights
_FASTEST_READABLE = {"link": 1000, "cover": 250, "node": 30, "solution": 30}  # steps a second
_ELLIPSIS_WIDTH = 18
_MOST_WITHOUT_ZOOM, _FEW_NODES = 24, 12
_ROOMY = 2.2  # Neighbours that are this many letters apart are not crowded.

_layout_of, _whole, _path_end = cache_last(layout_of), cache_last(whole), cache_last(path_end)
_close_up, _glyphs = cache_last(close_up), cache_last(glyphs.draw)
_profile, _progress = cache_last(Profile.shapes), cache_last(sentences.progress)


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    track, area = frame.activity.track, inside(rect)
    tree = KnownTree.of(frame.setup, frame.moment, frame.explored, track.marked >= track.length)
    size, layout, shapes = text_size(area, style.medium), _layout_of(tree), list[Shape]()
    if is_asking(frame):  # The layout above gives nothing away, and it keeps the tree still.
        tree = KnownTree.of(frame.setup, frame.moment, frame.explored, False)._replace(asking=True)
    if not tree.moment.record.depth_first:
        area, strip = area.split_bottom(_QUEUE, 2)
        shapes += queue_strip(tree.moment, strip, style, tree.asking)
    span = frame.view.tree_camera.within(tree.last).span
    body, footer = area.split_bottom(_FOOTER + size - 12, 2)
    row = Row(footer, style, gap=3)
    if span:
        shapes += _zoomed(frame, tree, span, body, row, size)
    elif layout and style.medium.compact and reads_well(layout, area):
        shapes += _tree_alone(frame, tree, layout, area, size, style)
    elif layout and reads_well(layout, body.inset(0, 10)):
        shapes += _tree_and_sentence(frame, tree, layout, body, row, size)
    elif _is_too_fast(frame):
        shapes += _full_profile(frame, tree, body, row, size)
    else:
        shapes += _path_and_profile(frame, tree, body, row, size)
    return panel(Heading(Panel.TREE, rect, frame, style), shapes, _notes(tree))


def _is_too_fast(frame: Frame) -> bool:
    """Tell whether the search runs so fast that a labelled path would only flicker."""
    if frame.motion.playing:
        return frame.motion.speed > _FASTEST_READABLE[frame.grain]
    at_frontier = frame.moment.count(Count.NODE) == frame.explored.known(Count.NODE)
    return frame.activity.busy and at_frontier and not frame.explored.complete


def _progress_text(frame: Frame, tree: KnownTree, row: Row, size: int) -> Text:
    return _footer_text(_progress(tree, frame.answer.at_least if frame.answer else 0), row, size)


def _notes(tree: KnownTree) -> list[Words]:
    """Return the heading's note in each of its wordings, the longest first."""
    number = tree.here.number
    if tree.moment.count(Count.DONE):
        return [phrase("story.nodes", count=tree.visited)]
    if number < tree.visited:  # After a backtrack, "31 of 50" would read as the share done.
        back = phrase("tree.back_at", number=number)
        return [phrase("tree.back_at_of", number=number, visited=tree.visited), back]
    alone = phrase("tree.node_number", number=number)
    if not tree.total:
        return [alone]
    return [phrase("tree.node_of", number=number, total=tree.total), alone]


@cache_last
def _layout_so_far(tree: KnownTree) -> TreeLayout:
    return tidy_layout(tree.moment.record.place.root())


def _tree_alone(
    frame: Frame, tree: KnownTree, layout: TreeLayout, area: Rect, size: int, style: Style
) -> list[Shape]:
    """Draw the whole tree without sentences, since the caption says the same in larger text."""
    levels = layout.levels
    if tree.visited <= _FEW_NODES and area.w < layout.width * _ROOMY * size:
        layout = _layout_so_far(tree)  # In the final layout, these would crowd in a corner.
    drawing = _whole(tree, layout, area, size, (layout.width, levels))
    zoom = Zoom.over(area, Axis(0, tree.last, area.x, area.w), tree.last, size)
    panes = [Pane(area, zoom)] if tree.last > _MOST_WITHOUT_ZOOM else []
    return [*_nodes(frame, tree, drawing, style), *panes]


def _tree_and_sentence(
    frame: Frame, tree: KnownTree, layout: TreeLayout, area: Rect, row: Row, size: int
) -> list[Shape]:
    """Draw the whole tree over a sentence about this step. A tiny tree gets no zoom buttons."""
    sentence, footer = row.rest, []
    if tree.last > _MOST_WITHOUT_ZOOM:
        area, sentence = area.split_bottom(size + 7)
        zoom = Zoom.over(area, Axis(0, tree.last, area.x, area.w), tree.last, size)
        footer = [*_controls(zoom, tree, area, row), _progress_text(frame, tree, row, size)]
    drawing = _whole(tree, layout, area, size, (layout.width, layout.levels))
    nodes = _nodes(frame, tree, drawing, row.style)
    return [*nodes, _status(tree, sentence, size, row.style), *footer]


def _path_and_profile(
    frame: Frame, tree: KnownTree, area: Rect, row: Row, size: int
) -> list[Shape]:
    """Draw the end of the path, a sentence about this step, and the profile below them."""
    style, here, line = row.style, tree.moment.record.place, size + 7
    height = area.h - line - max(area.h * 0.3, 56)
    if tree.moment.count(Count.DONE):  # No path is left, so the profile gets its room.
        height = min(height, chip_height(size) + labelled_gap(size) + 12)
    if area.h < _LEAST_FOR_PATH:
        sentence, lower = area.split_top(line, 5)
        profile = _full_profile(frame, tree, lower, row, size)
        return [_status(tree, sentence, size, style), *profile]
    upper, rest = area.split_top(round(height + 10))
    sentence, lower = rest.split_top(line, 5)
    drawing, levels = _path_end(here, upper, size), levels_in(upper, size)
    scrolled = levels_above(here, levels) - levels_above(frame.motion.before.record.place, levels)
    offset = scrolled * drawing.gap * (1 - frame.motion.phase) if abs(scrolled) == 1 else 0
    nodes = _nodes(frame, tree, drawing, style)
    return [
        Layer("tree path", upper.inset(-10, -1), None, nodes, (0, offset)),
        _status(tree, sentence, size, style),
        *_full_profile(frame, tree, lower, row, size),
    ]


def _full_profile(frame: Frame, tree: KnownTree, area: Rect, row: Row, size: int) -> list[Shape]:
    room, ellipsis = area.split_left(area.w - (0 if tree.total else _ELLIPSIS_WIDTH))
    nodes = tree.total or room_to_grow(tree.last)
    profile = Profile.filling(room, tree, nodes, tree.deepest, scales=area.h >= 100)
    zoom = Zoom.over(area, profile.axis, tree.last, size)
    shapes = [*_profile_with_spot(frame, profile), *_controls(zoom, tree, area.inset(-4, -3), row)]
    if not tree.total:  # The search has not ended, so the tree goes on.
        shapes.append(Text(ellipsis.right, ellipsis.y + 8, "…", 14, "muted", align="right"))
    return [*shapes, _progress_text(frame, tree, row, size)]


def _zoomed(
    frame: Frame, tree: KnownTree, span: tuple[float, float], area: Rect, row: Row, size: int
) -> list[Shape]:
    """Draw a stretch of the tree, under a strip that shows where it lies in the whole."""
    strip, area = area.split_top(_LOCATOR + max(area.h - 200, 0) // 12, 6)
    profile = Profile.filling(area, tree, tree.last, tree.deepest, scales=True)
    axis = Axis(*span, profile.area.x, profile.area.w)
    zoom, kept = Zoom.over(area, axis, tree.last, size), len(tree.explored.nodes)
    numbers = axis.numbers(tree.last)
    captions: list[Words] = [
        phrase("tree.stretch", first=numbers[0], last=numbers[-1]),
        f"{numbers[0]:,}–{numbers[-1]:,}",
    ]
    shapes = _locator(tree, strip, axis)
    if is_close(axis) and numbers[-1] <= kept:
        view = Rect(axis.left, area.y, axis.width, profile.foot - area.y)
        drawing, heights = _close_up(tree, axis, view, size)
        shapes.append(Layer("tree close up", view, None, _nodes(frame, tree, drawing, row.style)))
        shapes += [*depth_scale(heights, view.x), *node_scale(axis, view.bottom)]
    else:
        shapes += _profile_with_spot(frame, profile.zoomed_to(axis))
        if is_close(axis):
            captions = [phrase("tree.not_kept", count=kept), phrase("tree.not_kept_short")]
    return [*shapes, *_controls(zoom, tree, area, row), _footer_text(captions, row, size)]


def _locator(tree: KnownTree, strip: Rect, stretch: Axis) -> list[Shape]:
    """Draw the whole profile as a thin strip, with a frame round the stretch that is shown."""
    axis = Axis(0, tree.last, strip.x, strip.w)
    left, right = axis.x(stretch.start + 0.5), axis.x(stretch.end + 0.5)
    window = Rect.around(
        round((left + right) / 2), strip.centre[1], max(round(right - left), 6), strip.h + 4
    )
    here = Rect(round(axis.x(tree.here.number)) - 1, strip.y, 2, strip.h)
    bars = Profile(tree, axis, strip, tree.deepest).bars()
    return [*bars, Box(here, "focus"), Box(window, None, "ink", 2, 1.5)]


def _profile_with_spot(frame: Frame, profile: Profile) -> list[Shape]:
    return [*_profile(profile), *pointing.profile_spot(frame.input.pointer, profile)]


def _nodes(frame: Frame, tree: KnownTree, drawing: Drawing, style: Style) -> list[Shape]:
    shapes, rects, badges = _glyphs(drawing, tree, style)
    spot = pointing.node_spot(frame.input.pointer, tree, drawing, rects)
    return [*shapes, *pointing.rings(frame, drawing, rects), *badges, *spot]


def _controls(zoom: Zoom, tree: KnownTree, area: Rect, row: Row) -> list[Shape]:
    if not row.style.medium.interactive:
        return []
    return [Pane(area, zoom), *zoom.buttons(row, tree.here.number)]


def _status(tree: KnownTree, rect: Rect, size: int, style: Style) -> Text:
    words, colour = sentences.status(tree)
    room = rect.w + 12
    if style.width(words, size) > room and has(short := f"{words.key}_short"):
        words = words._replace(key=short)
    if not style.is_readable(words, room):
        return Text(*rect.centre, "", size)
    return Text(*rect.centre, words, size, colour, align="centre", room=room)


def _footer_text(wordings: Sequence[Words], row: Row, size: int) -> Text:
    rect = row.rest
    words = row.style.first_fitting(wordings, size, rect.w, wordings[-1])
    if not row.style.is_readable(words, rect.w):
        words = ""
    return Text(rect.x, rect.centre[1], words, size, "muted", room=rect.w)
