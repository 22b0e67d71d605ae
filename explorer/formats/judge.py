"""Formats in the style of an online judge: cases of numbers, each starting with two sizes.

A judge's program ignores the ends of lines, so one missing number shifts all the rest. Here a
case that is laid out in lines is checked line by line, and any other is taken number by number.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from explorer.errors import InputError, quoted
from explorer.formats.reading import MOST_TITLE_LINES, Line, Source
from explorer.formats.remarks import Remarks, has_two_numbers, holds_numbers

Case = TypeVar("Case")

_COMMENTED_ROW = re.compile(r"^#\d++(?:[ \t,;]++\d++)++ *$", re.MULTILINE)
_PLAIN_NUMBERS = re.compile(r"[0-9]{1,18}(?: [0-9]{1,18})*+")


def read_cases(
    source: Source,
    read_case: Callable[["JudgeReader"], Case],
    comment: re.Pattern[str],
    cells: str = "",
) -> Iterator[Case]:
    """The cases of a text in which `comment` finds the # comments. Mere `cells` hold none."""

    def is_case(text: str) -> bool:
        try:
            return len([*islice(JudgeReader(Source(text, "")).cases(read_case), 2)]) == 1
        except InputError:
            return False

    remarks = Remarks(comment, holds_numbers, is_case, cells)
    return JudgeReader(source.without(remarks)).cases(read_case)


def _holds_data(line: Line) -> bool:
    return has_two_numbers(line.text)


class JudgeReader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.line = Line(1, "")  # the one being read
        self.in_lines = True  # this case has its sizes alone on their line
        self._lines = source.body(_holds_data)
        self._ahead = next(self._lines, None)
        self._beyond: deque[Line] = deque()  # those after it that have been looked at
        self._words: list[str] = []  # the rest of the line, last word first

    def error(self, key: str, /, **values: object) -> InputError:
        return self.source.error(self.line.number, key, **values)

    def cases(self, read_case: Callable[["JudgeReader"], Case]) -> Iterator[Case]:
        """To the end of the file or a closing `0 0`, and as many as a leading count says."""
        if not self._has_case():
            raise self.error("no_case")
        expected = self._count()
        counted, count = self.line.number, 0
        one_a_line = len(self.words_ahead()) == 1
        while self._has_case():
            if count and not self._words and self._is_closing():
                break
            if count and not one_a_line and self._is_above_answers():
                raise self.error("pasted_answers", text=quoted(self.line.text))
            if count == expected:
                raise self.source.error(counted, "cases_over", expected=expected)
            yield read_case(self)
            count += 1
        if expected and count < expected:
            raise self.source.error(counted, "cases_missing", count=count, expected=expected)

    def _count(self) -> int | None:
        """A number alone on the first line, if the next line can start a case."""
        below = self.peek(1)
        if len(self.words_ahead()) != 1 or not below:
            return None
        words = below.words()
        # After a size that lost its other number come rows, which seldom read as two sizes.
        sizes = len(words) > 1 and "0" not in words[:2] and len(words) not in (3, 4)
        return self.number() if sizes or below.is_heading() else None

    def _is_closing(self) -> bool:
        if not self._ahead or self._ahead.text[0] in "123456789":
            return False
        return self.words_ahead() in (["0"], ["0", "0"]) and not self.peek(1)

    def _is_above_answers(self) -> bool:
        """Whether a title such as "Sample Output" was just passed, with lone numbers below it."""
        if not self.line.is_title():
            return False
        below = filter(None, map(self.peek, range(3)))
        return all(len(line.words()) == 1 for line in below)

    def _has_case(self) -> bool:
        """Whether another case follows. A title above it, such as "Case 2", is skipped."""
        for _ in range(MOST_TITLE_LINES):
            line = self._ahead
            if self._words or not line or line.text[0].isdigit():
                break
            if not line.is_heading():
                break
            if _holds_data(line):
                raise self.source.mixed(line)
            self.next_line()
        return bool(self._words or self._ahead)

    def peek(self, index: int) -> Line | None:
        """A line that is still to be read; 0 is the next."""
        if index > len(self._beyond):
            self._beyond.extend(islice(self._lines, index - len(self._beyond)))
            if index > len(self._beyond):
                return None
        return self._beyond[index - 1] if index else self._ahead

    def sizes(self, expected: str) -> tuple[int, int]:
        """The two numbers that start a case. `expected` is the error when they do not."""
        starts_line = not self._words
        first = self.number()
        start = self.line
        if starts_line and not self._words and len(self.words_ahead()) != 1:
            raise self.error(expected, text=quoted(start.text))
        second = self.number()
        self.in_lines = starts_line and self.line is start and not self._words
        return first, second

    def next_line(self) -> Line:
        if self._ahead is None:
            if row := _COMMENTED_ROW.search(self.source.text):
                number = self.source.text.count("\n", 0, row.start()) + 1
                raise self.error("cut_by_comment", number=number, text=quoted(row[0]))
            raise self.error("cut_short")
        self.line = self._ahead
        self._ahead = self._beyond.popleft() if self._beyond else next(self._lines, None)
        return self.line

    def words_left(self) -> int:
        return len(self._words)

    def words_ahead(self) -> list[str]:
        return self._ahead.words() if self._ahead else []

    def word(self) -> str:
        while not self._words:
            self._words = self.next_line().words()[::-1]
        return self._words.pop()

    def number(self) -> int:
        word = self.word()
        return self.source.number(self.line.number, word)

    def line_of_numbers(self) -> list[int]:
        line = self.next_line()
        if _PLAIN_NUMBERS.fullmatch(line.text):
            return list(map(int, line.text.split()))
        return [self.source.number(line.number, word) for word in line.words()]
