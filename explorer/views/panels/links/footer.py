"""The strip under the links: the camera's buttons, and the map or the selected node's pointers."""

from collections.abc import Iterator, Sequence

from explorer.replay.narration import node_name
from explorer.session import commands
from explorer.session.commands import WAYS
from explorer.session.frame import Frame
from explorer.shapes import Rect, Shape, Text
from explorer.views.panels.links.diagram import Diagram
from explorer.views.panels.links.minimap import minimap
from explorer.views.panels.links.viewport import Viewport, is_numbered
from explorer.views.text.style import Style
from explorer.views.widgets import Row, icon_button
from explorer.words import Words, phrase

HEIGHT = 28
_BUTTON = 26
_WIDEST_MAP = 420


def footer(frame: Frame, diagram: Diagram, view: Viewport, rect: Rect, style: Style) -> list[Shape]:
    row, camera = Row(rect, style, gap=0), frame.camera
    if style.medium.controls:
        for icon, command, checked in (
            ("follow", commands.Follow(), camera.following),
            ("pleats", commands.ToggleFolding(), camera.may_fold),
            ("overview", commands.ToggleOverview(), not view.detailed),
            ("plus", commands.Zoom(1), False),
            ("minus", commands.Zoom(-1), False),
        ):
            button = row.take(_BUTTON + 2, from_right=True).inset(1)
            row.shapes += icon_button(button, icon, command, checked=checked)
    rest = row.rest.split_left(row.rest.w - 4)[0]
    has_gaps = diagram.grid.columns.gaps or diagram.grid.rows.gaps
    if diagram.selected is not None and not diagram.built:
        row.shapes += _pointers(frame, diagram.selected, rest, style)
    elif has_gaps and view.detailed:
        area = rest._replace(w=min(rest.w, _WIDEST_MAP))
        row.shapes += minimap(diagram, view, area, frame.pointer)
    elif style.medium.controls and not diagram.built:
        hint = phrase("links.hint_detail" if view.detailed else "links.hint_overview")
        row.shapes.append(Text(rest.x + 6, rest.centre[1], hint, 12, "muted", room=rest.w - 6))
    return row.shapes


def _pointers(frame: Frame, x: int, rect: Rect, style: Style) -> Iterator[Text]:
    """Set a node's name and its four neighbours: left over right, then up over down."""
    links, left, middle = frame.moment.links, rect.x + 6, rect.centre[1]
    name, *targets = (
        str(node) if is_numbered(frame) else node_name(frame.puzzle, links, node)
        for node in (x, *links.pointers(x))
    )
    pointers = [phrase(f"window.way.{pointer}") for pointer in WAYS]
    pairs: tuple[Sequence[Words], ...] = pointers[:2], targets[:2], pointers[2:], targets[2:]
    widths = [max(style.width(words, 12, "bold") for words in pair) for pair in pairs]
    own = style.width(name, 14, "bold")
    squeeze = min((rect.w - 46) / (own + sum(widths)), 1)
    yield Text(left, middle, name, 14, "hover", "bold", room=own * squeeze + 1)
    left += own * squeeze + 14
    for n, (pair, width) in enumerate(zip(pairs, widths, strict=True)):
        is_name, room = n % 2, width * squeeze + 1
        for words, y in zip(pair, (middle - 7, middle + 7), strict=True):
            if is_name:
                yield Text(left, y, words, 12, "ink", "bold", room=room)
            else:
                yield Text(left, y, words, 12, "muted", room=room)
        left += room + (14 if is_name else 3)
