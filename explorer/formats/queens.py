"""The text of queens.

file = {title | case} ["0"]
case = SIDE [a COLUMN or 0 for each row]
"""

import re
from collections.abc import Iterator
from functools import partial

from explorer.errors import quoted
from explorer.formats.judge import NumberReader
from explorer.formats.tokenizer import HASH, LARGEST_SIDE, Line, Source

_COMMENT = rf"(?!^#\d+\s+\d+\s*$){HASH}"  # "#2 6" may be a label and a board, so it is refused.
# A number in a title. It is plainly a side in "8 queens", "small,8", "n = 8" and "size 8".
_NUMBER = re.compile(
    r'(?:(?P<side>^|[,;\t=]|\D:|[:-] |[Ss]i[zd]e)|(?P<serial>#))?[ "]*'
    r"(?P<number>\d+(?:[:./-]\d+)*(?:st|nd|rd|th)?)"
)


def read_queens(source: Source) -> Iterator[tuple[int, ...]]:
    """Yield, for each board, the column of the queen that stands in each row, or 0."""
    reader, place = NumberReader(source, _COMMENT), 1
    while reader.skip_titles(partial(_is_title, reader, place)):
        if place > 1 and reader.is_closing():
            break
        yield _read_case(reader)
        place += 1
    if place == 1:
        raise source.error(1, "no_case")


def _read_case(reader: NumberReader) -> tuple[int, ...]:
    side, *standing = reader.source.numbers(reader.take()) or [0]
    if not 1 <= side <= LARGEST_SIDE:
        raise reader.error("queens_limit", number=side, most=LARGEST_SIDE)
    below = reader.peek()
    if not standing and below and len(below.words()) == side > 1 and not below.has_word():
        standing = reader.source.numbers(reader.take())
        if standing[0] == side - 1 >= max(standing):
            raise reader.error("queens_unclear", above=side, own=side - 1)
    if len(standing) not in (0, side):
        raise reader.error("queens_count", count=len(standing), expected=side)
    if max(standing, default=0) > side:
        raise reader.error("no_such_column", number=max(standing), most=side)
    return tuple(standing or [0] * side)


def _is_title(reader: NumberReader, place: int, line: Line) -> bool:
    """Tell whether a line is a title. Any number can be a board, so one may not hide a number."""
    if not reader.is_title(line):
        return False
    below = reader.peek_words(1)[:1]
    numbers = list(_NUMBER.finditer(line.text, 0, 200))
    for found in numbers:
        if found["side"] is not None and len(found["number"]) < 3 and [found["number"]] != below:
            raise reader.source.unclear(line)
    fitting = (n["serial"] or n["number"].lstrip("0") in (str(place), *below) for n in numbers)
    if place > 1 and not (numbers and all(fitting)):
        raise reader.source.error(line.number, "queens_title", text=quoted(line.text), number=place)
    return True


def write_queens(standing: tuple[int, ...]) -> str:
    side = len(standing)
    return " ".join(map(str, (side, *standing) if any(standing) else (side,))) + "\n"
