"""The links that one cover moves, cut into as few pages as the room allows.

A cover is known as a whole from any moment of it, so its pages are the same all the way through.
An uncover, a drop and a restore are paged in the same way.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from explorer.dlx.events import Cover, Drop, Restore, Uncover
from explorer.dlx.links import Axis, Links
from explorer.replay.counts import Count
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.views.memo import remembered
from explorer.views.panels.links.fold_sizes import Room


class Part(NamedTuple):
    """Some columns and some rows."""

    columns: frozenset[int] = frozenset()
    rows: frozenset[int] = frozenset()

    @classmethod
    def of(cls, columns: Iterable[int] = (), rows: Iterable[int] = ()) -> "Part":
        """The root and the headers are always shown, so line 0 does not count."""
        return cls(frozenset(columns) - {0}, frozenset(rows) - {0})

    @classmethod
    def holding(cls, links: Links, *nodes: int) -> "Part":
        return cls.of([links.column[x] for x in nodes], [links.row[x] for x in nodes])

    def plus(self, other: "Part") -> "Part":
        return Part(self.columns | other.columns, self.rows | other.rows)

    def fits(self, room: Room) -> bool:
        return room.across.holds(self.columns) and room.down.holds(self.rows)


class Step(NamedTuple):
    """A node that leaves its list or comes back, and its neighbours when it does."""

    node: int
    before: int
    after: int


@dataclass(frozen=True)
class _Dance:
    """Equal at every moment of one cover."""

    fresh: Links
    number: int
    room: Room | None  # for its pages
    cause: Cover | Uncover | Drop | Restore
    path: tuple[int, ...]
    removes_rows: bool
    removes_chosen: bool  # as one of the classic bugs does
    links: Links = field(compare=False)

    def subject(self) -> Part:
        """What is on every page."""
        cause, chosen = self.cause, self.path[-1:]
        if isinstance(cause, Cover | Uncover):
            return Part.of([cause.column], chosen)
        if cause.row:
            return Part.of(rows=[cause.row, cause.because, *chosen])
        return Part.of([cause.column or 0, cause.because], chosen)

    def steps(self) -> list[Step]:
        links, cause = self.links, self.cause
        if isinstance(cause, Drop | Restore) and cause.row:
            steps = _leaving(links, _in_row(links, cause.row), "column")
        else:
            header, *nodes = column = _in_column(links, cause.column or 0)
            if isinstance(cause, Drop | Restore):
                steps = _leaving(links, column, "row")
            elif self.removes_rows:
                others = [x for n in nodes for x in _round_from(n, _in_row(links, links.row[n]))]
                steps = _leaving(links, [header], "row") + _leaving(links, others, "column")
            else:
                chosen = next((x for x in nodes if links.row[x] in self.path[-1:]), header)
                own = [chosen] if self.removes_chosen else []
                steps = _leaving(links, [*own, *_round_from(chosen, column)], "row")
        return steps if isinstance(cause, Cover | Drop) else steps[::-1]


class Pages:
    """Made only as far as they are asked for, because one cover can have hundreds."""

    def __init__(self, dance: _Dance) -> None:
        self._coming = _paged(dance)
        self.first, nodes = next(self._coming)
        self._known = dict.fromkeys(nodes, self.first)

    def showing(self, x: int) -> Part | None:
        while x not in self._known and (following := next(self._coming, None)):
            page, nodes = following
            self._known |= dict.fromkeys(nodes, page)
        return self._known.get(x)


_pages = lru_cache(maxsize=4)(Pages)


def pages_of(setup: Setup, fresh: Links, moment: Moment, room: Room) -> Pages | None:
    """None unless a cover, an uncover, a drop or a restore is under way."""
    dance = _dance(setup, fresh, moment, room)
    return _pages(dance) if dance else None


@remembered
def written_by(setup: Setup, fresh: Links, moment: Moment) -> frozenset[tuple[Axis, int, int]]:
    """The pointers that a whole cover has just written, each as its axis, its node and its way."""
    dance, row = _dance(setup, fresh, moment, None), moment.links.row
    if dance is None or moment.event != dance.cause:
        return frozenset()
    written: set[tuple[Axis, int, int]] = set()
    for x, before, after in dance.steps():
        axis: Axis = "row" if row[x] == row[before] else "column"
        written |= {(axis, before, 1), (axis, after, -1)}
    return frozenset(written)


def _dance(setup: Setup, fresh: Links, moment: Moment, room: Room | None) -> _Dance | None:
    cause, number = moment.record.cause, moment.count(Count.COVER_STEP)
    if not isinstance(cause, Cover | Uncover | Drop | Restore):
        return None
    removes_rows = setup.cover == "exact" or setup.mistake == "no-overlap"
    removes = removes_rows, setup.mistake == "unlink-self"
    return _Dance(fresh, number, room, cause, moment.path, *removes, moment.links)


def _paged(dance: _Dance) -> Iterator[tuple[Part, list[int]]]:
    """Each page, with the nodes that dance on it."""
    page = subject = dance.subject()
    nodes: list[int] = []
    for step in dance.steps():
        needed = Part.holding(dance.links, *step)
        if nodes and dance.room and not page.plus(needed).fits(dance.room):
            yield page, nodes
            page, nodes = subject, []
        page = page.plus(needed)
        nodes.append(step.node)
    yield page, nodes


def _leaving(links: Links, nodes: Iterable[int], axis: Axis) -> list[Step]:
    """A node that has yet to leave will by then have lost the neighbours that leave before it."""
    back, forth = links.along(axis)
    before: dict[int, int] = {}
    for x in nodes:
        before[x] = before.get(back[x], back[x])
    return [Step(x, earlier, forth[x]) for x, earlier in before.items()]


def _in_row(links: Links, row: int) -> list[int]:
    return [x for x in links.nodes_of_row(row) if links.unlinked[x] != "row"]


def _in_column(links: Links, column: int) -> list[int]:
    return [x for x in links.members[column] if links.unlinked[x] != "column"]


def _round_from(start: int, ring: list[int]) -> list[int]:
    index = ring.index(start)
    return ring[index + 1 :] + ring[:index]
