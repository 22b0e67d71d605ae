"""Reading and writing the grids of a sudoku file."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from math import isqrt

from explorer.errors import quoted
from explorer.formats.reading import MOST_TITLE_LINES, Line, Source, cells_of
from explorer.formats.remarks import NO_ERROR_CELL, Remarks
from explorer.formats.sudoku.line import SIZES, dashed_length, holds_sudoku, is_title, line_cells
from explorer.formats.sudoku.sheet import has_empty_cells, sheet_lines

# A # starts a comment, unless it stands for a blank.
_NO_BLANK = r"(?!(?=#*\d)(?=#\d*#)[\d#]{9,}$)"
_COMMENT = re.compile(rf"(?<!\S)(?=#){_NO_BLANK}#{NO_ERROR_CELL}.*", re.MULTILINE)
_USUAL_BLANK = re.compile("[0._]")
_LARGE_CELL = re.compile(r"[\w.*?-]|[12]\d")


def read_sudoku(source: Source) -> Iterator[tuple[int, ...]]:
    """Each grid in reading order, with 0 for a blank."""
    source = source.without(Remarks(_COMMENT, holds_sudoku, holds_sudoku))
    lines = sheet_lines(source) if has_empty_cells(source) else source.lines()
    head = list(islice(lines, 2 * MOST_TITLE_LINES))
    _refuse_large(source, head)
    top = _count_line(head)
    dashed = next(filter(None, map(dashed_length, head)), 0)
    grids = _grids(source, chain((line for line in head if line is not top), lines), dashed)
    if not top:
        yield from grids
        return
    expected, count = int(top.words()[0]), 0
    for count, grid in enumerate(grids, 1):
        if count > expected:
            raise source.error(top.number, "cases_over", expected=expected)
        yield grid
    if count < expected:
        raise source.error(top.number, "cases_missing", count=count, expected=expected)


def _count_line(head: list[Line]) -> Line | None:
    """A number alone on the first line counts the cases, unless it can be a row."""
    data = [*islice((line for line in head if not is_title(line)), 2)]
    words = data[0].words() if len(data) == 2 else []
    if len(words) != 1 or not re.fullmatch("[1-9][0-9]{0,7}", words[0]):
        return None
    return None if len(words[0]) == min(SIZES) and len(data[1].text) < 16 else data[0]


def _refuse_large(source: Source, head: list[Line]) -> None:
    """Sixteen rows of sixteen must not pass for sixteen small sudokus."""
    rows = []
    for line in head:
        words = [word for word in Line(0, line.text[:3000]).words() if word not in "|!"]
        cells = cells_of(words)
        if len(cells) in (16, 25, 256, 625) and all(map(_LARGE_CELL.fullmatch, cells)):
            rows.append((line.number, cells))
    if rows:
        length = len(rows[0][1])
        size = length if length <= 25 else isqrt(length)
        cells = [cell for _, row in rows[: size * size // length] for cell in row]
        blanks = sum(cell in "0._xX*?-" for cell in cells)
        beyond = any(cell not in "0123456789._xX*?-" or len(cell) > 1 for cell in cells)
        if len(cells) == size * size and blanks > size and (beyond or length > 16):
            raise source.error(rows[0][0], "large_sudoku", size=size)


def _grids(source: Source, lines: Iterator[Line], dashed: int) -> Iterator[tuple[int, ...]]:
    clues: list[int] = []
    # A grid with a blank line inside may have lost a row and taken one from the next. It is held
    # back, with the line above that blank, until a grid ends where a paragraph does.
    held: list[tuple[int, tuple[int, ...]]] = []
    size = last = previous = gap = skipped = 0
    usual, unusual = False, None  # whether this grid has dots or zeros, and its row with an x
    for line in lines:
        cells = line_cells(source, line, dashed)
        after_blank, previous = line.number > previous + 1, line.number
        skip = not cells or (not clues and bool(cells.strip("0123456789._")) and is_title(line))
        if not clues and (after_blank or skip or len(cells) != size):
            yield from (grid for _, grid in held)
            held.clear()
        gap = last if clues and after_blank else gap
        skipped = skipped + 1 if skip else 0
        if skipped > 10 * MOST_TITLE_LINES:
            raise source.error(line.number, "no_case")
        if skip:
            continue
        if dashed and not line.text.strip("- "):  # it may have been ruling, and not a blank row
            gap = line.number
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
        if not clues:
            usual, unusual = False, None
        if not whole and cells.strip("123456789"):
            if _USUAL_BLANK.search(line.text):
                usual = True
            else:
                unusual = unusual or line
            if usual and unusual:
                word = quoted(re.sub(r"[\d\s,;|!\"]", "", unusual.text)[:1])
                raise source.error(unusual.number, "not_a_digit", word=word, most=most)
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
