"""What a panel leaves out, read from the shapes that it has drawn."""

from collections.abc import Callable, Iterator

from explorer.controls.memory_scrolling import MemoryScroller
from explorer.export.paper.geometry import flattened
from explorer.lessons.panels import Panel
from explorer.replay.counts import Count
from explorer.session.frame import Frame
from explorer.session.slide_frame import staging_of
from explorer.shapes import Bitmap, Box, Layer, Pane, Rect, Shape, Text
from explorer.views.panels.links.subject import extent_of
from explorer.views.panels.links.viewport import Viewport
from explorer.views.text.style import Style
from explorer.views.widgets import scroll_bar
from explorer.words import Phrase, phrase

_SMALLEST_TAG = 11
_PROJECTED_TAG = 1 / 39  # The back row can read text that takes this share of the height.


def omission(frame: Frame, layer: Layer) -> Phrase | None:
    """Say what a panel or a lesson's card leaves out, or return None if it shows everything."""
    find = _FINDERS.get(layer.name)
    return find(frame, layer) if find else None


def omission_tags(
    frame: Frame, layers: list[Layer], screen: Rect, style: Style
) -> Iterator[tuple[Phrase, list[Shape]]]:
    """Yield what each layer of a whole view leaves out, with a tag for its lower edge."""
    size = screen.h * _PROJECTED_TAG if style.medium.least_text else _SMALLEST_TAG
    for layer in layers:
        if words := omission(frame, layer):
            fits = style.width(words, size) <= layer.rect.w - 28
            said = words if fits else phrase("handouts.part_only")
            width = style.width(said, size) + 14
            tag = Rect.around(layer.rect.centre[0], layer.rect.bottom + 3, width, size + 4)
            text = Text(*tag.centre, said, size, "muted", align="centre")
            yield with_panel_name(layer.name, words), [Box(tag, "panel", "border", tag.h / 2), text]


def with_panel_name(name: str, words: Phrase) -> Phrase:
    """Put the panel's name before an omission, for a message that is read without the picture."""
    title = phrase("handouts.slide_text" if name == "lesson" else f"window.panel.{name}")
    return phrase("handouts.about", name=title, omission=words)


def is_scroll_bar(shape: Shape) -> bool:
    [model] = scroll_bar(Rect(0, 0, 99, 99), 0, 1, 2)
    if not (isinstance(shape, Box) and isinstance(model, Box)):
        return False
    return model._replace(rect=shape.rect) == shape and model.rect.w in shape.rect[2:]


def _find_phrase(layer: Layer, key: str) -> Phrase | None:
    words = (shape.words for shape in flattened(layer.shapes) if isinstance(shape, Text))
    return next((w for w in words if isinstance(w, Phrase) and w.key == key), None)


def _movers(layer: Layer) -> Iterator[object]:
    return (shape.mover for shape in layer.shapes if isinstance(shape, Pane))


def _links(frame: Frame, layer: Layer) -> Phrase | None:
    if staging_of(frame).one_list:
        return None
    view = next(mover for mover in _movers(layer) if isinstance(mover, Viewport))
    camera, extent = frame.view.camera, extent_of(frame)
    if fold := camera.fold:
        columns, rows = len(fold.columns.shown), len(fold.rows.shown)
    else:
        columns, rows = (
            min(int(room + 0.1), total) for room, total in zip(view.span, extent, strict=True)
        )
    if columns < extent.columns or rows < extent.rows:
        counts = ("rows", rows, extent.rows), ("columns", columns, extent.columns)
        parts = tuple(
            phrase("handouts.some_of", shown=shown, whole=frame.puzzle.say(key, count=total))
            for key, shown, total in counts
            if shown < total
        )
        return phrase("handouts.folded" if fold else "handouts.scrolled", parts=parts)
    if fold or view.detailed:
        return None
    if min(view.dx, view.dy) < 2:
        return phrase("handouts.from_afar")
    return phrase("handouts.no_pointers") if frame.activity.kind.shows_pointers else None


def _tree(frame: Frame, layer: Layer) -> Phrase | None:
    folded = any(isinstance(shape, Layer | Bitmap) for shape in layer.shapes)
    return phrase("handouts.tree_folded") if folded else None


def _code(frame: Frame, layer: Layer) -> Phrase | None:
    if not any(map(is_scroll_bar, layer.shapes)):
        return None
    if (judged := frame.setup.log) and frame.activity.kind.shows_search:
        return phrase("handouts.log_scrolled", count=len(judged.log.moves))
    return phrase("handouts.code_scrolled")


def _memory(frame: Frame, layer: Layer) -> Phrase | None:
    table = next((mover for mover in _movers(layer) if isinstance(mover, MemoryScroller)), None)
    if table is None or table.shown >= table.total:
        return None
    nodes = phrase("story.nodes", count=table.total)
    part = phrase("handouts.some_of", shown=table.shown, whole=nodes)
    return phrase("handouts.scrolled", parts=part)


def _solutions(frame: Frame, layer: Layer) -> Phrase | None:
    shown = sum(isinstance(shape, Layer) for shape in layer.shapes)
    found, complete = frame.explored.known(Count.SOLUTION), frame.explored.complete
    if complete and shown == found:
        return None
    key = "some_solutions" if complete else "solutions_so_far"
    return phrase(f"handouts.{key}", shown=shown, found=found)


def _if_it_says(key: str, note: str) -> Callable[[Frame, Layer], Phrase | None]:
    return lambda _, layer: _find_phrase(layer, key) and phrase(note)


_FINDERS: dict[str, Callable[[Frame, Layer], Phrase | None]] = {
    Panel.BOARD: lambda _, layer: _find_phrase(layer, "matrix.part"),
    Panel.LINKS: _links,
    Panel.TREE: _tree,
    Panel.CODE: _code,
    Panel.MEMORY: _memory,
    Panel.SOLUTIONS: _solutions,
    Panel.COMPARE: _if_it_says("teaching.compare.outlines", "handouts.outlines"),
    "lesson": _if_it_says("teaching.more", "handouts.text_scrolled"),
}
