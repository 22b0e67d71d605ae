"""One student's problem, the right answers to it, and the answers that the student gave."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from typing import Literal, NamedTuple

from explorer.dlx.problem import Problem
from explorer.dlx.rules import Rules
from explorer.marking.homework.decisions import Decision, Move, decisions
from explorer.replay.setup import Setup
from explorer.words import Phrase, has, phrase

Task = Literal["cover", "proof", "search"]
TASKS: tuple[Task, ...] = ("cover", "proof", "search")


class Answers(NamedTuple):
    """A student's answers, with a field for each task."""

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
    def rules(self) -> Rules:
        return self.setup.rules

    @cached_property
    def code(self) -> str:
        """A hash that is saved with the answers, to tell whose they are if they are copied."""
        return sha256(f"{self.student}\n{self.problem.rows}".encode()).hexdigest()[:12]

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(decisions(self.problem, self.setup.strategy, self.setup.order))

    @cached_property
    def key(self) -> Answers:
        """One set of right answers."""
        covers = [each.path for each in self.decisions if each.move.verb == "record"]
        cover = min(covers, key=len, default=())
        by_witnesses = self.rules.has_proofs
        proof = self._witnesses(len(cover)) if by_witnesses else self.stranded_by(self.suspect)
        return Answers(cover, proof, tuple(each.move for each in self.decisions))

    @cached_property
    def suspect(self) -> int:
        """The row to rule out in task 2 of an exact cover: the first that strands most columns."""
        return max(range(1, len(self.problem.rows) + 1), key=lambda r: len(self.stranded_by(r)))

    def stranded_by(self, row: int) -> tuple[int, ...]:
        """Return the columns that are left with no row once this one is chosen."""
        return tuple(c for c, rows in self.rules.rows_left(self.problem, [row]).items() if not rows)

    def _witnesses(self, count: int) -> tuple[int, ...]:
        """Return `count` columns of which no row covers two, or none if there are not so many."""
        together = {pair for row in self.problem.rows for pair in combinations(row, 2)}
        choices = combinations(self.problem.primary, count)
        return next((c for c in choices if together.isdisjoint(combinations(c, 2))), ())

    def say(self, key: str, /, **values: object) -> Phrase:
        """Return the entry of homework.toml that best fits this puzzle and kind of cover."""
        puzzle, cover = self.setup.puzzle.name, self.setup.cover
        tables = f"{puzzle}.{cover}.", f"{puzzle}.", f"{cover}.", ""
        return phrase(next(k for t in tables if has(k := f"homework.{t}{key}")), **values)
