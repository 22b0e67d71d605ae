"""Which nodes the table shows. That depends on the step alone, and not on the way to it."""

from collections.abc import Sequence

from explorer.dlx.events import (
    Choose,
    Cover,
    DeadEnd,
    Drop,
    Relink,
    Restore,
    Try,
    Uncover,
    Unlink,
    Untry,
)
from explorer.dlx.links import ROOT
from explorer.replay.asides import AddNode, Witness
from explorer.replay.mistakes import Fault
from explorer.session.frame import Frame


def node_count(frame: Frame) -> int:
    """While the links are being built, the later nodes do not exist yet."""
    event = frame.moment.event
    return event.node + 1 if isinstance(event, AddNode) else len(frame.moment.links.column)


def dancer(frame: Frame) -> int | None:
    """The node that the code calls x."""
    if frame.activity.asked_node is not None:
        return frame.activity.asked_node
    event = frame.moment.event
    return event.node if isinstance(event, Unlink | Relink | AddNode) else None


def wanted(frame: Frame) -> Sequence[int]:
    """The nodes that the step is about, the most important first."""
    event, changes, x = frame.moment.event, frame.memory.changes, dancer(frame)
    changed = changes.nodes if changes else []
    if x is not None:
        return [*dict.fromkeys([x, *changed])]
    if isinstance(event, Fault):
        return [*dict.fromkeys([*event.nodes, *changed])]
    if changed:
        return changed
    match event:
        case Try(row=row) | Untry(row=row) | Drop(row=int(row)) | Restore(row=int(row)):
            return frame.moment.links.nodes_of_row(row)
        case Choose() | Cover() | Uncover() | DeadEnd() | Drop() | Restore() | Witness():
            return [event.column or ROOT]
    return [ROOT]


def shown(nodes: Sequence[int], room: int, total: int) -> list[int]:
    """So many of the nodes as there is room for, among their neighbours in the arrays.

    The table is cut into pages, the largest at which those with a wanted node all fit. A page
    starts at a multiple of its length, so nothing moves until the step leaves it.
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
