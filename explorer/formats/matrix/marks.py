"""The marked comments, which say what neither DLX1 nor a table can."""

import json
import re
from collections.abc import Iterator, Sequence

from explorer.formats.matrix.parts import Parts
from explorer.formats.reading import Line, Source

SECONDARY = "//! secondary"
NAMES = "//! names"  # parted by spaces; it is read, but COLUMN_NAMES is written
COLUMN_NAMES = "//! column-names"
ROW_NAMES = "//! row-names"
NUMBERED = "//! numbered"

_UNPRINTABLE = re.compile("[\0-\x1f\ud800-\udfff]")


def marked(source: Source, mark: str) -> Line | None:
    """What follows the mark, letter for letter, on the first line that starts with it."""
    text = source.verbatim if mark in (COLUMN_NAMES, ROW_NAMES) else source.text
    found = mark in text and re.search(rf"^{mark}\b(.*)", text, re.MULTILINE)
    return Line(text.count("\n", 0, found.start()) + 1, found[1]) if found else None


def with_marks(source: Source, parts: Parts) -> Parts:
    width = len(parts.names)
    return Parts(
        _listed(source, COLUMN_NAMES, width) or _spaced_names(source, width) or parts.names,
        parts.rows,
        parts.secondary | _secondary(source, width),
        _listed(source, ROW_NAMES, len(parts.rows)) or parts.row_names,
    )


def names_line(mark: str, names: Sequence[str]) -> Iterator[str]:
    if names:
        yield f"{mark} {json.dumps(names, ensure_ascii=False, separators=(',', ':'))}"


def secondary_line(columns: frozenset[int]) -> Iterator[str]:
    if columns:
        yield " ".join([SECONDARY, *map(str, sorted(columns))])


def _listed(source: Source, mark: str, count: int) -> tuple[str, ...]:
    if not (line := marked(source, mark)):
        return ()
    try:
        names = json.loads(line.text)
        valid = isinstance(names, list) and all(names) and not _UNPRINTABLE.search("".join(names))
    except (ValueError, TypeError, RecursionError):
        valid = False
    if not valid or len(names) != count:
        raise source.error(line.number, "listed_names", expected=count)
    return tuple(names)


def _spaced_names(source: Source, width: int) -> tuple[str, ...]:
    if not (line := marked(source, NAMES)):
        return ()
    names = tuple(line.text.split(None, width))
    if not width == len(names) == len(set(names)):
        raise source.error(line.number, "marked_names", expected=width)
    return names


def _secondary(source: Source, width: int) -> frozenset[int]:
    line = marked(source, SECONDARY)
    return frozenset(column_numbers(source, line, width) if line else ())


def column_numbers(source: Source, line: Line, width: int) -> list[int]:
    columns = [source.number(line.number, word) for word in line.words()]
    for column in columns:
        if not 1 <= column <= width:
            raise source.error(line.number, "no_such_column", number=column, most=width)
    return columns
