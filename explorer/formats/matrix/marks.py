"""The marked comments, which say what neither DLX text nor a table can."""

import json

from explorer.formats.matrix.parts import Parts, check_width, collect, default_names
from explorer.formats.tokenizer import Line, Source

SECONDARY = "//! secondary"
NAMES = "//! names"  # parted by spaces; it is read, but COLUMN_NAMES is written
COLUMN_NAMES = "//! column-names"
ROW_NAMES = "//! row-names"
NUMBERED = "//! numbered"  # Each line is a row, as the numbers of its columns.
MARKS = SECONDARY, NAMES, COLUMN_NAMES, ROW_NAMES

EMPTY_ROW = "-"


def marked(source: Source, mark: str) -> Line | None:
    """Return what follows the mark, on the first line that starts with it."""
    text = source.verbatim if mark in (COLUMN_NAMES, ROW_NAMES) else source.text
    if mark not in text:
        return None
    above, found, rest = f"\n{text}".partition(f"\n{mark} ")
    return Line(above.count("\n") + 1, rest.partition("\n")[0]) if found else None


def read_numbered(source: Source, mark: Line) -> Parts:
    width = source.number(mark, mark.text.strip())
    check_width(source, mark, width)
    rows = ((line, _columns(source, line, width)) for line in source.lines())
    return Parts(default_names(width), collect(source, rows))


def with_marks(source: Source, parts: Parts) -> Parts:
    width, secondary = len(parts.names), marked(source, SECONDARY)
    return Parts(
        _listed(source, COLUMN_NAMES, width) or _spaced_names(source, width) or parts.names,
        parts.rows,
        parts.secondary.union(_columns(source, secondary, width) if secondary else ()),
        _listed(source, ROW_NAMES, len(parts.rows)),
    )


def _columns(source: Source, line: Line, width: int) -> tuple[int, ...]:
    columns = [] if line.text.strip() == EMPTY_ROW else sorted(set(source.numbers(line)))
    for column in columns[:1] + columns[-1:]:
        if not 1 <= column <= width:
            raise source.error(line.number, "no_such_column", number=column, most=width)
    return tuple(columns)


def _listed(source: Source, mark: str, count: int) -> tuple[str, ...]:
    if not (line := marked(source, mark)):
        return ()
    try:
        names = json.loads(line.text)
        # Encoding refuses half a surrogate pair, and the bytes below 32 are control characters.
        valid = isinstance(names, list) and all(names) and min("".join(names).encode() + b" ") >= 32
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
