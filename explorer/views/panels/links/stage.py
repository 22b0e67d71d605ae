"""Where each node of the links stands, part of the way from one moment to the next.

Places are measured from the corner of the matrix, not of the panel. Scrolling then changes no
shape, and nearly all of a frame comes out of the caches.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from explorer.dlx.links import ROOT, Axis, Links
from explorer.puzzles.marks import Marks
from explorer.session.activities.state import Extent
from explorer.shapes import Point, Rect
from explorer.views.panels.links.viewport import Pitch, Viewport


@dataclass(frozen=True, eq=False)
class Pin:
    """A node as it is drawn. Equal ones are one object, which makes them cheap cache keys."""

    node: int
    column: int
    row: int
    zoom: float
    home: Point
    box: Rect
    lift: dict[Axis, float]  # from 0 in its list to 1 out of it
    live: bool


@lru_cache(maxsize=4096)
def _pin(x: int, column: int, row: int, pitch: Pitch, up: float, aside: float, live: bool) -> Pin:
    """A node that leaves its row rises, and one that leaves its column steps to the left."""
    z, cx = pitch.zoom, column * pitch.dx
    cy = row * pitch.dy if row else pitch.top - 22 * z
    if row:
        box = Rect.around(cx - 13 * z * aside, cy - 13 * z * up, (16 - 3 * (up + aside)) * z)
    else:
        box = Rect.around(cx, cy - 15 * z * up, 34 * z, (38 - 17 * up) * z)
    return Pin(x, column, row, z, (cx, cy), box, {"row": up, "column": aside}, live)


@dataclass
class Stage:
    view: Viewport
    fresh: Links  # as they were built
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
    built: Extent | None = None  # only so many columns and rows, and no pointers

    def __post_init__(self) -> None:
        problem = self.links.problem
        self.extent = self.built or Extent(problem.columns, len(problem.rows))
        self.columns, self.rows = self.view.visible(*self.extent)
        self.path = frozenset(self.marks.path)
        self._last_primary = self.fresh.left[ROOT]
        self._pins: dict[int, Pin] = {}

    def pin(self, x: int) -> Pin:
        if pin := self._pins.get(x):
            return pin
        links, was, now = self.links, self.before.unlinked[x], self.links.unlinked[x]
        lift = (
            0 if not (was or now) else 1 if was and now else self.phase if now else 1 - self.phase
        )
        up, aside = (lift, 0) if (now or was) == "row" else (0, lift)
        if x in links.problem.secondary and x < self._last_primary:
            up = 1  # never in the headers' list, so it stays clear of the arrows that pass it
        pin = _pin(x, links.column[x], links.row[x], self.view.pitch, up, aside, self.is_live(x))
        self._pins[x] = pin
        return pin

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

    def in_view(self, row: int) -> range:
        start, end = self.links.row_start[row : row + 2]
        column, columns = self.links.column, self.columns
        return range(
            bisect_left(column, columns.start, start, end),
            bisect_left(column, columns.stop, start, end),
        )

    def along_row(self, row: int) -> list[int]:
        """The row's nodes in view, and those outside whose arrows can cross the view."""
        nodes = self.links.nodes_of_row(row) if row else range(self.links.problem.columns + 1)
        inside = self.in_view(row) if row else self.headers()
        return self._widen(nodes, inside.start - nodes.start, inside.stop - nodes.start, "row")

    def along_column(self, column: int) -> list[int]:
        nodes, starts, rows = self.links.members[column], self.links.row_start, self.rows
        first, end = (
            bisect_left(nodes, starts[min(r, len(starts) - 1)]) for r in (rows.start, rows.stop)
        )
        return self._widen(nodes, first, end, "column")

    def _widen(self, nodes: range | list[int], first: int, end: int, axis: Axis) -> list[int]:
        """Add the nearest linked node on each side, and the first one, whose wrap runs past."""
        if first == 0 and end == len(nodes):
            return [*nodes]
        unlinked, secondary = self.links.unlinked, self.links.problem.secondary
        found = {*nodes[first:end]}
        for outward in (range(first - 1, -1, -1), range(end, len(nodes)), range(first)):
            for index in outward:
                x = nodes[index]
                if unlinked[x] != axis and not (axis == "row" and x in secondary):
                    found.add(x)
                    break
        if len(found) > end - first and (last := self._last(nodes, axis)) is not None:
            found.add(last)
        return sorted(found)

    def _last(self, nodes: range | list[int], axis: Axis) -> int | None:
        links = self.links
        first = next((x for x in nodes if links.unlinked[x] != axis), None)
        return None if first is None else links.along(axis)[0][first]
