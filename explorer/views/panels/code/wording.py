"""A program's lines as the panel shows them: in a programming language, or in plain words."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from explorer.dlx.textbook import Dialect
from explorer.dlx.textbook.listing import Line, Program, listing
from explorer.words import Phrase, Words, has, phrase

_COMMENT = re.compile(r"(?:^|  +)(?=# |//)")
_PARAMETER = re.compile(r"(\w+): ")


class ShownLine(NamedTuple):
    line: Line
    indent: int  # in levels
    code: Words
    comment: str = ""


def shown_lines(program: Program, dialect: Dialect) -> tuple[ShownLine, ...]:
    """Return the lines of the program's functions. The rest never runs in a step."""
    lines = listing(program, "python" if dialect == "words" else dialect)
    functions = groupby(lines, key=lambda line: line.function)
    shown: list[ShownLine] = []
    for function, group in functions:
        body = [line for line in group if line.text]
        if function and (dialect != "words" or any(line.name for line in body[1:])):
            shown += _in_words(program, body) if dialect == "words" else map(_as_code, body)
            shown.append(ShownLine(Line("", function, ""), 0, ""))
    return tuple(shown[:-1])


def _indent(line: Line) -> int:
    return (len(line.text) - len(line.text.lstrip())) // 4


def _as_code(line: Line) -> ShownLine:
    code, *comment = _COMMENT.split(line.text.strip(), maxsplit=1)
    return ShownLine(line, _indent(line), code, *comment)


def _in_words(program: Program, body: list[Line]) -> Iterator[ShownLine]:
    first, *rest = body
    yield ShownLine(first, 0, f"{first.function}({', '.join(_PARAMETER.findall(first.text))}):")
    for name, (line, *_) in groupby(rest, key=lambda line: line.name):
        if name:
            yield ShownLine(line, _indent(line), _line_in_words(program, line))


def _line_in_words(program: Program, line: Line) -> Phrase:
    """Return a line in plain words, from the most specific entry that code.toml has for it."""
    variants = program.mistake, program.strategy, program.order, program.cover
    keys = [
        f"code.in_{line.function}.{line.name}",
        *(f"code.{variant}.{line.name}" for variant in variants),
    ]
    return phrase(next(filter(has, keys), f"code.line.{line.name}"))
