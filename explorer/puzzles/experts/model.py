"""The experts as a matrix: a column for each problem, a row for each expert."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.experts import read_experts, write_experts
from explorer.formats.grids import Cell, Rows
from explorer.formats.tokenizer import MOST_ONES, Source
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.puzzles.table_edits import painted, random_rows, resized, toggled
from explorer.words import Phrase, phrase


@dataclass(frozen=True)
class Experts(Puzzle):
    name = "experts"
    default_cover = "minimum"
    has_random_fill = True

    problems: int
    skills: Rows  # the problems that each expert solves

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        return (cls(problems, skills) for problems, skills in read_experts(source))

    def text(self) -> str:
        return write_experts(self.problems, self.skills)

    def show(self, rows: Sequence[int]) -> str:
        return "\n".join(f"{row}: {' '.join(map(str, self.skills[row - 1]))}" for row in rows)

    def build_problem(self) -> Problem:
        return Problem(self.problems, self.skills)

    def own_label(self, column: int) -> str:
        return f"P{column}"

    def column_name(self, column: int) -> Phrase:
        return phrase("experts.column", number=column)

    def row_name(self, row: int) -> Phrase:
        return phrase("experts.row", number=row)

    def summary(self) -> Phrase:
        rows = self.say("rows", count=len(self.skills))
        return self.say("summary", rows=rows, columns=self.say("columns", count=self.problems))

    @cached_property
    def warning(self) -> Phrase | None:
        unsolved = set(range(1, self.problems + 1)).difference(*self.skills)
        return self.say("unsolved", number=min(unsolved)) if unsolved else None

    def settings(self) -> list[Setting]:
        group, choices = self.say("table"), range(MOST_ONES + 1)
        return [
            Setting(name, group, self.say(name, count=value), value, choices)
            for name, value in (("rows", len(self.skills)), ("columns", self.problems))
        ]

    def with_setting(self, name: str, value: int) -> Self:
        size = {"rows": len(self.skills), "columns": self.problems, name: value}
        skills = resized(self.skills, size["rows"], size["columns"])
        return type(self)(size["columns"], skills)

    def pressed(self, cell: Hashable) -> Self:
        at = cast(Cell, cell)
        return self if min(at) < 0 else replace(self, skills=toggled(self.skills, at))

    def dragged(self, start: Hashable, cell: Hashable) -> Self:
        return replace(self, skills=painted(self.skills, cast(Cell, start), cast(Cell, cell)))

    def cleared(self) -> Self:
        return replace(self, skills=((),) * len(self.skills))

    def randomised(self, random: Random, density: float) -> Self:
        skills = random_rows(random, density, len(self.skills), self.problems)
        return replace(self, skills=skills)

    def row_at(self, cell: Hashable) -> int | None:
        row = cast(Cell, cell)[0]
        return row + 1 if row >= 0 and self.skills[row] else None
