"""Rows as the numbers of their columns: the form that holds any matrix in little space."""

from collections.abc import Iterator

from explorer.formats.matrix.marks import NUMBERED, column_numbers
from explorer.formats.matrix.parts import Parts, check_limits, default_names
from explorer.formats.reading import Line, Source

_EMPTY_ROW = "-"


def read_numbered(source: Source, mark: Line) -> Parts:
    width = source.number(mark.number, mark.text.strip())
    check_limits(source, mark, 0, width)
    if not width:
        raise source.error(mark.number, "no_column")
    rows: list[tuple[int, ...]] = []
    ones = 0
    for line in source.lines():
        row = () if line.text.strip() == _EMPTY_ROW else column_numbers(source, line, width)
        rows.append(tuple(sorted(set(row))))
        ones += len(row)
        check_limits(source, line, ones, len(rows))
    return Parts(default_names(width), tuple(rows))


def numbered_lines(parts: Parts) -> Iterator[str]:
    yield f"{NUMBERED} {len(parts.names)}"
    for row in parts.rows:
        yield " ".join(map(str, row)) or _EMPTY_ROW
