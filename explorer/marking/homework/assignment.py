"""One student's problem, the right answers to it, and the answers that the student gave."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from typing import Literal, NamedTuple

from explorer.dlx.problem import Problem
from explorer.marking.homework.decisions import Decision, Move, decisions, rows_left
from explorer.replay.setup import Setup
from explorer.words import Phrase, has, phrase

Task = Literal["cover", "proof", "search"]
TASKS: tuple[Task, ...] = ("cover", "proof", "search")


class Answers(NamedTuple):
    """One field for each task."""

    cover: tuple[int, ...] = ()  # rows
    proof: tuple[int, ...] = ()  # ringed columns
    search: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Assignment:
    student: str
    seed: str
    setup: Setup

    @property
    def problem(self) -> Problem:
        return self.setup.puzzle.problem

    @property
    def exact(self) -> bool:
        return self.setup.cover == "exact"

    @cached_property
    def code(self) -> str:
        """It stands above the answers, and tells whose they are if they are pasted elsewhere."""
        return sha256(f"{self.student}\n{self.problem.rows}".encode()).hexdigest()[:12]

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(decisions(self.problem, self.setup.strategy, self.setup.order))

    @cached_property
    def key(self) -> Answers:
        """One set of right answers."""
        covers = [each.path for each in self.decisions if each.move.verb == "record"]
        cover = min(covers, key=len, default=())
        proof = self.stranded_by(self.suspect) if self.exact else self._witnesses(len(cover))
        return Answers(cover, proof, tuple(each.move for each in self.decisions))

    @cached_property
    def suspect(self) -> int:
        """The row that an exact-cover student rules out: the first that strands most columns."""
        return max(range(1, len(self.problem.rows) + 1), key=lambda r: len(self.stranded_by(r)))

    def stranded_by(self, row: int) -> tuple[int, ...]:
        """The columns that no row is left for, once this one is in an exact cover."""
        return tuple(c for c, rows in rows_left(self.problem, (row,), True).items() if not rows)

    def _witnesses(self, count: int) -> tuple[int, ...]:
        """So many columns of which no row covers two, or else none."""
        together = {pair for row in self.problem.rows for pair in combinations(row, 2)}
        choices = combinations(self.problem.primary, count)
        return next((c for c in choices if together.isdisjoint(combinations(c, 2))), ())

    def say(self, key: str, /, **values: object) -> Phrase:
        """The entry of homework.toml that is most particular to this puzzle and kind of cover."""
        puzzle, cover = self.setup.puzzle.name, self.setup.cover
        tables = f"{puzzle}.{cover}.", f"{puzzle}.", f"{cover}.", ""
        return phrase(next(k for t in tables if has(k := f"homework.{t}{key}")), **values)
