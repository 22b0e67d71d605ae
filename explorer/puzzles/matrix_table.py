"""Reading a matrix from a table of zeros and ones."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from explorer.formats.reading import Line, Source, bit, cells_of, quoted
from explorer.puzzles.matrix_dlx import read_names, split_names, unsupported
from explorer.puzzles.matrix_parts import (
    ROWS_BEFORE_COUNT,
    Parts,
    check_limits,
    count_ahead,
    default_names,
)

# The table.

_BETWEEN = ' \t,;"'
_ONLY_DIGITS = str.maketrans("", "", _BETWEEN)
_ONE = re.compile("1")


# Which format is it? Names can be numerals, so the lines have to be compared with each other.


def start_of_table(head: list[Line]) -> int | None:
    """The index of a table's first row; None for DLX1."""
    if _has_coordinates(head[0]):
        return None
    start = next((i for i, line in enumerate(head) if _is_row(line)), None)
    if start is None:
        return 1 if len(head) == 1 and _size(head[0]) else None
    if _size(head[start]) == (1, 1) and [len(_cells(line)) for line in head[start + 1 :]] == [1]:
        return start + 1  # "1 1" above one lone cell is a size, not a row
    if start == 0:
        return 0
    size, rows = _size(head[start - 1]), head[start:]
    if size and size[1] == len(_cells(rows[0])) and all(map(_is_row, rows)):
        return start
    header = titles_above_dlx(head)
    return None if header + 1 < len(head) and _names(head[header], head[header + 1]) else start


def header_above_labels(head: list[Line]) -> int | None:
    """The index of names after an empty corner, as pandas and R write them above labelled rows."""
    for index, (header, row) in enumerate(pairwise(head)):
        if re.match(r'(?:"")?[,;\t]', header.text):
            rest = without_label(row)
            aligned = rest != row and rest.filled_cells() == header.filled_cells()
            named = not (_is_row(header) or _size(header))
            # Zeros and ones are a column that lost its name, unless they begin a count.
            labels = [word for line in head[index + 1 :] for word in line.words()[:1]]
            labelled = not all(map(bit, labels)) or labels == ["0", "1"]
            return index if aligned and named and labelled and _is_row(rest) else None
        if not header.is_title():
            break
    return None


def without_label(line: Line) -> Line:
    return Line(line.number, re.sub(r'^(?:"[^"]*"|[^,;\t]*)', "", line.text, count=1))


def _has_coordinates(line: Line) -> bool:
    """Whether it starts with names such as `0,0 0,1`, which would otherwise pass for cells."""
    return re.match(r"\s*\d+,\d+ \d+,\d", line.text) is not None


def titles_above_dlx(head: list[Line]) -> int:
    """A title has few words in common with the next line, whose names the line after that uses."""
    for index in range(len(head) - 2):
        title, header, row = head[index : index + 3]
        if not title.is_title() or _names(title, header) or _is_row(header):
            break
        shared = set(title.words()) & set(header.words())
        if _names(header, row) and 2 * len(shared) < len(header.words()):
            return index + 1
    return 0


def _names(header: Line, row: Line) -> bool:
    """Whether the header names all the words of the row, which are all different."""
    words = row.words()
    return len(set(words)) == len(words) and set(words) <= set(header.words())


def _cells(line: Line) -> list[str]:
    return cells_of(line.words())


def _is_row(line: Line) -> bool:
    """A row with a bad cell is still one, if its repeats show that it is not a list of names."""
    words = line.words()
    if len(words) < 2:
        return bool(words) and all(map(bit, set(cells_of(words))))
    counts = Counter(words)
    bits = sum(count for word, count in counts.items() if bit(word))
    return bits == len(words) or (len(counts) < len(words) < 2 * bits)


def _size(line: Line) -> tuple[int, int] | None:
    found = re.fullmatch(r"(\d{1,18}) (\d{1,18})", " ".join(line.words()[:3]), re.ASCII)
    return (int(found[1]), int(found[2])) if found else None


def read_table(
    source: Source, above: list[Line], lines: Iterator[Line], labelled: bool = False
) -> Parts:
    sized = next((line for line in above if _size(line)), None)
    height, width = (sized and _size(sized)) or (None, None)
    if sized:
        check_limits(source, sized, 0, max(height or 0, width or 0))
        if not width:
            raise source.error(sized.number, "no_column")
    top = list(islice(lines, 2))
    width = width or _width(above, top)
    rows: list[tuple[int, ...]] = []
    last, ones, model = sized, 0, None
    for line in chain(top, lines):
        if len(rows) == ROWS_BEFORE_COUNT and not labelled:
            count_ahead(source, line, ones, _ones_in_table)
        last, shape = line, line.text.replace("1", "0")
        if shape == model:  # laid out like a row that was checked, which saves most of the time
            digits = line.text.translate(_ONLY_DIGITS)
        else:
            digits = _digits(source, line, top[0], width)
            if not shape.strip("0" + _BETWEEN):
                model = shape
        if len(rows) == height:
            raise source.error(line.number, "rows_over", expected=height)
        rows.append(tuple([one.end() for one in _ONE.finditer(digits)]))
        ones += len(rows[-1])
        check_limits(source, line, ones, len(rows))
    if last and height and len(rows) < height:
        raise source.error(last.number, "rows_missing", count=len(rows), expected=height)
    header = _table_header(source, [line for line in above if line is not sized], width)
    return header._replace(rows=tuple(rows))


def _width(above: list[Line], top: list[Line]) -> int:
    """That of the first row, unless the names and the second row agree on another."""
    widths = [len(_cells(line)) for line in top]
    return widths[-1] if above and _table_names(above[-1], widths[-1]) else widths[0]


def _digits(source: Source, line: Line, first: Line, width: int) -> str:
    cells = _cells(line)
    check_limits(source, line, 0, len(cells))
    source.check_aligned(line, first)
    if len(cells) != width:
        raise source.error(line.number, "row_length", count=len(cells), expected=width)
    digits = {cell: bit(cell) or "" for cell in dict.fromkeys(cells)}
    if wrong := next((cell for cell, digit in digits.items() if not digit), None):
        raise source.error(line.number, "not_a_bit", word=quoted(wrong))
    return "".join(map(digits.__getitem__, cells))


def _ones_in_table(text: str) -> int:
    return sum(map(text.lower().count, ("1", "#", "true")))


def _table_header(source: Source, above: list[Line], width: int) -> Parts:
    """The last line above the rows names the columns, if it has a name for each."""
    for line in above:
        if wrong := _bad_cell(line, width):
            raise source.error(line.number, "not_a_bit", word=quoted(wrong))
    for line in above:
        names = _table_names(line, width) if line is above[-1] else []
        if names and (len(set(names)) == len(names) or not line.is_title()):
            return read_names(source, line, names)
        if not line.is_title():
            raise source.error(line.number, "not_a_header", expected=width)
    return Parts(default_names(width), ())


def _table_names(line: Line, width: int) -> list[str]:
    # A spreadsheet's names are made fit for DLX1, in which the matrix may be written again.
    fields = filter(None, (field.strip(' "') for field in re.split("[,;\t]", line.text)))
    spreadsheet = [f if f == "|" else re.sub(r"[\s|:\\\"]+", "_", f) for f in fields]
    for names in split_names(line), spreadsheet:
        if len(names) - ("|" in names) == width and not any(map(unsupported, names)):
            return names
    return []


def _bad_cell(line: Line, width: int) -> str | None:
    """A first row such as `1 0 x` must not pass for names. Those that count, `0 1 2`, are names."""
    cells = _cells(line)
    wrong = [cell for cell in cells if not bit(cell)]
    counting = cells in ([str(start + i) for i in range(len(cells))] for start in (0, 1))
    return wrong[0] if 0 < 2 * len(wrong) <= len(cells) == width and not counting else None
