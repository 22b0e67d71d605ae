"""The text of experts.

case   = PROBLEMS EXPERTS {expert}
expert = COUNT {PROBLEM}
"""

from collections.abc import Iterator

from explorer.errors import quoted
from explorer.formats.grids import Rows
from explorer.formats.judge import NumberReader
from explorer.formats.tokenizer import MOST_ONES, Source

_MOST_AHEAD = 10_000  # lines that are looked at to tell a swapped header


def read_experts(source: Source) -> Iterator[tuple[int, Rows]]:
    """Yield each case's number of problems, and the problems that each of its experts solves."""
    return NumberReader(source).cases(_read_case)


def _read_case(reader: NumberReader) -> tuple[int, Rows]:
    problems, experts = reader.sizes("experts_size")
    if len(reader.rest) == 1 and len(reader.peek_words()) > 1:
        raise reader.error("experts_size", text=quoted(reader.line.text))
    if max(problems, experts) > MOST_ONES:
        raise reader.error("size_limit", most=MOST_ONES)
    if reader.in_lines and _is_swapped(reader, problems, experts):
        raise reader.error("experts_swapped", expected=experts, count=problems)
    skills, ones = [], 0
    for _ in range(experts):
        skills.append(_read_expert(reader, problems))
        ones += len(skills[-1])
        if ones > MOST_ONES:
            raise reader.error("ones_limit", most=MOST_ONES)
    return problems, tuple(skills)


def _read_expert(reader: NumberReader, problems: int) -> tuple[int, ...]:
    if reader.in_lines:
        count, *solved = reader.source.numbers(reader.take()) or [0]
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


def _is_swapped(reader: NumberReader, problems: int, experts: int) -> bool:
    """Tell whether the lines below fit the header only with its two numbers exchanged."""

    def is_expert(index: int, most: int = MOST_ONES) -> bool:
        count, *solved = reader.peek_words(index) or [""]
        in_range = (word.isdecimal() and len(word) < 9 and 0 < int(word) <= most for word in solved)
        return count == str(len(solved)) and all(in_range)

    if problems == experts or not problems or not experts or max(problems, experts) > _MOST_AHEAD:
        return False
    if is_expert(min(problems, experts)) == (experts > problems):
        return False  # The experts end where the header says.
    if not all(is_expert(index, experts) for index in range(problems)):
        return False
    if experts > problems:
        return True
    # There are too many experts, unless the first of them is a closing 0 or the header `1 N`.
    first, *others = map(int, reader.peek_words(experts))
    if first == 1:
        return not all(is_expert(experts + 1 + index, 1) for index in range(others[0]))
    return bool(first or reader.peek(experts + 1))


def write_experts(problems: int, skills: Rows) -> str:
    lines = [(problems, len(skills)), *((len(row), *row) for row in skills)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
