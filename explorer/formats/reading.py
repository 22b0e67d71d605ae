"""From a user's file to lines of words: the one reading layer that every format shares."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from explorer.errors import InputError, quoted
from explorer.formats.cells import masked_quotes
from explorer.formats.remarks import Remarks, after_label, has_word
from explorer.storage.text import check_size, tidy
from explorer.words import phrase

MOST_ONES = 1_000_000
LARGEST_SIDE = 50


# What web pages, word processors and Chinese keyboards put in place of plain characters.
_PLAIN = (
    {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " ")
    | dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), "")
    | dict(zip(map(ord, "“”‘’、。−–—"), "\"\"'',.---", strict=True))
)
_SEPARATORS = ",;\"'[]"
_TO_SPACES = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS))
_MOST_WORDS = 4 * MOST_ONES  # on one line; more would fill the memory before a limit was seen
MOST_TITLE_LINES = 100
_BLOCK = 2**16  # characters
_NUMBERED_HEADING = re.compile(r"\s*# ?\d+:?")


class Line(NamedTuple):
    number: int
    text: str

    def words(self) -> list[str]:
        """Split at spaces, tabs, commas and semicolons, without quotes or brackets."""
        return self.text.translate(_TO_SPACES).split()

    def is_title(self) -> bool:
        return has_word(self.text)

    def is_heading(self) -> bool:
        """A title, or just the number of a case: "#2"."""
        return self.is_title() or _NUMBERED_HEADING.fullmatch(self.text) is not None

    def filled_cells(self) -> list[int]:
        """Which of a spreadsheet's cells hold something."""
        cells = re.split("[,;\t]", masked_quotes(self.text))
        return [i for i, cell in enumerate(cells) if cell.strip(' "')]


class Source:
    """A text to read, and the name that its errors give."""

    def __init__(self, text: str, name: str) -> None:
        check_size(len(text), name)
        text = tidy(text, name)
        self.verbatim = text
        self.text = text if text.isascii() else text.translate(_PLAIN)
        self.name = name
        self._remarks = Remarks()

    def without(self, remarks: Remarks) -> "Source":
        """The same text, less what are remarks to one puzzle."""
        source = object.__new__(Source)
        vars(source).update(vars(self), _remarks=remarks)
        return source

    def blocks(self) -> Iterator[tuple[int, str]]:
        """Many whole lines at a time, each block with the number of its first line."""
        number, start = 1, 0
        while start < len(self.text):
            end = self.text.find("\n", start + _BLOCK) + 1 or len(self.text)
            block = self._remarks.without_hashes(self.text[start:end])
            yield number, block
            number, start = number + block.count("\n"), end

    def lines(self, comment: str = "//", empty_cells: bool = False) -> Iterator[Line]:
        """The lines that hold something, without their comments.

        A line that starts with `comment` is one too. With `empty_cells`, a spreadsheet's rows are
        kept whole, even those that hold nothing.
        """
        padding = " " if empty_cells else ' \t,;"'
        nothing = re.compile(rf"(?:[{padding}\n]++|(?://|{re.escape(comment)}).*+)*+")
        for first, block in self.blocks():
            if nothing.fullmatch(block):
                continue
            for number, text in enumerate(block.split("\n"), first):
                text = self._remarks.without_slashes(text) if "//" in text else text
                text = text.rstrip(" " if empty_cells else None)
                held = text.lstrip(padding)
                # A fence of backticks comes along with text that is copied from a chat.
                if held and not held.startswith((comment, "```")):
                    if len(text) > _MOST_WORDS and sum(map(text.count, " \t,;")) > _MOST_WORDS:
                        raise self.error(number, "long_line", most=_MOST_WORDS)
                    yield Line(number, text)

    def body(self, holds_data: Callable[[Line], bool], labelled: bool = True) -> Iterator[Line]:
        """The lines after the title, less labels such as "Case 2:". There is at least one."""
        lines: Iterator[Line] = self.lines()
        if labelled and ":" in self.text:
            lines = (Line(number, after_label(text) or text) for number, text in lines)
        for line in islice(lines, MOST_TITLE_LINES):
            if not (line.is_heading() if labelled else line.is_title()):
                return chain([line], lines)
            if holds_data(line):
                raise self.mixed(line)
        raise self.error(1, "no_case")

    def mixed(self, line: Line) -> InputError:
        return self.error(line.number, "words_in_data", text=quoted(line.text))

    def error(self, line: int, key: str, /, **values: object) -> InputError:
        """The error `key` of translations/*/input.toml."""
        return InputError(phrase(f"input.{key}", **values), self.name, line)

    def number(self, line: int, word: str) -> int:
        """A whole number, also as a spreadsheet writes it: 4.0."""
        if len(word) <= 18 and word.isdigit() and word.isascii():
            return int(word)
        digits, _, fraction = word.partition(".")
        if not (digits.isascii() and digits.isdigit()) or fraction.strip("0"):
            raise self.error(line, "not_a_number", word=quoted(word))
        if len(digits) > 18:
            raise self.error(line, "huge_number", word=quoted(word))
        return int(digits)

    def check_aligned(self, line: Line, first: Line) -> None:
        """Empty cells are skipped, which must not move one row against another."""
        if any(separator in line.text for separator in ",;\t"):
            filled, model = line.filled_cells(), first.filled_cells()
            gap = "\t" not in line.text and filled and filled[-1] - filled[0] >= len(filled)
            moved = len(filled) == len(model) and filled != model
            if (gap or moved) and len(filled) == len(line.words()):
                raise self.error(line.number, "empty_cell")


_BITS = {"0": "0", "1": "1", "false": "0", "true": "1", ".": "0", "#": "1"}


def bit(word: str) -> str | None:
    """The digit 0 or 1, however it is written: also 1.0, and NumPy's 1.000e+00."""
    if plain := _BITS.get(word.lower()):
        return plain
    return word[0] if re.fullmatch(r"[01](\.0+|(\.0+)?[eE][+-]?0+)", word) else None


def cells_of(words: list[str]) -> list[str]:
    """The cells of a row, which may be packed into one word such as 1001 or #..#."""
    return list(words[0]) if len(words) == 1 and not bit(words[0]) else words
