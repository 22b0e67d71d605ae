"""What a step of any grain did to the arrays.

One link's writes can be read off the links. A coarser step is compared with the step before it, so
the answer never depends on how the user got there.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress
from operator import ne

from explorer.dlx.links import Links
from explorer.replay.writes import Array, Write, arrays

MOST_NODES = 1000  # no screen has room to list more changed nodes
_CHUNK = 4096  # cells that are compared in one go


@dataclass(eq=False)
class Changes:
    cells: int = 0  # how many have changed
    nodes: list[int] = field(default_factory=list)  # the first with a changed cell, in order
    written: set[Array] = field(default_factory=set)  # the arrays with a changed cell
    listed: dict[tuple[Array, int], Write] = field(default_factory=dict)
    earlier: dict[Array, list[int]] | None = None  # the arrays before a step too large to list

    @classmethod
    def of(cls, writes: list[Write]) -> "Changes":
        listed = {(write.array, write.node): write for write in writes}
        nodes = sorted({write.node for write in writes})
        return cls(len(listed), nodes, {write.array for write in writes}, listed)

    def at(self, array: Array, node: int, value: int) -> Write | None:
        """Return the write that gave this cell its value, if this step made one."""
        if self.earlier and (old := self.earlier[array][node]) != value:
            return Write(array, node, old, value)
        return self.listed.get((array, node))


def compare(earlier: Links, now: Links) -> Iterator[Changes | None]:
    """Compare two sets of links a chunk at a time: yield None after each, then the result."""
    old, new = arrays(earlier), arrays(now)
    changes = Changes(earlier=old)
    for start in range(0, len(now.column), _CHUNK):
        chunk, nodes = slice(start, start + _CHUNK), set[int]()
        for name in new:
            if (before := old[name][chunk]) != (after := new[name][chunk]):
                changed = [*compress(range(start, chunk.stop), map(ne, before, after))]
                changes.cells += len(changed)
                changes.written.add(name)
                nodes.update(changed)
        changes.nodes += sorted(nodes)[: MOST_NODES - len(changes.nodes)]
        yield None
    yield changes
