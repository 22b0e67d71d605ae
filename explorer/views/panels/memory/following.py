"""Which nodes the table shows. A step shows the same nodes however the user came to it."""

from collections.abc import Sequence

from explorer.dlx.links import ROOT
from explorer.replay.mistakes import Fault
from explorer.session.frame import Frame
from explorer.views.panels.links.subject import active_node


def wanted(frame: Frame) -> Sequence[int]:
    """Return the nodes that the step is about, the most important first."""
    event, changes, x = frame.moment.event, frame.view.memory.changes, active_node(frame)
    changed = changes.nodes if changes else []
    if x is not None:
        return [*dict.fromkeys([x, *changed])]
    if isinstance(event, Fault):
        return [*dict.fromkeys([*event.nodes, *changed])]
    if changed:
        return changed
    row, column = event.subject if event else (None, None)
    return frame.moment.links.nodes_of_row(row) if row else [column or ROOT]


def shown(nodes: Sequence[int], room: int, total: int) -> list[int]:
    """Choose `room` nodes to show: the wanted `nodes`, and their neighbours in the arrays.

    The table is cut into pages of one length, as long as possible while every page with a wanted
    node still fits. Pages have fixed bounds, so nothing moves until a step leaves them.
    """
    if total <= room:
        return [*range(total)]
    nodes = nodes[:room] or [ROOT]
    for length in dict.fromkeys(room // parts for parts in range(1, room + 1)):
        pages = {x // length for x in nodes}
        if len(pages) * length <= room:
            break
    chosen = {x for page in pages for x in range(page * length, min((page + 1) * length, total))}
    last = max(chosen)
    for spare in range(last + 1, total), range(last, -1, -1):
        for x in spare:
            if len(chosen) == room:
                break
            chosen.add(x)
    return sorted(chosen)
