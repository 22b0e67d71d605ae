"""The experts as a matrix: a column for each problem, a row for each expert."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from explorer.dlx.problem import Problem
from explorer.formats.experts import read_experts, write_experts
from explorer.formats.grids import Rows
from explorer.formats.tokenizer import Source
from explorer.puzzles.table import Table
from explorer.words import Phrase, phrase


@dataclass(frozen=True)
class Experts(Table):
    name = "experts"
    default_cover = "minimum"
    one_icon, row_icon = "check", "person"

    problems: int
    rows: Rows  # the problems that each expert solves

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        return (cls(problems, skills) for problems, skills in read_experts(source))

    def text(self) -> str:
        return write_experts(self.problems, self.rows)

    def show(self, rows: Sequence[int]) -> str:
        return "\n".join(f"{row}: {' '.join(map(str, self.rows[row - 1]))}" for row in rows)

    def build_problem(self) -> Problem:
        return Problem(self.problems, self.rows)

    def own_label(self, column: int) -> str:
        return f"P{column}"

    def column_name(self, column: int) -> Phrase:
        return phrase("experts.column", number=column)

    def summary(self) -> Phrase:
        rows = self.say("rows", count=len(self.rows))
        return self.say("summary", rows=rows, columns=self.say("columns", count=self.problems))

    @cached_property
    def warning(self) -> Phrase | None:
        unsolved = set(range(1, self.problems + 1)).difference(*self.rows)
        return self.say("unsolved", number=min(unsolved)) if unsolved else None

    def with_setting(self, name: str, value: int) -> Self:
        return type(self)(*self.resized(name, value))
