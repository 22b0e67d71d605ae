"""Where each node of the links stands, part of the way from one moment to the next."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from explorer.dlx.links import ROOT, Axis, Links
from explorer.puzzles.picture import Marks
from explorer.shapes import Rect
from explorer.views.links.viewport import Viewport


@dataclass
class Stage:
    view: Viewport
    links: Links
    before: Links
    phase: float
    marks: Marks
    actor: int | None = None  # the node that is dancing
    actor_axis: Axis | None = None
    selected: int | None = None
    wrong: tuple[int, ...] = ()  # the nodes that a bug has damaged
    walk: tuple[int, ...] = ()  # those whose R pointers a circling walk has followed
    wrong_colour: str = "error"
    other: Links | None = None  # the links that these are set beside
    built: tuple[int, int] | None = None  # only so many columns and rows, and no pointers

    def __post_init__(self) -> None:
        problem = self.links.problem
        self.extent = self.built or (problem.columns, len(problem.rows))
        self.columns, self.rows = self.view.visible(*self.extent)
        self.path = frozenset(self.marks.path)
        self._boxes: dict[int, Rect] = {}

    @cached_property
    def header_y(self) -> float:
        return self.view.body.y - 22 * self.view.zoom

    @cached_property
    def scrolled(self) -> float:
        return round(self.view.camera.y * self.view.dy)

    def lift(self, x: int, axis: Axis) -> float:
        """From 0 in its place to 1 out of its list."""
        was, now = self.before.unlinked[x] == axis, self.links.unlinked[x] == axis
        return was + (now - was) * self.phase

    def home(self, x: int) -> tuple[float, float]:
        row = self.links.row[x]
        return self.view.x(self.links.column[x]), self.view.y(row) if row else self.header_y

    def box(self, x: int) -> Rect:
        """A node that leaves its row rises, and one that leaves its column steps to the left."""
        if x not in self._boxes:
            z, (cx, cy) = self.view.zoom, self.home(x)
            up, aside = self.lift(x, "row"), self.lift(x, "column")
            if self.links.is_header(x):
                box = Rect.around(cx, cy - 15 * z * up, 34 * z, (38 - 17 * up) * z)
            else:
                box = Rect.around(
                    cx - 13 * z * aside, cy - 13 * z * up, (16 - 3 * (up + aside)) * z
                )
            self._boxes[x] = box
        return self._boxes[x]

    def is_live(self, x: int) -> bool:
        """Still part of the problem: not unlinked, and not in a covered column or a lost row."""
        links, live_rows = self.links, self.marks.live_rows
        if links.unlinked[x] or links.unlinked[links.column[x]]:
            return False
        if self.built and links.column[x] in self.marks.covered:
            return False
        return live_rows is None or not links.row[x] or links.row[x] in live_rows

    def headers(self) -> range:
        return range(max(ROOT, self.columns.start - 2), self.columns.stop)

    def nodes(self) -> Iterator[int]:
        for row in self.rows:
            yield from self.in_view(row)

    def along_row(self, row: int) -> list[int]:
        """The row's nodes in view, and those outside whose arrows can cross the view."""
        nodes = self.links.nodes_of_row(row) if row else range(self.links.problem.columns + 1)
        inside = self.in_view(row) if row else self.headers()
        return self._widen(nodes, inside.start - nodes.start, inside.stop - nodes.start, "row")

    def along_column(self, column: int) -> list[int]:
        nodes, starts = self.links.members[column], self.links.row_start
        last = len(starts) - 1
        first, end = (
            bisect_left(nodes, starts[min(r, last)]) for r in (self.rows.start, self.rows.stop)
        )
        return self._widen(nodes, first, end, "column")

    def in_view(self, row: int) -> range:
        nodes, column = self.links.nodes_of_row(row), self.links.column
        return range(
            bisect_left(column, self.columns.start, nodes.start, nodes.stop),
            bisect_left(column, self.columns.stop, nodes.start, nodes.stop),
        )

    def _widen(self, nodes: range | list[int], first: int, end: int, axis: Axis) -> list[int]:
        """Add the nearest linked node on each side, and the two ends, which carry the wrap."""
        unlinked, (before, _) = self.links.unlinked, self.links.along(axis)
        found = {*nodes[first:end]}
        for outward in (range(first - 1, -1, -1), range(end, len(nodes)), range(len(nodes))):
            for index in outward:
                x = nodes[index]
                if unlinked[x] != axis and (
                    before[x] != x or x not in self.links.problem.secondary
                ):
                    found |= {x, before[x]}
                    break
        return sorted(found)
