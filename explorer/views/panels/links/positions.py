"""Where each node of the links stands, part of the way from one moment to the next.

In the unfolded view, places are measured from the corner of the matrix. Scrolling then changes no
shape, and nearly all of a frame comes out of the caches.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil

from explorer.dlx.links import ROOT, Axis, Links
from explorer.puzzles.marks import Marks
from explorer.session.activities.state import Extent
from explorer.shapes import Point, Rect
from explorer.views.panels.links.grid import Grid, Ruler, Sizes, node_width

_ROOT_WIDTH = 32
_LIFTS = 8  # steps on the way out of a list: about one a point, and each needs sprites


@dataclass(frozen=True, eq=False)
class Pin:
    """A place for a node. Equal ones are one object, which makes them cheap cache keys."""

    heads: bool  # it is in the headers' row
    zoom: float
    home: Point
    box: Rect
    lift: dict[Axis, float]  # from 0 in its list to 1 out of it
    lane: float  # how far to its right a column's wrap runs, to clear every node
    is_stub: bool = False

    @cached_property
    def reach(self) -> Rect:
        """Where the pointer finds it."""
        return self.box.inset(-4)


@lru_cache(maxsize=4096)
def _pin(heads: bool, x: float, y: float, sizes: Sizes, up: float, aside: float) -> Pin:
    """A node that leaves its list shrinks to one side of the arrows, but stays in its line."""
    z = sizes.zoom
    if heads:
        box = Rect.around(x, y - 10 * up * z, round(sizes.header), round((36 - 16 * up) * z))
    elif sizes.digits:  # the number has to stay readable
        w, h = node_width(sizes.digits) - 2 * aside, 18 - 4 * (up + aside)
        box = Rect.around(x - (w / 2 + 5) * aside * z, y - 8 * up * z, round(w * z), round(h * z))
    else:
        w, h = 22 - 9 * aside, 18 - 7 * up - 4 * aside
        box = Rect.around(x - 12 * aside * z, y - 7.5 * up * z, round(w * z), round(h * z))
    return Pin(heads, z, (x, y), box, {"row": up, "column": aside}, _lane(sizes))


@lru_cache(maxsize=2048)
def _stub(axis: Axis, heads: bool, x: float, y: float, sizes: Sizes, lift: float) -> Pin:
    """It stands in a gap, for the nodes of one list that are folded away there."""
    z = sizes.zoom
    if axis == "row":
        box = Rect.around(x, y + (level(heads) - 10 * lift) * z, round(6 * z), round(12 * z))
    else:
        box = Rect.around(x - 12 * lift * z, y, round(13 * z), round(5 * z))
    return Pin(heads, z, (x, y), box, {"row": 0, "column": 0, axis: lift}, _lane(sizes), True)


def _lane(sizes: Sizes) -> float:
    return (node_width(sizes.digits) / 2 + 2.5) * sizes.zoom


def level(heads: bool) -> float:
    """How far below its middle a row's arrows run, to pass under a node that has left it."""
    return 8 if heads else 3.5


@dataclass
class Stage:
    grid: Grid
    fresh: Links  # as they were built
    links: Links
    before: Links
    phase: float
    marks: Marks
    one_step: bool = False  # from `before` to `links`
    actor: int | None = None  # the node that is dancing
    actor_axis: Axis | None = None
    actor_is_new: bool = False  # it has just been made, and linked in both ways
    selected: int | None = None
    pointed: int | None = None  # at, in any panel
    wrong: tuple[int, ...] = ()  # the nodes that a bug has damaged
    walk: tuple[int, ...] = ()  # those whose R pointers a circling walk has followed
    wrong_colour: str = "error"
    other: Links | None = None  # the links that these are set beside
    built: Extent | None = None  # only so many columns and rows, and no pointers
    asking: bool = False  # a slide's question is open, so the gaps are not counted
    projected: bool = False  # for the back row
    written: frozenset[tuple[Axis, int, int]] = frozenset()  # by a whole cover: node and way

    def __post_init__(self) -> None:
        self.columns, self.rows = self.grid.columns.shown, self.grid.rows.shown
        self.path = frozenset(self.marks.path)
        self.reach = frozenset(self.marks.reach)
        self._pins: dict[int, Pin] = {}

    def line_of_actor(self, axis: Axis) -> int | None:
        """Its row, or its column."""
        lines = self.links.row if axis == "row" else self.links.column
        return None if self.actor is None else lines[self.actor]

    def moves(self, axis: Axis, line: int) -> bool:
        """Whether this row or column may look different in the next frame of the same step."""
        if self.before is self.links:
            return False
        return not self.one_step or line == self.line_of_actor(axis)

    def likeness(self) -> tuple[object, ...]:
        """All that the lists which do not move depend on."""
        marks = self.marks._replace(lit_rows=frozenset(), lit_columns=frozenset(), arriving=1)
        nodes = self.actor, self.actor_axis, self.selected, self.wrong, self.written
        return self.grid, self.links, marks, nodes, self.built, self.projected

    def pin(self, x: int) -> Pin:
        if not (pin := self._pins.get(x)):
            pin = self._pins[x] = self._pin(x, *self._lift(x))
        return pin

    def pin_out(self, x: int) -> Pin:
        """Of a node that is on its way out of a list, or back: where it stands when it is out."""
        return self._pin(x, *map(ceil, self._lift(x)))

    def _pin(self, x: int, up: float, aside: float) -> Pin:
        grid, column, row = self.grid, self.links.column[x], self.links.row[x]
        place, sizes = (grid.columns.place(column), grid.rows.place(row)), grid.sizes
        if grid.folded and column and column not in self.columns:
            return _stub("row", not row, *place, sizes, up // 1)
        if grid.folded and row and row not in self.rows:
            return _stub("column", False, *place, sizes, aside // 1)
        if x == ROOT:
            sizes = sizes._replace(header=_ROOT_WIDTH * sizes.zoom)
        return _pin(not row, *place, sizes, up, aside)

    def _lift(self, x: int) -> tuple[float, float]:
        """Out of its row, and out of its column."""
        if x in self.links.problem.secondary and x < self.fresh.left[ROOT]:
            return 1, 0  # never in the headers' list, so it stays clear of the arrows that pass it
        was, now = self.before.unlinked[x], self.links.unlinked[x]
        if not (was or now):
            return 0, 0
        phase = round(self.phase * _LIFTS) / _LIFTS
        lift = 1 if was and now else phase if now else 1 - phase
        return (lift, 0) if (now or was) == "row" else (0, lift)

    def is_live(self, x: int) -> bool:
        """Still part of the problem: not unlinked, and not in a covered column or a lost row."""
        links, live_rows = self.links, self.marks.live_rows
        if links.unlinked[x] or links.unlinked[links.column[x]]:
            return False
        if self.built and links.column[x] in self.marks.covered:
            return False
        return live_rows is None or not links.row[x] or links.row[x] in live_rows

    @cached_property
    def in_columns(self) -> dict[int, list[int]]:
        """Each column's header, and its nodes in view."""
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
        """The lines that a list along this axis crosses, and the line of each node."""
        if axis == "row":
            return self.grid.columns, self.links.column
        return self.grid.rows, self.links.row

    def gap_ends(self, axis: Axis, line: int) -> Iterator[tuple[range, int, int]]:
        """A list's first and last node in each gap: only theirs are the pointers that leave it."""
        links, (ruler, line_of) = self.links, self.ruler(axis)
        nodes: Sequence[int] = links.members[line] if axis == "column" else links.nodes_of_row(line)
        unlinked, secondary, key = links.unlinked, links.problem.secondary, line_of.__getitem__

        def linked(run: Sequence[int]) -> int | None:
            for x in run:
                if unlinked[x] != axis and x not in secondary:
                    return x
            return None

        for gap in ruler.gaps:
            start = bisect_left(nodes, gap.start, key=key)
            if start < len(nodes) and key(nodes[start]) in gap:
                run = nodes[start : bisect_left(nodes, gap.stop, start, key=key)]
                if first := linked(run):
                    yield gap, first, linked(run[::-1]) or first
