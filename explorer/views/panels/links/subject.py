"""Which node a step is about, and which nodes exist at that step."""

from explorer.dlx.events import LinkEvent
from explorer.replay.substeps import AddNode
from explorer.session.explore.activities.state import Extent
from explorer.session.frame import Frame


def active_node(frame: Frame) -> int | None:
    """Return the node that the code calls x, or the one that a question asks about."""
    if frame.activity.asked_node is not None:
        return frame.activity.asked_node
    event = frame.moment.event
    return event.node if isinstance(event, LinkEvent | AddNode) else None


def node_count(frame: Frame) -> int:
    """Count the nodes that exist. While the links are being built, the later ones do not."""
    event = frame.moment.event
    return event.node + 1 if isinstance(event, AddNode) else len(frame.fresh.column)


def existing(frame: Frame, x: int | None) -> int | None:
    """Return the node `x`, or None if it has not been built yet."""
    return x if x is not None and x < node_count(frame) else None


def extent_of(frame: Frame) -> Extent:
    """Return how many columns and rows have been built."""
    problem = frame.puzzle.problem
    return frame.activity.built or Extent(problem.columns, len(problem.rows))
