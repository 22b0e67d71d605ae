"""The text of queens: a line for each board, with its side and any queens placed beforehand."""

import re
from collections.abc import Iterator
from itertools import islice

from explorer.errors import quoted
from explorer.formats.reading import LARGEST_SIDE, MOST_TITLE_LINES, Line, Source
from explorer.formats.remarks import HASH_COMMENT, Remarks, has_two_numbers, holds_numbers

# A side among words. A number that merely follows a word, as in "Week 3", is none.
_SIDE = re.compile(
    r"""
      ^[\s"]* (\d\d?) (?: [\s,;"] | 皇后 | -queens | [x×]\d )      # 8 queens
    | (?: [,;\t] | \b n\ ?= | (?<!\d): | :\s ) [\s"]* (\d\d?) [ "]* (?: $ | [,;\t(] )  # small,8
    | (?: \b n\ ?= | \b si[zd]e\ ?[:=]? | \d\ ?:\s ) \s* (\d\d?) (?! [\w:/.-] )  # Case 1: 8 is hard
    | (?: = | \s-\s | \#\ ?\d+\s | ^[^\d:]+\d: ) \s* (\d\d?) \s*$      # Board #1 8
    """,
    re.IGNORECASE | re.VERBOSE,
)


def read_queens(source: Source) -> Iterator[tuple[int, ...]]:
    """For each board, the file of the queen that stands on each rank, or 0."""
    source = source.without(Remarks(HASH_COMMENT, _holds_data, _is_case))
    plain = (line for line in islice(source.lines(), MOST_TITLE_LINES) if not line.is_title())
    first_board = next(plain, None)
    lines = source.body(lambda line: _hides_a_board(line, first_board))
    line, count = next(lines, None), 0
    while line:
        ahead = next(lines, None)
        if ahead and line.is_title() and not line.text.startswith("#"):  # as #REF! does
            _check_title(source, line, ahead, count + 1)
            line, ahead = ahead, next(lines, None)
        if line.is_title() and _hides_a_board(line, None):
            raise source.mixed(line)
        n, *standing = [source.number(line.number, word) for word in line.words()] or [0]
        if count and not (n or any(standing) or ahead):
            return  # a closing 0
        if not 1 <= n <= LARGEST_SIDE:
            raise source.error(line.number, "queens_limit", number=n, most=LARGEST_SIDE)
        if not standing and ahead and not ahead.is_title() and len(below := ahead.words()) == n > 1:
            standing = [source.number(ahead.number, word) for word in below]
            if standing[0] == n - 1 >= max(standing):
                raise source.error(ahead.number, "queens_unclear", above=n, own=n - 1)
            line, ahead = ahead, next(lines, None)
        if len(standing) not in (0, n):
            raise source.error(line.number, "queens_count", count=len(standing), expected=n)
        if max(standing, default=0) > n:
            raise source.error(line.number, "no_such_column", number=max(standing), most=n)
        yield tuple(standing or [0] * n)
        line, count = ahead, count + 1


def write_queens(standing: tuple[int, ...]) -> str:
    n = len(standing)
    return " ".join(map(str, (n, *standing) if any(standing) else (n,))) + "\n"


def _side(text: str) -> str | None:
    found = _SIDE.search(text[:200])
    return found and "".join(found.groups(""))


def _holds_data(text: str) -> bool:
    return holds_numbers(text) or bool(_side(text))


def _is_case(text: str) -> bool:
    side, *standing = Line(0, text[:1000].partition("//")[0]).words() or [""]
    return all(map(str.isdecimal, [side, *standing])) and len(standing) in (0, int(side))


def _hides_a_board(title: Line, below: Line | None) -> bool:
    """A line such as "8 queens" above an 8 is only that board's title."""
    side = _side(title.text)
    return has_two_numbers(title.text) or bool(side and not (below and side in below.words()[:1]))


def _check_title(source: Source, title: Line, below: Line, number: int) -> None:
    """Any number can be a board, so a title between boards has to show that it heads the next."""
    if _hides_a_board(title, below):
        raise source.mixed(title)
    numbers = re.findall(r"(# ?)?0*(\d+)", title.text[:200])
    fitting = [str(number), *below.words()[:1]]
    if not numbers or not all(mark or digits in fitting for mark, digits in numbers):
        raise source.error(title.number, "queens_title", text=quoted(title.text), number=number)
