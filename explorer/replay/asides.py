"""Steps that a search takes without an event: inside the bound, and while its links are built.

They have no step numbers of the search's, and no trace prints them.
"""

from dataclasses import dataclass

from explorer.dlx.events import Event
from explorer.replay.counts import When
from explorer.replay.moment import Moment


@dataclass(frozen=True, slots=True)
class Witness(Event):
    """The bound has come to a column that is not marked, and counts it."""

    kind, grain = "witness", "link"
    column: int
    needed: int  # with this one


@dataclass(frozen=True, slots=True)
class MarkColumns(Event):
    """A witness marks the columns that share a row with it."""

    kind, grain = "mark", "link"
    witness: int
    columns: tuple[int, ...]  # that no earlier witness had marked


@dataclass(frozen=True, slots=True)
class AddNode(Event):
    """The root, a header or a one of the matrix has been made and linked in."""

    kind, grain = "add_node", "link"
    node: int


class Aside(Moment):
    """A moment of the search, with one of these steps for its event."""

    @property
    def when(self) -> When:
        """The search has not moved."""
        return Moment(self.record.cause, self.links, self.record).when
