"""Sudokus in a spreadsheet, where a blank is an empty cell."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from explorer.formats.cells import split_cells
from explorer.formats.reading import MOST_TITLE_LINES, Line, Source
from explorer.formats.sudoku.line import FIELD, LENGTHS, SIZES

_SHEET_ROWS = 100_000  # at most in one stretch, which has to be seen whole


def _fields(line: Line) -> str:
    """The cells of a spreadsheet's row, with a space for each empty one; "" for any other line."""
    fields = split_cells(line.text[:10_000])
    is_row = len(fields) >= min(SIZES) and all(map(FIELD.fullmatch, fields))
    return "".join(field[:1] or " " for field in fields) if is_row else ""


def has_empty_cells(source: Source) -> bool:
    """Whether empty cells stand for blanks, and are not just a margin or a gap between boxes."""
    lines = list(islice(source.lines(empty_cells=True), 2 * MOST_TITLE_LINES))
    rows = [row for row in map(_fields, lines) if row]
    filled = [re.sub(r"\S", "#", row.rstrip()) for row in rows if row.strip()]
    if not filled:
        return bool(rows) and len(rows) == len(lines)
    count = filled[0].count("#")
    if len(set(filled)) == 1 and count in SIZES and count <= len(rows):
        return len(filled) < count
    return any(" " in row.strip() or len(row.strip()) not in LENGTHS for row in filled)


def sheet_lines(source: Source) -> Iterator[Line]:
    """The lines, with a dot for each empty cell of a grid."""
    lines = ((line, _fields(line)) for line in source.lines(empty_cells=True))
    for is_sheet, run in groupby(lines, key=lambda pair: bool(pair[1])):
        if not is_sheet:
            yield from (line for line, _ in run)
            continue
        rows = [Line(line.number, row) for line, row in islice(run, _SHEET_ROWS + 1)]
        if len(rows) > _SHEET_ROWS:
            raise source.error(rows[-1].number, "sheet_limit", most=_SHEET_ROWS)
        yield from _cut_out(source, rows)


def _cut_out(source: Source, rows: list[Line]) -> Iterator[Line]:
    """The grids of a sheet, without the empty rows and columns round them."""
    filled = [row for row in rows if row.text.strip()]
    width = len((filled or rows)[0].text)
    size = width if width in LENGTHS else max(n for n in (*SIZES, 81) if n <= width)
    left = min((len(row.text) - len(row.text.lstrip()) for row in filled), default=0)
    if width == size:
        left = 0
    elif left and max(len(row.text.rstrip()) for row in filled) - left != size:
        raise source.error(filled[0].number, "unclear_grid")
    if size not in SIZES:
        rows = filled
    elif len(filled) < len(rows):
        runs = (
            list(run) for void, run in groupby(rows, lambda row: row.text.isspace()) if not void
        )
        if len(rows) % size or (filled and all(len(run) % size == 0 for run in runs)):
            if len(filled) % size:
                empty = next(row for row in rows if row.text.isspace())
                raise source.error(empty.number, "unclear_grid")
            rows = filled
    for number, text in rows:
        if size != width != len(text) and text.strip():  # the margin must not hide a lost cell
            raise source.error(number, "row_length", count=len(text), expected=width)
        cells = text[left : left + size] + text[left + size :].rstrip()
        yield Line(number, cells.replace(" ", "."))
