"""Telling from its first lines whether a matrix is a table, and where its rows start."""

import re

from explorer.formats.matrix.dlx import is_header
from explorer.formats.tokenizer import Line, bit, digits

HEAD = 12  # lines that are looked at

# People write these for cells too. They are refused, and must not pass for names or labels.
_YES_OR_NO = {"yes", "no", "y", "n", "t", "f", "x", "o", "-", *"✓✔√✗×是否"}
_INDEX_NAMES = ("", "id", "idx", "index", "#", "unnamed: 0", "编号", "序号")
_SURE_COUNT = 4  # labels that count up; fewer may be cells, one of them mistyped
_COORDINATES = re.compile(r"\s*[(\[{]?\d+,\d+[)\]}]? +[(\[{]?\d+,\d")
_NO_LINE = Line(0, "")


def first_row(head: list[Line]) -> int | None:
    """Return where the rows of a table start among its first lines, or None for DLX text."""
    padded = [_NO_LINE, *head, _NO_LINE]
    for index, (above, line, below) in enumerate(zip(padded, head, padded[2:], strict=False)):
        if size := stated_size(line, below):
            if below is _NO_LINE or (is_row(below) and len(below.cells()) == size[1]):
                return index + 1
        elif not is_count(line, below) and (is_row(line) or _is_odd_row(above, line, below)):
            return index
        if all(is_header(line, row) for row in head[index + 1 : index + 3]):
            return None
    return None


def is_row(line: Line) -> bool:
    """Tell whether a line is nothing but cells."""
    cells = set(line.cells())
    return bool(cells) and all(map(bit, cells)) and not has_coordinates(line)


def is_packed(word: str, width: int) -> bool:
    """Tell whether a word is a whole row, as 101 and #.# are, but not a Markdown heading's ###."""
    return len(word) == width and not word.strip("01#.") and word not in ("##", "###")


def has_coordinates(line: Line) -> bool:
    """Tell whether a line starts with names such as `0,0 0,1`, which would pass for cells."""
    return _COORDINATES.match(line.text) is not None


def stated_size(line: Line, below: Line | None) -> tuple[int, int] | None:
    """Return ROWS and COLUMNS, if the line is two numbers that are not a row of the table."""
    numbers = [digits(word) or "" for word in line.words()[:3]]
    if len(numbers) != 2 or not all(0 < len(number) <= 18 for number in numbers):
        return None
    if is_row(line) and not (numbers == ["1", "1"] and below and len(below.cells()) == 1):
        return None
    return int(numbers[0]), int(numbers[1])


def is_count(line: Line, below: Line) -> bool:
    """Tell whether a line is a lone number above a size, and so counts the tables."""
    return line.text.strip().isdecimal() and stated_size(below, None) is not None


def _is_odd_row(above: Line, line: Line, below: Line) -> bool:
    """Tell whether a line is a row with a label, a faulty cell, or words for its cells."""
    cells = line.fields()
    even = below is _NO_LINE or len(below.fields()) == len(cells)
    if even and _are_worded(cells[1:] if cells[2:] else cells):
        may_be_names = is_row(below) and len(set(cells)) == len(cells)
        return _is_under(above, line) if above.text else _are_worded(cells) and not may_be_names
    if counts_up(_filled(line)[1:], 3) or counts_up(_filled(line), 3):
        return False
    bits = sum(map(bool, map(bit, cells[1:])))
    if bits >= (1 if below is _NO_LINE else 2) and _is_under(above, line):
        return True
    # "Week 1" has one cell too, so such a line is a row only between names and a row of theirs.
    is_short = not even and line.separator() == above.separator() != " "
    under = not is_row(below) and any(map(bit, below.fields()[1:])) and _is_under(above, below)
    return under and (bits > 0 or is_short)


def _is_under(names: Line, row: Line) -> bool:
    """Tell whether a row has a field for each name, and perhaps a label too."""
    count = len(_filled(names))
    return count > 0 and len(_filled(row)) <= count + 1 and len(row.fields()) >= count


def _filled(line: Line) -> list[str]:
    """Return the fields of a line, up to the last that is not empty."""
    fields = line.fields()
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _are_worded(cells: list[str]) -> bool:
    """Tell whether these are cells such as yes and no, and not the names x and y."""
    words = {cell.lower() for cell in set(cells) if cell and not bit(cell)}
    return len(cells) > 1 and bool(words) and words <= _YES_OR_NO and not words >= {"x", "y"}


def counts_up(words: list[str], least: int = 1) -> bool:
    """Tell whether the words are 0, 1, 2, … or 1, 2, 3, …, and there are enough of them."""
    start = int(words[:1] == ["1"])
    return len(words) >= least and all(word == str(n) for n, word in enumerate(words, start))


def has_labels(names: Line, rows: list[Line]) -> bool:
    """Tell whether the first field of each row can only be a label."""
    labels = [row.fields()[0] for row in rows]
    if len(rows[0].fields()) < 2 or not any(labels) or not _is_under(names, rows[0]):
        return False
    has_corner = len(_filled(names)) >= len(_filled(rows[0]))
    is_index = has_corner and names.fields()[0].lower() in _INDEX_NAMES
    if counts_up(labels):
        as_r_writes = all(row.text.startswith('"') and row.text.count('"') == 2 for row in rows)
        return is_index or as_r_writes or len(labels) >= _SURE_COUNT
    if is_index:
        return not all(map(bit, labels))
    varied = len(set(labels)) > 1 or (len(labels) == 1 and Line(0, labels[0]).has_word())
    are_cells = any(bit(label) or (" " in label and is_row(Line(0, label))) for label in labels)
    return varied and not (are_cells or _are_worded(labels))
