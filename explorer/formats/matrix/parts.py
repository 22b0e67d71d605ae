"""What both formats of a matrix are read into, and the limits that both keep to."""

import re
from collections.abc import Callable, Collection
from itertools import chain, islice, product
from string import ascii_uppercase
from typing import NamedTuple

from explorer.errors import InputError
from explorer.formats.grids import Rows
from explorer.formats.reading import MOST_ONES, Line, Source

ROWS_BEFORE_COUNT = 1000  # these have to read well before the rest is counted against the limits

_COMMENT = re.compile(r'//.*|^[ \t,;"]*+(?:\||```).*', re.MULTILINE)
_FILLED_LINE = re.compile(r'[^\s,;"].*')


class Parts(NamedTuple):
    names: tuple[str, ...]
    rows: Rows
    secondary: frozenset[int] = frozenset()
    row_names: tuple[str, ...] = ()


def default_names(count: int) -> tuple[str, ...]:
    """A, B, … Z, AA, AB, …"""
    words = chain.from_iterable(product(ascii_uppercase, repeat=n) for n in range(1, 7))
    return tuple(map("".join, islice(words, count)))


def count_ahead(source: Source, line: Line, ones: int, ones_in: Callable[[str], int]) -> None:
    """Refuse a matrix that is over a limit from this line on, without the time to read it."""
    rows = ROWS_BEFORE_COUNT

    def totals(text: str) -> tuple[int, int]:
        if any(mark in text for mark in "/|`"):
            text = _COMMENT.sub("", text)
        return ones + ones_in(text), rows + len(_FILLED_LINE.findall(text)) - text.count("\\")

    for first, block in source.blocks():
        if first < line.number:
            block = "".join(block.split("\n", line.number - first)[line.number - first :])
        if max(after := totals(block)) <= MOST_ONES:
            ones, rows = after
            continue
        for number, text in enumerate(block.split("\n"), max(first, line.number)):
            ones, rows = totals(text)
            check_limits(source, Line(number, text), ones, rows)


def check_limits(source: Source, line: Line, ones: int, size: int) -> None:
    if max(ones, size) > MOST_ONES:
        key = "ones_limit" if ones > MOST_ONES else "size_limit"
        raise source.error(line.number, key, most=MOST_ONES)


def is_over_limit(error: InputError) -> bool:
    return error.cause.key in ("input.ones_limit", "input.size_limit")


def unused_names(parts: Parts, names: Collection[str]) -> list[str]:
    """Those of these names that no row has."""
    if not names:
        return []
    wanted, used = set(names), set(chain.from_iterable(parts.rows))
    return [name for c, name in enumerate(parts.names, 1) if name in wanted and c not in used]
