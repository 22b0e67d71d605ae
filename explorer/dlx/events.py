"""What a search yields. `depth` is the number of rows on the path."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import ClassVar, Literal

from explorer.dlx.links import Axis

Grain = Literal["link", "cover", "node", "solution"]

# From fine to coarse. A grain includes the ones after it.
GRAINS: tuple[Grain, ...] = ("link", "cover", "node", "solution")


@dataclass(frozen=True, slots=True)
class Event:
    kind: ClassVar[str]
    grain: ClassVar[Grain]
    depth: int

    def belongs_to(self, grain: Grain) -> bool:
        return GRAINS.index(self.grain) >= GRAINS.index(grain)

    def as_dict(self) -> dict[str, object]:
        """The kind and the fields, without optional ones that are not in use."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {"kind": self.kind} | {f.name: v for f, v in values if v is not f.default}


@dataclass(frozen=True, slots=True)
class Unlink(Event):
    kind, grain = "unlink", "link"
    node: int
    axis: Axis


@dataclass(frozen=True, slots=True)
class Relink(Event):
    kind, grain = "relink", "link"
    node: int
    axis: Axis


@dataclass(frozen=True, slots=True)
class Cover(Event):
    """Like Uncover, Drop and Restore, it comes before the link events that carry it out."""

    kind, grain = "cover", "cover"
    column: int


@dataclass(frozen=True, slots=True)
class Uncover(Event):
    kind, grain = "uncover", "cover"
    column: int


@dataclass(frozen=True, slots=True)
class Drop(Event):
    """A row or a column is set aside, because another one dominates it."""

    kind, grain = "drop", "cover"
    because: int
    row: int | None = None
    column: int | None = None


@dataclass(frozen=True, slots=True)
class Restore(Event):
    kind, grain = "restore", "cover"
    because: int
    row: int | None = None
    column: int | None = None


@dataclass(frozen=True, slots=True)
class Choose(Event):
    kind, grain = "choose", "cover"
    column: int
    size: int


@dataclass(frozen=True, slots=True)
class Bound(Event):
    kind, grain = "bound", "cover"
    needed: int
    witnesses: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Try(Event):
    """A row joins the path. That makes a new node, unless `forced` or `again` is set."""

    kind, grain = "try", "node"
    row: int
    forced: bool = False  # reduce: it is the only row of a column
    again: bool = False  # best-first: on the way back to a node seen before


@dataclass(frozen=True, slots=True)
class Untry(Event):
    kind, grain = "untry", "node"
    row: int
    forced: bool = False
    fate: Literal["queued", "skipped"] | None = None  # best-first: what became of a new node


@dataclass(frozen=True, slots=True)
class Prune(Event):
    kind, grain = "prune", "node"
    used: int
    needed: int
    best: int
    witnesses: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DeadEnd(Event):
    kind, grain = "dead_end", "node"
    column: int


@dataclass(frozen=True, slots=True)
class Solution(Event):
    kind, grain = "solution", "solution"
    rows: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Done(Event):
    kind, grain = "done", "solution"
    nodes: int
    updates: int
    prunes: int
    solutions: int
    at_least: int | None = None  # best-first stopped at its cap, knowing only this lower bound


def _make(kind: Callable[..., Event], *fields: object) -> Event:
    return kind(*fields)


# The same few events come again and again. They are immutable, so one object can serve each time,
# and looking it up is several times faster than making it.
shared = lru_cache(maxsize=1 << 14)(_make)
