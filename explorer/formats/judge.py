"""What the formats of numbers share, which are in the style of an online judge.

    file = [COUNT] {title | case} ["0 0" | "0"]
    line = [label] numbers [comment]

A judge's program ignores the ends of lines, so one missing number shifts all the rest. Here a
case that is laid out in lines is checked line by line, and any other is taken number by number.
"""

import re
from collections.abc import Callable, Iterator

from explorer.errors import quoted
from explorer.formats.tokenizer import HASH, Case, Cursor, Line, Source, bit

_LABEL = re.compile(r"\s*(?:[^\W\d_][^\d:]{0,30}|# ?)\d+ ?:(?!\d\d\b)\s*(?=[\d.#])")  # not 10:30
_NO_YEAR = r"(?!(?:19|20)\d\d\b)\d+"
_TWO_NUMBERS = re.compile(rf'(?<![^\s,;"=(\[#]){_NO_YEAR}(?:[ \t]+|"?[,;]"?){_NO_YEAR}(?![\w:/.-])')


class NumberReader(Cursor):
    """A cursor that also takes one number at a time, and drops labels such as "Case 2:"."""

    def __init__(self, source: Source, comment: str = HASH) -> None:
        self._comment = re.compile(comment)
        lines = source.lines(self._without_comment)
        super().__init__(source, map(self._without_label, lines) if ":" in source.text else lines)
        self.in_lines = True  # whether this case has its two sizes alone on their line
        self.rest: list[str] = []  # the unread words of the line, last word first

    def _without_comment(self, line: Line) -> str:
        text = self._without_label(line).text if ":" in line.text else line.text
        before = self._comment.split(text, 1)[0]
        if not before and text[1:2].isdigit() and line.words()[1:] and not line.has_word():
            self.source.skip(line)  # "#2 4 4" may have been meant as a label and its data.
        # In a title such as "Board #7", the # is part of the title.
        in_title = before and Line(0, before).has_word() and not bit(before.split()[0])
        return text if in_title else before

    def _without_label(self, line: Line) -> Line:
        if label := _LABEL.match(line.text):
            rest = line._replace(text=line.text[label.end() :])
            if not Line(0, self._comment.split(rest.text, 1)[0]).has_word():
                return rest
        return line

    def is_title(self, line: Line) -> bool:
        """Tell whether a line is a title. One with a word and two numbers in a row is refused."""
        if not line.has_word() or line.text.startswith("#"):
            return False
        if _TWO_NUMBERS.search(line.text, 0, 200):
            raise self.source.unclear(line)
        return True

    def cases(self, read_case: Callable[["NumberReader"], Case]) -> Iterator[Case]:
        """Read a whole file, whose cases each start with two sizes."""
        self.skip_titles(self.is_title)
        count = self.take() if self._is_count() else None
        if not self.skip_titles(self.is_title):
            raise self.source.error(1, "no_case")
        yield from self.source.counted(count, self._cases(read_case))

    def _is_count(self) -> bool:
        """Tell whether the next line is a lone number, above a line that can start a case."""
        below, words = self.peek(1), self.peek_words(1)
        if len(self.peek_words()) != 1 or not below:
            return False
        # After a size that lost its other number come rows, which seldom read as two sizes.
        return below.has_word() or (len(words) not in (1, 3, 4) and "0" not in words[:2])

    def _cases(self, read_case: Callable[["NumberReader"], Case]) -> Iterator[Case]:
        one_a_line = len(self.peek_words()) == 1
        yield read_case(self)
        while self.rest or (self.skip_titles(self.is_title) and not self.is_closing()):
            if not one_a_line and self.line.has_word() and len(self.peek_words()) == 1:
                raise self.error("pasted_answers", text=quoted(self.line.text))
            yield read_case(self)

    def sizes(self, fault: str) -> tuple[int, int]:
        """Take the two numbers that start a case. `fault` is the error if there is only one."""
        starts_line = not self.rest
        first, start = self.number(), self.line
        if starts_line and not self.rest and len(self.peek_words()) != 1:
            raise self.error(fault, text=quoted(start.text))
        second = self.number()
        self.in_lines = starts_line and self.line is start and not self.rest
        return first, second

    def word(self) -> str:
        while not self.rest:
            self.rest = self.take().words()[::-1]
        return self.rest.pop()

    def number(self) -> int:
        word = self.word()
        return self.source.number(self.line, word)
