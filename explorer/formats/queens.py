"""The text of queens: a line for each board, with its side and any queens placed beforehand."""

import re
from collections.abc import Iterator
from itertools import islice

from explorer.formats.reading import LARGEST_SIDE, MOST_TITLE_LINES, Line, Source
from explorer.formats.remarks import HASH_COMMENT, has_two_numbers

# A side among words: "8 queens", "n: 8", "size 8", "Board #1 8".
_SIDE = re.compile(
    r"^\s*(\d\d?)(?:[\s,;]|皇后)|(?:\D\s*[:=]|\bsi[zd]e|\d\s+-|#\d+\s)\s*(\d\d?)\s*$", re.IGNORECASE
)


def read_queens(source: Source) -> Iterator[tuple[int, ...]]:
    """For each board, the file of the queen that stands on each rank, or 0."""
    source = source.without(HASH_COMMENT)
    plain = (line for line in islice(source.lines(), MOST_TITLE_LINES) if not line.is_title())
    first_side = next(plain, Line(0, "")).words()[:1]
    lines = source.body(lambda line: _holds_data(line, first_side))
    line, first = next(lines, None), True
    while line:
        n, *standing = [source.number(line.number, word) for word in line.words()] or [0]
        ahead = next(lines, None)
        if not (n or any(standing) or ahead or first):
            return  # a closing 0
        if not 1 <= n <= LARGEST_SIDE:
            raise source.error(line.number, "queens_limit", number=n, most=LARGEST_SIDE)
        if not standing and ahead and len(below := ahead.words()) == n > 1:
            standing = [source.number(ahead.number, word) for word in below]
            if standing[0] == n - 1 >= max(standing):
                raise source.error(ahead.number, "queens_unclear", above=n, own=n - 1)
            line, ahead = ahead, next(lines, None)
        if len(standing) not in (0, n):
            raise source.error(line.number, "queens_count", count=len(standing), expected=n)
        if max(standing, default=0) > n:
            raise source.error(line.number, "no_such_column", number=max(standing), most=n)
        yield tuple(standing or [0] * n)
        line, first = ahead, False


def write_queens(standing: tuple[int, ...]) -> str:
    n = len(standing)
    return " ".join(map(str, (n, *standing) if any(standing) else (n,))) + "\n"


def _holds_data(line: Line, first_side: list[str]) -> bool:
    """A line such as "8 queens" above an 8 is only that board's title."""
    side = _SIDE.search(line.text[:200])
    return has_two_numbers(line.text) or bool(side and [side[1] or side[2]] != first_side)
