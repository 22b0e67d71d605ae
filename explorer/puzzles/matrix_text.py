"""A matrix as text: telling its two formats apart, and writing it so that it reads back."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from explorer.formats.reading import MOST_ONES, InputError, Line, Source
from explorer.puzzles.matrix_dlx import read_dlx
from explorer.puzzles.matrix_parts import Parts, check_limits, default_names
from explorer.puzzles.matrix_table import (
    header_above_labels,
    read_table,
    start_of_table,
    titles_above_dlx,
    without_label,
)

# Neither format can put a secondary column before a primary one, so a marked comment says it.
_SECONDARY = "//! secondary"
# Nor can they hold every name: `a\` would join two lines, and `1 2` may pass for a size.
_NAMES = "//! names"
_UNSAFE_NAME = re.compile(r"^[,;`]|[,;\\]$|//|[\"|:]")
_LINES_ABOVE = 6  # at most, before a table's first row: titles, its size, its names


def read_matrix(source: Source) -> Parts:
    lines = _lines(source)
    head = list(islice(lines, _LINES_ABOVE + 1))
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


def write_matrix(parts: Parts) -> str:
    """A text that reads back as the same matrix, whatever its names."""
    plain = default_names(len(parts.names))
    if parts.names == plain:
        return _write(parts)
    if not any(map(_UNSAFE_NAME.search, parts.names)) and _reads_back(text := _write(parts), parts):
        return text
    return " ".join([_NAMES, *parts.names]) + "\n" + _write(parts._replace(names=plain))


def _reads_back(text: str, parts: Parts) -> bool:
    """The first lines are enough to try, because they decide the format."""
    count = _LINES_ABOVE + 2
    head = "\n".join(text.split("\n", count)[:count])
    rows = parts.rows[: count - 1 - text.startswith(_SECONDARY)]
    try:
        return read_matrix(Source(head, "")) == parts._replace(rows=rows)
    except InputError:
        return False


def _write(parts: Parts) -> str:
    names, rows, secondary = parts
    width, primary = len(names), len(names) - len(secondary)
    plain_table = rows and not secondary and names == default_names(width) and width <= 100
    if all(rows) and not plain_table:
        lines = [" ".join(names), *(" ".join(names[c - 1] for c in row) for row in rows)]
        if secondary and 0 < primary < min(secondary):
            lines[0] = " ".join([*names[:primary], "|", *names[primary:]])
            secondary = frozenset()
    else:  # DLX1 has no way to write an empty row
        lines = [" ".join(names)]
        lines += (" ".join("01"[c + 1 in row] for c in range(width)) for row in map(set, rows))
    if secondary:
        lines.insert(0, " ".join([_SECONDARY, *map(str, sorted(secondary))]))
    return "\n".join(lines) + "\n"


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
    if not (line := _marked(source, _NAMES)):
        return ()
    names = tuple(line.text.split(None, width))
    if not width == len(names) == len(set(names)):
        raise source.error(line.number, "marked_names", expected=width)
    return names


def _marked_secondary(source: Source, width: int) -> frozenset[int]:
    if not (line := _marked(source, _SECONDARY)):
        return frozenset()
    columns = frozenset(source.number(line.number, word) for word in line.words())
    for column in columns:
        if not 1 <= column <= width:
            raise source.error(line.number, "no_such_column", number=column, most=width)
    return columns
