"""A search's tree, rebuilt from its events with none of the replay's own code."""

from collections import Counter
from dataclasses import dataclass


@dataclass
class TrueNode:
    parent: int
    rank: int
    row: int
    used: int
    needed: int | None = None
    column: int = 0
    choices: int = 0
    outcome: str | None = None
    ordinal: int = 0


def rebuilt(setup):
    """Node n is at index n - 1."""
    nodes, path, child_by, seen = [TrueNode(0, 0, 0, 0)], [1], {}, Counter()
    for event in setup.run_on(setup.build_links()).explore():
        node, kind = nodes[path[-1] - 1], event.kind
        seen[kind] += 1
        if kind == "try" and event.forced:
            node.used = event.depth
        elif kind == "try":
            if not event.again:
                nodes.append(TrueNode(path[-1], seen[path[-1]], event.row, event.depth))
                seen[path[-1]] += 1
                child_by[path[-1], event.row] = len(nodes)
            path.append(child_by[path[-1], event.row])
        elif kind == "untry" and not event.forced:
            node.outcome = event.fate or node.outcome
            path.pop()
        elif kind == "bound":
            node.needed = event.needed
        elif kind == "choose":
            node.column, node.choices, node.outcome = event.column, event.size, None
        elif kind in ("prune", "dead_end", "solution"):
            node.outcome, node.ordinal = kind, seen[kind]
    return nodes
