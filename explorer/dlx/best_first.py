"""Minimum cover by A*: always expand the open node with the least used + needed."""

from heapq import heapify, heappop, heappush
from typing import Literal, NamedTuple

from explorer.dlx.events import Done, Untry
from explorer.dlx.links import Links
from explorer.dlx.minimum import Bounded
from explorer.dlx.orders import DEFAULT_ORDER, Order
from explorer.dlx.search import Bookmark, Events, Move

# The search stops once this many nodes have been offered to the queue, skipped ones included.
QUEUE_CAP = 50_000


class Open(NamedTuple):
    """A node in the queue. Tuples compare field by field, so this order is the priority."""

    estimate: int  # used + needed
    needed: int  # at an equal estimate, fewer needed means deeper
    number: int
    trail: Move | None
    live: int  # its live columns, as bits

    @property
    def used(self) -> int:
        return self.estimate - self.needed


class BestFirst(Bounded):
    strategy = "best-first"
    depth_first = False

    def __init__(self, links: Links, order: Order = DEFAULT_ORDER) -> None:
        super().__init__(links, order)
        self.queue: list[Open] = []
        self.reached: dict[int, Open] = {}  # the shortest path known to each set of live columns
        self.target: Open | None = None
        self.fate: Literal["queued", "skipped"] | None = None
        # These two only grow, so a bookmark is just their lengths.
        self.pushed: list[Open] = []
        self.popped: list[Open] = []

    def explore(self) -> Events:
        at_least = None
        if not self.pushed:
            yield from self.offer()
        while True:
            self.leave_bookmark((self.pushed, len(self.pushed), self.popped, len(self.popped)))
            self.target = self.take_next()
            if self.target is None:
                break
            if self.target.live and self.nodes >= QUEUE_CAP:
                at_least = max(node.estimate for node in self.popped)
                break
            yield from self.walk_to(self.target.trail)
            if not self.target.live:
                yield self.record()
                break
            yield from self.expand()
        self.target = None
        yield from self.walk_to(None)
        yield Done(0, self.nodes, self.updates, self.prunes, self.solutions, at_least)

    def expand(self) -> Events:
        node = yield from self.branch()
        while node is not None and not self.links.is_header(node):
            yield from self.do("try", node)
            yield from self.offer()
            yield from self.undo()
            node = self.next_in_column(self.links, node)

    def offer(self) -> Events:
        """Queue the current node, unless its columns were reached before with no more rows."""
        needed = len((yield from self.estimate()))
        live = sum(1 << column for column in self.links.live_columns())
        if live in self.reached and self.reached[live].used <= self.depth:
            self.fate = "skipped"
            return
        node = Open(self.depth + needed, needed, self.nodes, self.trail, live)
        self.fate = "queued"
        self.reached[live] = node
        self.pushed.append(node)
        heappush(self.queue, node)

    def take_next(self) -> Open | None:
        while self.queue:
            node = heappop(self.queue)
            if self.reached[node.live] is node:
                self.popped.append(node)
                return node
        return None

    def waiting(self) -> list[Open]:
        """Return the open nodes, leaving out any that a shorter path has replaced."""
        return [node for node in self.queue if self.reached[node.live] is node]

    def walk_to(self, trail: Move | None) -> Events:
        """Uncover back to where the two paths part, then cover forward."""
        route: list[int] = []
        while trail:
            route.insert(0, trail.node)
            trail = trail.before
        shared = 0
        for move, node in zip(self.moves(), route, strict=False):
            if move.node != node:
                break
            shared += 1
        while self.depth > shared:
            yield from self.undo()
        for node in route[shared:]:
            yield from self.do("again", node)

    def untry(self, move: Move) -> Untry:
        fate = self.fate if move.kind == "try" else None
        return Untry(self.depth, self.links.row[move.node], fate=fate)

    def return_to(self, bookmark: Bookmark) -> Events:
        pushed, pushes, popped, pops = bookmark.extra
        self.pushed, self.popped = pushed[:pushes], popped[:pops]
        self.reached = {node.live: node for node in self.pushed}
        expanded = {node.number for node in self.popped}
        self.queue = [node for node in self.reached.values() if node.number not in expanded]
        heapify(self.queue)
        return super().return_to(bookmark)
