"""What one frame shows of the links, and where each node is while it moves between two steps.

In the unfolded view, positions are measured from the corner of the matrix. Scrolling then changes
no shape, and nearly all of a frame comes out of the caches.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil

from explorer.dlx.links import ROOT, Axis, Links
from explorer.puzzles.marks import Marks
from explorer.session.explore.activities.state import Extent
from explorer.shapes import Point, Rect
from explorer.views.panels.links.grid import Grid, Ruler, Sizes, node_width
from explorer.views.text.medium import Medium

_ROOT_WIDTH = 32
_LIFT_STEPS = 8  # A node leaves its list in this many steps. Each step needs its own cached images.


@dataclass(frozen=True, eq=False)
class PlacedNode:
    """A node's box on the screen. Equal ones are the same object, so they are cheap cache keys."""

    is_header: bool  # It is a header, or the root.
    zoom: float
    home: Point  # where its row and its column cross
    box: Rect
    lift: dict[Axis, float]  # from 0 in its list to 1 out of it
    lane: float  # how far to the right of it the column's wrapping pointers run
    is_stub: bool = False  # It stands for nodes that are folded away.

    @cached_property
    def hit_area(self) -> Rect:
        """Return the area in which the mouse finds the node."""
        return self.box.inset(-4)


@lru_cache(maxsize=4096)
def _place(
    is_header: bool, x: float, y: float, sizes: Sizes, up: float, aside: float
) -> PlacedNode:
    """Place a node. As it leaves its row it moves `up`, and as it leaves its column, `aside`."""
    z = sizes.zoom
    if is_header:
        box = Rect.around(x, y - 10 * up * z, round(sizes.header), round((36 - 16 * up) * z))
    elif sizes.digits:  # The node shrinks less, so that its number stays readable.
        w, h = node_width(sizes.digits) - 2 * aside, 18 - 4 * (up + aside)
        box = Rect.around(x - (w / 2 + 5) * aside * z, y - 8 * up * z, round(w * z), round(h * z))
    else:
        w, h = 22 - 9 * aside, 18 - 7 * up - 4 * aside
        box = Rect.around(x - 12 * aside * z, y - 7.5 * up * z, round(w * z), round(h * z))
    return PlacedNode(is_header, z, (x, y), box, {"row": up, "column": aside}, _lane(sizes))


@lru_cache(maxsize=2048)
def _place_stub(
    axis: Axis, is_header: bool, x: float, y: float, sizes: Sizes, lift: float
) -> PlacedNode:
    """Place the small mark that stands in a gap for one list's nodes that are folded away."""
    z = sizes.zoom
    if axis == "row":
        below = (arrow_offset(is_header) - 10 * lift) * z
        box = Rect.around(x, y + below, round(6 * z), round(12 * z))
    else:
        box = Rect.around(x - 12 * lift * z, y, round(13 * z), round(5 * z))
    lifts: dict[Axis, float] = {"row": 0, "column": 0, axis: lift}
    return PlacedNode(is_header, z, (x, y), box, lifts, _lane(sizes), is_stub=True)


def _lane(sizes: Sizes) -> float:
    return (node_width(sizes.digits) / 2 + 2.5) * sizes.zoom


def arrow_offset(is_header: bool) -> float:
    """Return how far below a row's middle its arrows run, to pass under an unlinked node."""
    return 8 if is_header else 3.5


@dataclass
class Diagram:
    """The links in one frame: their state before and after the step, and what is highlighted."""

    grid: Grid
    fresh: Links  # as they were built
    links: Links
    before: Links
    phase: float
    marks: Marks
    medium: Medium
    one_step: bool = False  # A single step leads from `before` to `links`.
    active: int | None = None  # the node that the code calls x
    active_letter: str = "x"  # An exact cover's code calls a header c.
    active_axis: Axis | None = None
    active_is_new: bool = False  # It has just been built, and linked into its row and its column.
    selected: int | None = None
    pointed: int | None = None  # the node that the mouse is on, in any panel
    wrong: tuple[int, ...] = ()  # the nodes that a bug has damaged
    walk: tuple[int, ...] = ()  # the nodes of an endless loop that a bug has caused
    wrong_colour: str = "error"
    other: Links | None = None  # the links in the other picture of a bug
    built: Extent | None = None  # If set, only this much of the matrix is drawn, without pointers.
    asking: bool = False  # A slide's question is open, so the gaps show no counts.
    written: frozenset[tuple[Axis, int, int]] = frozenset()  # the pointers that a cover wrote

    def __post_init__(self) -> None:
        self.columns, self.rows = self.grid.columns.shown, self.grid.rows.shown
        self.path = frozenset(self.marks.path)
        self.reach = frozenset(self.marks.reach)  # the rows of the bound's latest witness
        self._placed: dict[int, PlacedNode] = {}

    def active_line(self, axis: Axis) -> int | None:
        """Return the active node's row or column."""
        lines = self.links.row if axis == "row" else self.links.column
        return None if self.active is None else lines[self.active]

    def moves(self, axis: Axis, line: int) -> bool:
        """Tell whether this row or column may look different in the next frame of the step."""
        if self.before is self.links:
            return False
        return not self.one_step or line == self.active_line(axis)

    def cache_key(self) -> tuple[object, ...]:
        """Return everything that the lists which do not move depend on."""
        marks = self.marks._replace(lit_rows=frozenset(), lit_columns=frozenset(), arriving=1)
        nodes = self.active, self.active_axis, self.selected, self.wrong, self.written
        return self.grid, self.links, marks, nodes, self.built, self.medium

    def node(self, x: int) -> PlacedNode:
        if not (node := self._placed.get(x)):
            node = self._placed[x] = self._place(x, *self._lift(x))
        return node

    def node_when_out(self, x: int) -> PlacedNode:
        """Place a node that is leaving a list, or returning to it, as if it were fully out."""
        return self._place(x, *map(ceil, self._lift(x)))

    def _place(self, x: int, up: float, aside: float) -> PlacedNode:
        grid, column, row = self.grid, self.links.column[x], self.links.row[x]
        place, sizes = (grid.columns.place(column), grid.rows.place(row)), grid.sizes
        if grid.folded and column and column not in self.columns:
            return _place_stub("row", not row, *place, sizes, up // 1)
        if grid.folded and row and row not in self.rows:
            return _place_stub("column", False, *place, sizes, aside // 1)
        if x == ROOT:
            sizes = sizes._replace(header=_ROOT_WIDTH * sizes.zoom)
        return _place(not row, *place, sizes, up, aside)

    def _lift(self, x: int) -> tuple[float, float]:
        """Return how far a node is out of its row, and out of its column, from 0 to 1."""
        if x in self.links.problem.secondary and x < self.fresh.left[ROOT]:
            return 1, 0  # A secondary header is never in the root's list, so it stays lifted.
        was, now = self.before.unlinked[x], self.links.unlinked[x]
        if not (was or now):
            return 0, 0
        phase = round(self.phase * _LIFT_STEPS) / _LIFT_STEPS
        lift = 1 if was and now else phase if now else 1 - phase
        return (lift, 0) if (now or was) == "row" else (0, lift)

    def is_live(self, x: int) -> bool:
        """Tell whether a node is still in the problem: linked, in a live column and row."""
        links, live_rows = self.links, self.marks.live_rows
        if links.unlinked[x] or links.unlinked[links.column[x]]:
            return False
        if self.built and links.column[x] in self.marks.covered:
            return False
        return live_rows is None or not links.row[x] or links.row[x] in live_rows

    @cached_property
    def in_columns(self) -> dict[int, list[int]]:
        """Map each column in view to its header and its nodes in view."""
        found = {column: [column] for column in self.columns}
        for row in self.rows:
            for x in self.in_view(row):
                found[self.links.column[x]].append(x)
        return found

    def in_view(self, row: int) -> list[int]:
        column, columns = self.links.column, self.columns
        if not (row and columns):
            return [] if row else [ROOT, *columns]
        start, end = self.links.row_start[row : row + 2]
        first = bisect_left(column, columns[0], start, end)
        nodes = range(first, bisect_left(column, columns[-1] + 1, first, end))
        return [x for x in nodes if column[x] in columns]

    def ruler(self, axis: Axis) -> tuple[Ruler, list[int]]:
        """Return the lines that a list along this axis crosses, and the line of each node."""
        if axis == "row":
            return self.grid.columns, self.links.column
        return self.grid.rows, self.links.row

    def gap_ends(self, axis: Axis, line: int) -> Iterator[tuple[range, int, int]]:
        """Yield a list's first and last node in each gap. Only their pointers leave it."""
        links, (ruler, line_of) = self.links, self.ruler(axis)
        nodes: Sequence[int] = links.members[line] if axis == "column" else links.nodes_of_row(line)
        unlinked, secondary, key = links.unlinked, links.problem.secondary, line_of.__getitem__

        def linked(run: Sequence[int]) -> int | None:
            return next((x for x in run if unlinked[x] != axis and x not in secondary), None)

        for gap in ruler.gaps:
            start = bisect_left(nodes, gap.start, key=key)
            if start < len(nodes) and key(nodes[start]) in gap:
                run = nodes[start : bisect_left(nodes, gap.stop, start, key=key)]
                if first := linked(run):
                    yield gap, first, linked(run[::-1]) or first
