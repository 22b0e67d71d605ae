"""Reading a matrix in either format, with the marked comments that add to both."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from explorer.errors import InputError
from explorer.formats.matrix.brackets import has_nested_rows, nested_rows
from explorer.formats.matrix.detect import start_of_table, titles_above_dlx
from explorer.formats.matrix.dlx import read_dlx
from explorer.formats.matrix.labels import header_above_labels, labelled_row
from explorer.formats.matrix.literal import read_literally_or
from explorer.formats.matrix.marks import NUMBERED, marked, with_marks
from explorer.formats.matrix.numbered import read_numbered
from explorer.formats.matrix.parts import (
    ROWS_BEFORE_COUNT,
    Parts,
    check_limits,
    is_over_limit,
    unused_names,
)
from explorer.formats.matrix.table import read_table
from explorer.formats.matrix.worded import refuse_worded_table
from explorer.formats.reading import MOST_ONES, Line, Source
from explorer.formats.remarks import DRAWN, HASH_BESIDE_CELLS, Remarks

LINES_ABOVE = 6  # at most, before a table's first row: titles, its size, its names

# A name may start with #, so only a # with a space after it starts a comment.
_COMMENT = re.compile(r"(?=\#+[ \t])" + HASH_BESIDE_CELLS.pattern, HASH_BESIDE_CELLS.flags)
_BARRED_ROW = re.compile(r"^ *\|(?:[^|\n]*\|)?(?: *[01] *\|)+ *$", re.MULTILINE)
_ROW_AT_END = re.compile(r'(?<![\w.])[01](?:[\s,;"]*[01])+[\s,;"]*$')
_BRACKETS = ("<>", "[]", "()", "{}")


def read_matrix(source: Source) -> Parts:
    if mark := marked(source, NUMBERED):
        return with_marks(source, read_numbered(source, mark))
    parts = read_literally_or(source, _read_with_comments)
    ends = parts.names[0], parts.names[-1]
    if "".join(ends) in _BRACKETS and len(unused_names(parts, ends)) == len(ends):
        raise source.error(next(_lines(source)).number, "bracketed_names")
    return with_marks(source, parts)


def _read_with_comments(source: Source) -> Parts:
    """A # is a name or a cell if the matrix reads so and has a use for it."""
    if "# " not in source.text and "#\t" not in source.text:
        return _read(source)
    try:
        parts = _read(source)
        marks = [name for name in parts.names if not name.strip("#")]
        if not unused_names(parts, marks):
            return parts
    except InputError as error:
        line = error.line or 0
        if is_over_limit(error) or (
            line > ROWS_BEFORE_COUNT and "#" not in source.text.split("\n", line)[line - 1]
        ):
            raise
    return _read(source.without(Remarks(_COMMENT, _holds_row, cells=DRAWN, any_width=True)))


def _holds_row(text: str) -> bool:
    return _ROW_AT_END.search(text[-40:]) is not None


def _read(source: Source) -> Parts:
    lines = _lines(source)
    head = list(islice(lines, LINES_ABOVE + 1))
    if any(map(has_nested_rows, head)) or (len(head) > 1 and head[0].text.strip() in ("[", "{")):
        lines = nested_rows(source, chain(head, lines))
        head = list(islice(lines, LINES_ABOVE + 1))
    if not head:
        _refuse_barred_rows(source)
        raise source.error(1, "no_case")
    for line in head:
        if len(line.text) > MOST_ONES:  # before the guessing below splits it again and again
            words = line.words()
            check_limits(source, line, 0, len(words[0]) if len(words) == 1 else len(words) - 1)
    if labelled := header_above_labels(head):
        top, header = labelled
        rows = map(labelled_row, chain(head[top + 1 :], lines))
        return read_table(source, [*head[:top], header], rows, labelled=True)
    if (start := start_of_table(head)) is not None:
        return read_table(source, head[:start], chain(head[start:], lines))
    try:
        parts = read_dlx(source, chain(head[titles_above_dlx(head) :], lines))
    except InputError as error:
        if error.cause.key in ("input.repeated_name", "input.unknown_name"):
            refuse_worded_table(source, head, error.line or 0)
        raise
    if not parts.rows:
        _refuse_barred_rows(source)
    return parts


def _refuse_barred_rows(source: Source) -> None:
    """To DLX1 a Markdown table is nothing but comments."""
    if row := _BARRED_ROW.search(source.text, 0, 100_000):
        raise source.error(source.text.count("\n", 0, row.start()) + 1, "barred_row")


def _lines(source: Source) -> Iterator[Line]:
    """Without DLX1's comments. A line that ends in a backslash goes on in the next."""
    lines = source.lines(comment="|")
    for line in lines:
        if "\\" not in line.text:
            yield line
            continue
        pieces = [line.text]
        while (piece := pieces[-1].rstrip(',;" \t')).endswith("\\"):
            pieces[-1:] = piece[:-1], next(lines, Line(0, "")).text
            check_limits(source, line, 0, len(pieces))
        yield Line(line.number, " ".join(pieces)) if len(pieces) > 1 else line
