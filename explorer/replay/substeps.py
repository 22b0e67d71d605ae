"""Steps that a search takes without an event: inside the bound, and while its links are built.

They do not count as steps of the search, and no trace prints them.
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
    needed: int  # witnesses so far, this one included


@dataclass(frozen=True, slots=True)
class MarkColumns(Event):
    """A witness marks the columns that share a row with it."""

    kind, grain = "mark", "link"
    witness: int
    columns: tuple[int, ...]  # only those that no earlier witness had marked


@dataclass(frozen=True, slots=True)
class AddNode(Event):
    """The root, a header or a one of the matrix has been made and linked in."""

    kind, grain = "add_node", "link"
    node: int


class Aside(Moment):
    """A moment of the search whose event is one of these extra steps."""

    @property
    def when(self) -> When:
        """Return where the search is, which an extra step does not change."""
        return Moment(self.record.cause, self.links, self.record).when
