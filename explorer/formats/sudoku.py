"""The text of sudokus: each on one line, or as a block with or without ruling."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from math import isqrt

from explorer.formats.reading import MOST_TITLE_LINES, Line, Source, quoted

SIZES = (4, 9)
_RULING = r"[|+=\-\u2500-\u257f]"
_LENGTHS = (4, 9, 16, 81)  # of a line: a row, or a whole sudoku
_DECIMAL = r"\d(?:\.0+|(?:\.0+)?[eE][+-]?0+)"  # a spreadsheet's 5.0, and NumPy's 5.000e+00
_FIELD = re.compile(rf"[\d._]?|{_DECIMAL}")
_SHEET_ROWS = 100_000  # at most in one stretch, which has to be seen whole


def read_sudoku(source: Source) -> Iterator[tuple[int, ...]]:
    """Each grid in reading order, with 0 for a blank."""
    clues: list[int] = []
    # A grid with a blank line inside may have lost a row and taken one from the next. It is held
    # back, with the line above that blank, until a grid ends where a paragraph does.
    held: list[tuple[int, tuple[int, ...]]] = []
    size = last = previous = gap = skipped = 0
    for line in _sheet_lines(source) if _has_empty_cells(source) else source.lines():
        cells = _cells(line)
        after_blank, previous = line.number > previous + 1, line.number
        skip = not cells or (not clues and _is_title(line))
        if not clues and (after_blank or skip or len(cells) != size):
            yield from (grid for _, grid in held)
            held.clear()
        gap = last if clues and after_blank else gap
        skipped = skipped + 1 if skip else 0
        if skipped > 10 * MOST_TITLE_LINES:
            raise source.error(line.number, "no_case")
        if skip:
            continue
        whole = not clues and len(cells) in (n * n for n in SIZES)
        if not clues:
            size = isqrt(len(cells)) if whole else len(cells)
        most = size if size in SIZES else max(SIZES)
        if wrong := cells.strip("._" + "0123456789"[: most + 1]):
            raise source.error(line.number, "not_a_digit", word=quoted(wrong[0]), most=most)
        if size not in SIZES:
            raise source.error(line.number, "sudoku_length", count=len(cells))
        if not whole and len(cells) != size:
            raise source.error(line.number, "row_length", count=len(cells), expected=size)
        clues += (0 if cell in "._" else int(cell) for cell in cells)
        last = line.number
        if len(clues) == size * size:
            if gap or held:
                held.append((gap, tuple(clues)))
            else:
                yield tuple(clues)
            clues, gap = [], 0
    if clues and held:
        raise source.error(held[0][0], "grid_short", expected=size)
    yield from (grid for _, grid in held)
    if clues or not last:
        raise source.error(last or 1, "cut_short" if clues else "no_case")


def write_sudoku(clues: tuple[int, ...]) -> str:
    digits, n = "".join(str(clue or ".") for clue in clues), isqrt(len(clues))
    return "".join(digits[start : start + n] + "\n" for start in range(0, n * n, n))


def _cells(line: Line) -> str:
    words = line.words()
    if len(words) in _LENGTHS and all(map(_FIELD.fullmatch, words)):
        return "".join(word[0] for word in words)
    cells = re.sub(_RULING, "", "".join(words))
    # The dots in the corners of a border are not blanks.
    return "" if "--" in line.text and not cells.strip(".:*") else cells


def _is_title(line: Line) -> bool:
    """A mistyped sudoku may have a word in it too, but it is mostly cells."""
    if not line.is_title() or sum(map(line.text.count, "0123456789._")) >= 16:
        return False
    words = line.words()
    return len(words) < 4 or 2 * sum(len(w) == 1 and not w.isalpha() for w in words) <= len(words)


# A spreadsheet, in which a blank is an empty cell.


def _fields(line: Line) -> str:
    """The cells of a spreadsheet's row, with a space for each empty one; "" for any other line."""
    separator = next((mark for mark in ",;" if mark in line.text), "\t")
    fields = [field.strip(' \t"') for field in line.text.split(separator, 1000)]
    is_row = len(fields) >= min(SIZES) and all(map(_FIELD.fullmatch, fields))
    return "".join(field[:1] or " " for field in fields) if is_row else ""


def _has_empty_cells(source: Source) -> bool:
    """Whether empty cells stand for blanks, and are not just a margin or a gap between boxes."""
    lines = list(islice(source.lines(empty_cells=True), 2 * MOST_TITLE_LINES))
    rows = [row for row in map(_fields, lines) if row]
    filled = [re.sub(r"\S", "#", row.rstrip()) for row in rows if row.strip()]
    if not filled:
        return bool(rows) and len(rows) == len(lines)
    count = filled[0].count("#")
    if len(set(filled)) == 1 and count in SIZES and count <= len(rows):
        return len(filled) < count
    return any(" " in row.strip() or len(row.strip()) not in _LENGTHS for row in filled)


def _sheet_lines(source: Source) -> Iterator[Line]:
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
    size = width if width in _LENGTHS else max(n for n in (*SIZES, 81) if n <= width)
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
