"""A program's log, with the verdict on it."""

from bisect import bisect_right
from dataclasses import dataclass
from operator import itemgetter
from typing import Literal, NamedTuple

from explorer.dlx.problem import CoverKind
from explorer.dlx.rules import RULES, Rules
from explorer.formats.log import Log

Kind = Literal["ok", "illegal", "not_a_cover", "missed", "unfinished"]
Offence = Literal["no_such_row", "nothing_new", "clash", "nothing_to_take_back"]
Rows = tuple[int, ...]


class Verdict(NamedTuple):
    kind: Kind
    played: int  # how many moves come before the wrong one; all, if none is wrong
    line: int  # the line of the wrong move, or the last line
    path: Rows = ()  # the rows chosen after those moves
    # The other fields belong to particular kinds.
    offence: Offence | None = None  # illegal: why
    row: int | None = None  # illegal: the row tried, if there is such a row
    rival: int | None = None  # a clash: the row on the path
    columns: tuple[int, ...] = ()  # not_a_cover: those left; a clash: those shared
    rest: Rows = ()  # missed: the rows that complete the path
    breaks_off: bool = False  # missed: the log also ends in mid-search
    last_turn: "Verdict | None" = None  # missed: its last turning back from this path


@dataclass(frozen=True, eq=False)
class JudgedLog:
    name: str
    log: Log
    cover: CoverKind
    rows: list[int]  # the row that each name in the log stands for, or 0
    verdict: Verdict
    records: list[tuple[int, Rows]]  # each `found` that beat all before it: its ordinal and rows
    counts_from: int = 1
    from_zero: "JudgedLog | None" = None  # the same log counted from 0, if only that fits

    @property
    def rules(self) -> Rules:
        return RULES[self.cover]

    def best(self, founds: int) -> Rows | None:
        """Return the smallest cover among the first `founds` that the log reported."""
        count = bisect_right(self.records, founds, key=itemgetter(0))
        return self.records[count - 1][1] if count else None
