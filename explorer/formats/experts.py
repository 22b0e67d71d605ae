"""The text of experts: how many problems and experts, then the problems that each one solves."""

from collections.abc import Iterator

from explorer.formats.grids import Rows
from explorer.formats.judge import JudgeReader
from explorer.formats.reading import MOST_ONES, Source, quoted


def read_experts(source: Source) -> Iterator[tuple[int, Rows]]:
    """The number of problems and the experts' skills, for each case."""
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
        yield problems, tuple(skills)


def write_experts(problems: int, skills: Rows) -> str:
    lines = [(problems, len(skills)), *((len(row), *row) for row in skills)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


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
