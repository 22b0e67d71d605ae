"""The last few levels of the current path, each node with its siblings."""

from collections.abc import Iterator, Sequence

from explorer.replay.tree import Node, Place
from explorer.shapes import Point, Rect, Shape, Text
from explorer.views.panels.tree.placement import (
    Drawing,
    Placed,
    bar_below,
    chip_height,
    forced_at,
    labelled_gap,
)
from explorer.words import phrase

_MOST_LEVELS = 6
_SLOT, _WIDEST_SLOT = 3.8, 6.5  # the width for one child, in letters
_COUNTER = 0.55  # the width of a count such as "+3", in slots


def levels_in(area: Rect, size: int) -> int:
    """Return how many levels of children fit into the area."""
    return min(max(int((area.h - chip_height(size) - 6) / labelled_gap(size)), 1), _MOST_LEVELS)


def levels_above(here: Place, levels: int) -> int:
    """Return how many levels of the path are hidden above those that are shown."""
    is_leaf = not (here.node.choices or here.node.children)
    return max(len(here.path()) - is_leaf - levels, 0)


def path_end(here: Place, area: Rect, size: int) -> Drawing:
    levels = levels_in(area, size)
    gap = int(min((area.h - chip_height(size) - 6) / levels, size * 5))
    path, hidden = here.path(), levels_above(here, levels)
    top, over = path[hidden].node, path[hidden - 1].node if hidden else None
    x, y = area.centre[0], area.y + chip_height(size) / 2 + 3
    at: Point = round(x), round(y)
    placed = [Placed(top, at, area.w / 3, forced=forced_at(top, over), on_path=True)]
    notes: list[Shape] = []
    if hidden:
        above = phrase("tree.levels_above", count=hidden)
        notes.append(Text(area.x, y, above, size, "muted", room=area.w * 0.4))
    for place, below in zip(path[hidden:], [*path[hidden + 1 :], None], strict=True):
        for item in _children(place.node, below.node if below else None, at, area, gap, size):
            if isinstance(item, Text):
                notes.append(item)
                continue
            placed.append(item)
            if item.on_path:
                at = item.at
    return Drawing(placed, size, gap, tuple(notes))


def _children(
    parent: Node, taken: Node | None, above: Point, area: Rect, gap: int, size: int
) -> Iterator[Placed | Text]:
    """Place the children tried, and a ring for each still to try. Count those without room."""
    children = sorted([*parent.children, taken]) if taken else parent.children
    count = max(parent.choices, len(children))
    if not count:
        return
    y, bar = above[1] + gap, bar_below(above[1], gap, size)
    pitch = min(max(area.w / count, _SLOT * size), _WIDEST_SLOT * size)
    line = Rect.around(area.centre[0], y, min(pitch * count, area.w), 0)
    shown = range(len(children))
    if pitch * count > area.w + 1:
        shown = _in_view(children, taken, count, area.w / pitch)
    if shown.start:
        counter, line = line.split_left(_COUNTER * pitch)
        yield _hidden_count(shown.start, counter, size)
    for node in children[shown.start : shown.stop]:
        slot, line = line.split_left(pitch)
        at, on_path = (round(slot.centre[0]), y), node is taken
        label_room, folded = min(pitch, area.right + 8 - at[0]), node.size > 1 and not on_path
        yield Placed(
            node, at, pitch, above, bar, label_room, forced_at(node, parent), on_path, folded
        )
    rest = count - shown.stop
    if rest and shown.stop == len(children) and line.w / rest >= size - 1:
        for index in range(rest):
            yield Placed(None, (round(line.x + line.w * (index + 0.5) / rest), y), 0, above, bar)
    elif rest:
        yield _hidden_count(rest, line.split_left(_COUNTER * pitch)[0], size)


def _in_view(children: Sequence[Node], taken: Node | None, count: int, slots: float) -> range:
    """Choose the children that fit beside the counts, up to the one on the path or the last."""
    end = children.index(taken) + 1 if taken else len(children)
    end = max(end, min(int(slots - _COUNTER), len(children)))
    room = slots - (_COUNTER if end < count else 0)
    return range(0 if end <= room else end - max(int(room - _COUNTER), 1), end)


def _hidden_count(count: int, slot: Rect, size: int) -> Text:
    return Text(*slot.centre, f"+{count}", size, "muted", align="centre")
