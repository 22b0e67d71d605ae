"""Hire the fewest experts so that every problem has someone who can solve it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.reading import MOST_ONES, Source, quoted
from explorer.puzzles import table
from explorer.puzzles.drawing import Cell
from explorer.puzzles.judge import JudgeReader
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.shapes import Rect, Shape
from explorer.words import Phrase, phrase


@dataclass(frozen=True)
class Experts(Puzzle):
    name = "experts"
    default_cover = "minimum"

    problems: int
    skills: table.Rows  # the problems that each expert solves

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        reader = JudgeReader(source)
        while reader.has_case():
            problems, experts = reader.sizes("experts_size")
            if reader.words_left() == 1 and len(reader.words_ahead()) > 1:
                raise reader.error("experts_size", text=quoted(reader.line.text))
            if max(problems, experts) > MOST_ONES:
                raise reader.error("size_limit", most=MOST_ONES)
            skills, ones = [], 0
            for _ in range(experts):
                skills.append(_read_expert(reader, problems))
                ones += len(skills[-1])
                if ones > MOST_ONES:
                    raise reader.error("ones_limit", most=MOST_ONES)
            yield cls(problems, tuple(skills))

    def text(self) -> str:
        lines = [(self.problems, len(self.skills)), *((len(row), *row) for row in self.skills)]
        return "".join(" ".join(map(str, line)) + "\n" for line in lines)

    def show(self, rows: Sequence[int]) -> str:
        return "\n".join(f"{row}: {' '.join(map(str, self.skills[row - 1]))}" for row in rows)

    def build_problem(self) -> Problem:
        return Problem(self.problems, self.skills)

    def column_label(self, column: int) -> str:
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

    def draw(self, area: Rect, marks: Marks) -> list[Shape]:
        return table.draw_table(self, area, marks, table.Style(one="check", row="person"))

    def settings(self) -> list[Setting]:
        group, choices = self.say("table"), range(MOST_ONES + 1)
        return [
            Setting(name, group, self.say(name, count=value), value, choices)
            for name, value in (("rows", len(self.skills)), ("columns", self.problems))
        ]

    def with_setting(self, name: str, value: int) -> Self:
        size = {"rows": len(self.skills), "columns": self.problems, name: value}
        skills = table.resized(self.skills, size["rows"], size["columns"])
        return type(self)(size["columns"], skills)

    def pressed(self, cell: Hashable) -> Self:
        at = cast(Cell, cell)
        return self if min(at) < 0 else replace(self, skills=table.toggled(self.skills, at))

    def dragged(self, start: Hashable, cell: Hashable) -> Self:
        return replace(self, skills=table.painted(self.skills, cast(Cell, start), cast(Cell, cell)))

    def cleared(self) -> Self:
        return replace(self, skills=((),) * len(self.skills))

    def randomised(self, random: Random, density: float) -> Self:
        skills = table.random_rows(random, density, len(self.skills), self.problems)
        return replace(self, skills=skills)

    def row_at(self, cell: Hashable) -> int | None:
        row = cast(Cell, cell)[0]
        return row + 1 if row >= 0 and self.skills[row] else None


def _read_expert(reader: JudgeReader, problems: int) -> tuple[int, ...]:
    if reader.in_lines:
        count, *solved = reader.line_of_numbers() or [0]
        if count != len(solved):
            raise reader.error("expert_count", expected=count, count=len(solved))
    else:
        count = reader.number()
        if count > MOST_ONES:
            raise reader.error("ones_limit", most=MOST_ONES)
        solved = [reader.number() for _ in range(count)]
    for number in solved:
        if not 1 <= number <= problems:
            raise reader.error("no_such_problem", number=number, most=problems)
    return tuple(sorted(set(solved)))
