"""A log, with what was made of it."""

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
    played: int  # the moves before the wrong one, or all of them
    line: int  # of the wrong move, or the last
    path: Rows = ()  # after those moves
    offence: Offence | None = None  # illegal: why
    row: int | None = None  # illegal: the row tried, if there is such a row
    rival: int | None = None  # a clash: the row on the path
    columns: tuple[int, ...] = ()  # that are left uncovered, or that clash
    rest: Rows = ()  # missed: the rows that complete the path
    breaks_off: bool = False  # missed: and later the log ends in mid-search
    last_turn: "Verdict | None" = None  # missed: where it turns back when it last comes this way


@dataclass(frozen=True, eq=False)
class JudgedLog:
    name: str
    log: Log
    cover: CoverKind
    rows: list[int]  # that each of the log's names stands for, or 0
    verdict: Verdict
    records: list[tuple[int, Rows]]  # each `found` that beat all before it: its ordinal and rows
    counts_from: int = 1
    from_zero: "JudgedLog | None" = None  # the same log counted from 0, if only that fits

    @property
    def rules(self) -> Rules:
        return RULES[self.cover]

    def best(self, founds: int) -> Rows | None:
        """The smallest cover among so many."""
        count = bisect_right(self.records, founds, key=itemgetter(0))
        return self.records[count - 1][1] if count else None
