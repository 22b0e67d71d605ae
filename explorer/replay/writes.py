"""What one step stores in the arrays, in the order in which the textbook programs store it."""

from typing import Literal, NamedTuple

from explorer.dlx.events import Event, Relink, Unlink
from explorer.dlx.links import Links
from explorer.replay.asides import AddNode

Array = Literal["L", "R", "U", "D", "C", "S"]


class Write(NamedTuple):
    array: Array
    node: int
    old: int | None  # None in a node that is new
    new: int


def writes(event: Event | None, links: Links) -> list[Write]:
    """Read off the links as they are just after the event.

    `old` is what sound links held. Under a mistake only the earlier links can tell: see changes.py.
    """
    match event:
        case Unlink() | Relink():
            return _dance(event, links)
        case AddNode(node=x):
            return _addition(x, links)
    return []


def _dance(event: Unlink | Relink, links: Links) -> list[Write]:
    x, column = event.node, links.column[event.node]
    before, after = (pointer[x] for pointer in links.along(event.axis))
    if event.axis == "row":
        unlink = [Write("R", before, x, after), Write("L", after, x, before)]
    else:
        size = links.size[column] + isinstance(event, Unlink)  # with x in it
        unlink = [
            Write("D", before, x, after),
            Write("U", after, x, before),
            Write("S", column, size, size - 1),
        ]
    if isinstance(event, Unlink):
        return unlink
    return [Write(array, node, new, old or 0) for array, node, old, new in unlink]


def _addition(x: int, links: Links) -> list[Write]:
    """A new node goes in at the end of its row and at the foot of its column."""
    (left, right, up, down), column = links.pointers(x), links.column[x]
    own: dict[Array, int] = {"L": left, "R": right, "U": up, "D": down, "C": column}
    made = [Write(array, x, None, value) for array, value in own.items()]
    if links.is_header(x):
        made.append(Write("S", x, None, 0))
    else:
        size = links.size[column]
        made += Write("D", up, down, x), Write("U", down, up, x), Write("S", column, size - 1, size)
    if left != x:
        made += Write("R", left, right, x), Write("L", right, left, x)
    return made


def arrays(links: Links) -> dict[Array, list[int]]:
    """By their names in the textbook programs. S has a cell for the root and each header only."""
    left, right, up, down = *links.along("row"), *links.along("column")
    return {"L": left, "R": right, "U": up, "D": down, "C": links.column, "S": links.size}
