"""Formats in the style of an online judge: cases of numbers, each starting with two sizes.

A judge's program ignores the ends of lines, so one missing number shifts all the rest. Here a
case that is laid out in lines is checked line by line, and any other is taken number by number.
"""

import re

from explorer.formats.reading import MOST_TITLE_LINES, InputError, Line, Source, quoted

_PLAIN_NUMBERS = re.compile(r"[0-9]{1,18}(?: [0-9]{1,18})*+")


class JudgeReader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.line = Line(1, "")  # the one being read
        self.in_lines = True  # this case has its sizes alone on their line
        self._lines = source.body()
        self._ahead = next(self._lines, None)
        self._words: list[str] = []  # the rest of the line, last word first

    def error(self, key: str, /, **values: object) -> InputError:
        return self.source.error(self.line.number, key, **values)

    def has_case(self) -> bool:
        """Whether another case follows. A title above it, such as "Case 2", is skipped."""
        for _ in range(MOST_TITLE_LINES):
            if self._words or not self._ahead or not self._is_heading(self._ahead):
                break
            self.next_line()
        return bool(self._words or self._ahead)

    @staticmethod
    def _is_heading(line: Line) -> bool:
        return not line.text[0].isdigit() and line.is_title()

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
            raise self.error("cut_short")
        self.line, self._ahead = self._ahead, next(self._lines, None)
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
