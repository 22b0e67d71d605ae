"""Reading a matrix in either format, with the marked comments that add to both."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from explorer.formats.matrix.detect import (
    header_above_labels,
    start_of_table,
    titles_above_dlx,
    without_label,
)
from explorer.formats.matrix.dlx import read_dlx
from explorer.formats.matrix.parts import Parts, check_limits
from explorer.formats.matrix.table import read_table
from explorer.formats.reading import MOST_ONES, Line, Source

# Neither format can put a secondary column before a primary one, so a marked comment says it.
SECONDARY_MARK = "//! secondary"
# Nor can they hold every name: `a\` would join two lines, and `1 2` may pass for a size.
NAMES_MARK = "//! names"
LINES_ABOVE = 6  # at most, before a table's first row: titles, its size, its names


def read_matrix(source: Source) -> Parts:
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
    secondary = parts.secondary | _marked_secondary(source, len(parts.names))
    return Parts(_marked_names(source, len(parts.names)) or parts.names, parts.rows, secondary)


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


def _marked(source: Source, mark: str) -> Line | None:
    """What follows the mark, on the first line that starts with it."""
    found = mark in source.text and re.search(rf"^{mark}\b(.*)", source.text, re.MULTILINE)
    return Line(source.text.count("\n", 0, found.start()) + 1, found[1]) if found else None


def _marked_names(source: Source, width: int) -> tuple[str, ...]:
    if not (line := _marked(source, NAMES_MARK)):
        return ()
    names = tuple(line.text.split(None, width))
    if not width == len(names) == len(set(names)):
        raise source.error(line.number, "marked_names", expected=width)
    return names


def _marked_secondary(source: Source, width: int) -> frozenset[int]:
    if not (line := _marked(source, SECONDARY_MARK)):
        return frozenset()
    columns = frozenset(source.number(line.number, word) for word in line.words())
    for column in columns:
        if not 1 <= column <= width:
            raise source.error(line.number, "no_such_column", number=column, most=width)
    return columns
