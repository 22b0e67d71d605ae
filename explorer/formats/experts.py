"""The text of experts: how many problems and experts, then the problems that each one solves."""

from collections.abc import Iterator

from explorer.errors import quoted
from explorer.formats.grids import Rows
from explorer.formats.judge import JudgeReader, read_cases
from explorer.formats.reading import MOST_ONES, Line, Source
from explorer.formats.remarks import HASH_COMMENT

_MOST_AHEAD = 10_000  # lines that are looked at to tell a swapped header


def read_experts(source: Source) -> Iterator[tuple[int, Rows]]:
    """The number of problems and the experts' skills, for each case."""
    return read_cases(source, _read_case, HASH_COMMENT)


def _read_case(reader: JudgeReader) -> tuple[int, Rows]:
    problems, experts = reader.sizes("experts_size")
    if reader.words_left() == 1 and len(reader.words_ahead()) > 1:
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


def _is_swapped(reader: JudgeReader, problems: int, experts: int) -> bool:
    """Whether the lines below fit the header only with its two numbers exchanged."""
    fewer = min(problems, experts)
    if problems == experts or not fewer or max(problems, experts) > _MOST_AHEAD:
        return False
    if bool(_expert(reader.peek(fewer))) == (experts > problems):
        return False  # one line is enough to clear nearly every file
    rows: list[list[int]] = []
    while len(rows) < problems and (row := _expert(reader.peek(len(rows)))):
        rows.append(row)
    if len(rows) < problems or any(not 1 <= n <= experts for row in rows for n in row[1:]):
        return False
    # The header of a case with one problem looks like an expert, and so do a judge's closing 0s.
    head, *rest = rows[experts:] or [[]]
    if head == [0] and not rest and not reader.peek(problems):
        return False
    if head[:1] == [1]:
        below = (_expert(reader.peek(experts + 1 + index)) for index in range(head[1]))
        return not all(row and set(row[1:]) <= {1} for row in below)
    after = _expert(reader.peek(problems))
    return not after or after[0] < 2


def _expert(line: Line | None) -> list[int]:
    """Its numbers, if they are a count and that many more."""
    words = line.words() if line else []
    fits = words and words[0] == str(len(words) - 1)
    return (
        list(map(int, words)) if fits and all(w.isdecimal() and len(w) < 9 for w in words) else []
    )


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
