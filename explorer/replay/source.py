"""What time travel asks of a source of events. The engine's searches are one such source."""

from collections.abc import Iterator
from typing import Protocol

from explorer.dlx.events import Event
from explorer.dlx.links import Links
from explorer.dlx.problem import CoverKind
from explorer.dlx.search import Bookmark, Move


class Run(Protocol):
    """One pass through the events. It moves its links as it goes, and ends in a last event."""

    links: Links
    move: Move | None  # that the latest event belongs to
    updates: int  # unlinks so far
    relinks: int
    quiet_until: float  # it need not yield link events until so many links have moved
    bookmark: Bookmark | None  # the latest place to start again from; None if it leaves none

    def explore(self) -> Iterator[Event]: ...

    def return_to(self, bookmark: Bookmark) -> Iterator[Event]:
        """Bring fresh links to a bookmark, from which `explore` then carries on."""


class EventSource(Protocol):
    """Every run of one source gives the same events."""

    @property
    def cover(self) -> CoverKind: ...

    @property
    def depth_first(self) -> bool: ...

    def build_links(self) -> Links:
        """As they are before the first event. They may be shared, so a run gets a copy."""

    def run_on(self, links: Links) -> Run: ...
