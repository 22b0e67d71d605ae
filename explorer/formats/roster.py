"""A class list: a student on each line, or a table in which one column names the students."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from explorer.errors import InputError, quoted
from explorer.words import Phrase, phrase

MOST_STUDENTS = 5000
_MOST_ABOVE = 10  # rows of a title and a header
_DELIMITERS = "\t;,，"  # of two that fit equally well, the first is taken
_NO_DELIMITER = "\0"
_LONGEST_NAME = 1000
_PLAIN = str.maketrans("\xa0", " ", "\u200b\ufeff")  # what a copy from a web page brings along
_FOOTER = re.compile(r"(?:grand )?totals?:?|合计|总计", re.IGNORECASE)
_HEADER = re.compile(
    r"(?:(?:student|pupil|participant|full|first|last|given|family|sur|user|login|name|id|number"
    r"|no|nr|e-?mail|address|class|group|section|roster|学生|學生|姓名|名字|名单|学号|學號|编号"
    r"|序号|班级|邮箱)s?[\W_]*)+|#",
    re.IGNORECASE,
)
_SERIAL = re.compile(r"#|no\.?|nr\.?|序号", re.IGNORECASE)
_HALF_NAME = re.compile(r"(?:first|last|given|family|sur|fore)[\W_]*names?|姓|名", re.IGNORECASE)
_EXCEL_TEXT = re.compile(r'="(\d+)"')  # how an export keeps leading zeros
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def margin(self) -> int:
        """Count the empty cells on its left."""
        return next(index for index, cell in enumerate(self.cells) if cell)


class Roster(NamedTuple):
    students: list[str]
    passed_over: list[Row]  # a title, a header and a total, of which the user should hear
    column: str | None = None  # the header or number of the one that was used, in a table
    doubt: Phrase | None = None  # why that may be the wrong one


def read_roster(text: str, file: str, column: str | None = None) -> Roster:
    rows = _table(text.translate(_PLAIN), file)
    start, end = _first_student(rows), len(rows)
    if rows and _FOOTER.fullmatch(rows[-1].cells[rows[-1].margin]):
        end -= 1
    if start >= end:
        raise InputError(phrase("homework.roster.empty"), file, 1)
    margin = min(row.margin for row in rows[max(start - 1, 0) : end])
    header = rows[start - 1].cells[margin:] if start else []
    width = max(len(row.cells) for row in rows[start:end]) - margin
    index = _column_index(column, header, width, file) if column else 0
    lines: dict[str, int] = {}
    for line, cells in rows[start:end]:
        cell = _cell(cells, margin + index)
        name = number[1] if (number := _EXCEL_TEXT.fullmatch(cell)) else cell
        if not name:
            raise InputError(phrase("homework.roster.no_name"), file, line)
        if len(name) > _LONGEST_NAME:
            raise InputError(phrase("homework.roster.long_name", most=_LONGEST_NAME), file, line)
        if _ROUNDED.fullmatch(name):
            raise InputError(phrase("homework.roster.rounded", name=quoted(name)), file, line)
        if name in lines:
            key = "repeated_in_table" if len(cells) > 1 else "repeated"
            cause = phrase(f"homework.roster.{key}", name=quoted(name), line=str(lines[name]))
            raise InputError(cause, file, line)
        lines[name] = line
    if len(lines) > MOST_STUDENTS:
        raise _too_long(file)
    roster, title = Roster([*lines], rows[:start] + rows[end:]), _cell(header, index)
    if width == 1:
        return roster
    doubt = None if column else _doubt(title, roster.students)
    return roster._replace(column=quoted(title) if title else str(index + 1), doubt=doubt)


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _column_index(column: str, header: list[str], width: int, file: str) -> int:
    """Find a column by its header, or else by its number."""
    for names in header, map(str, range(1, width + 1)):
        for index, name in enumerate(names):
            if name.casefold() == column.strip().casefold():
                return index
    raise InputError(phrase("homework.roster.no_column", name=quoted(column), most=width), file)


def _doubt(title: str, names: list[str]) -> Phrase | None:
    """Say why this column may not be the one that names the students, if there is a reason."""
    counting = all(name.lstrip("0") == str(number) for number, name in enumerate(names, 1))
    if counting or (_SERIAL.fullmatch(title) and all(len(name) <= 4 for name in names)):
        return phrase("homework.roster.serial")
    return phrase("homework.roster.half_name") if _HALF_NAME.fullmatch(title) else None


def _too_long(file: str) -> InputError:
    return InputError(phrase("homework.roster.too_long", most=MOST_STUDENTS), file)


def _table(text: str, file: str) -> list[Row]:
    if named := re.match(r"sep=([^\n\"])\n", text):  # Excel's own hint
        return [*_rows("\n" + text[named.end() :], named[1], file)]
    return [*_rows(text, _delimiter(text), file)]


def _delimiter(text: str) -> str:
    """Return the delimiter that most lines have. In a plain list, a comma is part of a name."""
    sample = text[:100_000]
    lines = [line for line in re.sub(r'"[^"]*"', "_", sample).split("\n") if line.strip()]
    best = max(_DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))
    split = [line for line in lines if best in line]
    headed = bool(split) and _HEADER.fullmatch(split[0].partition(best)[0].strip())
    return best if headed or 2 * len(split) > len(lines) else _NO_DELIMITER


def _rows(text: str, delimiter: str, file: str) -> Iterator[Row]:
    """Yield the rows that hold something."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, count = 1, 0
    try:
        for cells in reader:
            if cells and "\n" in cells[0].strip():  # It would swallow the students below it.
                raise InputError(phrase("homework.roster.open_quote"), file, line)
            row = Row(line, [cell.strip() for cell in cells])
            # A fence of backticks comes along with text that is copied from a chat.
            if any(c.strip(_DELIMITERS) for c in row.cells) and not cells[0].startswith("```"):
                count += 1
                yield row
            if count > MOST_STUDENTS + _MOST_ABOVE:
                raise _too_long(file)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(phrase("homework.roster.open_quote"), file, line) from error


def _first_student(rows: list[Row]) -> int:
    """Find the row below the header, if any. A title above that is narrower, or stands apart."""
    for index, row in reversed([*enumerate(rows[:_MOST_ABOVE])]):
        above = rows[:index]
        narrower = all(other.filled < row.filled for other in above)
        apart = 0 < index <= 2 and row.line > above[-1].line + 1
        if (narrower or apart) and _is_header(row, rows[index + 1 :]):
            return index + 1
    return 0


def _is_header(row: Row, below: list[Row]) -> bool:
    """Tell a header by its words, or in a table by its standing over a column of numbers."""
    named = [bool(_HEADER.fullmatch(cell[:40])) for cell in row.cells if cell]
    numbered = len(below) > 1 and all(other.cells[0].isdigit() for other in below)
    over_numbers = numbered and row.filled > 1 and not re.search(r"\d", row.cells[0])
    return named[0] or 2 * sum(named) > len(named) or over_numbers
