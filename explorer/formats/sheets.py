"""Square grids in a spreadsheet, where an empty cell is a blank."""

from collections.abc import Iterator
from itertools import chain, groupby, islice

from explorer.formats.tokenizer import MOST_TITLE_LINES, PADDING, Line, Source, digits

_MOST_ROWS = 100_000  # in one stretch, which has to be seen whole


def with_blanks(source: Source, lines: Iterator[Line], sizes: tuple[int, ...]) -> Iterator[Line]:
    """Yield the lines, with a dot for each empty cell of a grid and no margin round it."""
    head = list(islice(lines, 2 * MOST_TITLE_LINES))
    lines = chain(head, lines)
    if not any(" " in _cells(line) for line in head):
        yield from (line for line in lines if line.text.strip(PADDING))
        return
    for in_sheet, run in groupby(((line, _cells(line)) for line in lines), lambda p: bool(p[1])):
        if not in_sheet:
            yield from (line for line, _ in run if line.text.strip(PADDING))
            continue
        rows = [line._replace(text=cells) for line, cells in islice(run, _MOST_ROWS + 1)]
        if len(rows) > _MOST_ROWS:
            raise source.error(rows[-1].number, "sheet_limit", most=_MOST_ROWS)
        if filled := [row for row in rows if row.text.strip()]:
            yield from _cut_out(source, rows, filled, sizes)


def _cells(line: Line) -> str:
    """Return the cells of a sheet's row, with a space for an empty one; "" for any other line."""
    if len(line.text) > 10_000 or line.separator() == " ":
        return ""
    cells = [digits(field) or field or " " for field in line.fields()]
    return "".join(cells) if len(cells) >= 4 and all(len(cell) == 1 for cell in cells) else ""


def _cut_out(
    source: Source, rows: list[Line], filled: list[Line], sizes: tuple[int, ...]
) -> Iterator[Line]:
    """Yield the rows of the grids, without the empty rows and columns round them."""
    lengths = [*sizes, *(size * size for size in sizes)]
    patterns = {tuple(i for i, cell in enumerate(row.text) if cell != " ") for row in filled}
    used, width = sorted(set(chain(*patterns))), len(filled[0].text)
    sparse = width in lengths and len(filled) < len(used)  # Its other rows are all blank.
    columns = used  # These are all, if every row fills them.
    if not (len(patterns) == 1 and len(used) in sizes and not sparse):
        length = width if width in lengths else max(n for n in (*sizes, lengths[-1]) if n <= width)
        left = 0 if length == width else used[0]
        if left and used[-1] + 1 - left != length:
            raise source.error(filled[0].number, "unclear_grid")
        if odd := next((r for r in filled if len(r.text) != width), None):
            raise source.error(odd.number, "row_length", count=len(odd.text), expected=width)
        columns = list(range(left, max(left + length, used[-1] + 1)))
    size = len(columns)
    runs = [list(run) for empty, run in groupby(rows, lambda row: row.text.isspace()) if not empty]
    if size not in sizes or len(rows) % size or all(len(run) % size == 0 for run in runs):
        if size in sizes and len(filled) % size and len(filled) < len(rows):
            raise source.error(next(r for r in rows if r.text.isspace()).number, "unclear_grid")
        rows = filled  # The empty rows stand between the grids, and not in them.
    for row in rows:
        text = row.text.ljust(columns[-1] + 1).replace(" ", ".")
        yield row._replace(text="".join(text[column] for column in columns))
