"""Reading a matrix in either format, with the marked comments that add to both."""

from collections.abc import Iterator
from itertools import chain, islice

from explorer.formats.matrix.detect import (
    header_above_labels,
    start_of_table,
    titles_above_dlx,
    without_label,
)
from explorer.formats.matrix.dlx import read_dlx
from explorer.formats.matrix.marks import NUMBERED, marked, with_marks
from explorer.formats.matrix.numbered import read_numbered
from explorer.formats.matrix.parts import Parts, check_limits
from explorer.formats.matrix.table import read_table
from explorer.formats.reading import MOST_ONES, Line, Source

LINES_ABOVE = 6  # at most, before a table's first row: titles, its size, its names


def read_matrix(source: Source) -> Parts:
    mark = marked(source, NUMBERED)
    return with_marks(source, read_numbered(source, mark) if mark else _read_unmarked(source))


def _read_unmarked(source: Source) -> Parts:
    lines = _lines(source)
    head = list(islice(lines, LINES_ABOVE + 1))
    if not head:
        raise source.error(1, "no_case")
    for line in head:
        if len(line.text) > MOST_ONES:  # before the guessing below splits it again and again
            words = line.words()
            check_limits(source, line, 0, len(words[0]) if len(words) == 1 else len(words) - 1)
    if (top := header_above_labels(head)) is not None:
        rows = map(without_label, chain(head[top + 1 :], lines))
        parts = read_table(source, head[: top + 1], rows, labelled=True)
    elif (start := start_of_table(head)) is None:
        parts = read_dlx(source, chain(head[titles_above_dlx(head) :], lines))
    else:
        parts = read_table(source, head[:start], chain(head[start:], lines))
    return parts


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
