"""Telling the format of a matrix, and where its rows start, from its first lines.

Names can be numerals, so the lines have to be compared with each other.
"""

import re
from collections import Counter

from explorer.formats.matrix.table import line_cells, stated_size
from explorer.formats.reading import Line, bit, cells_of


def start_of_table(head: list[Line]) -> int | None:
    """The index of a table's first row; None for DLX1."""
    if _has_coordinates(head[0]):
        return None
    start = next((i for i, line in enumerate(head) if is_row(line)), None)
    if start is None:
        return 1 if len(head) == 1 and stated_size(head[0]) else None
    if stated_size(head[start]) == (1, 1) and [
        len(line_cells(line)) for line in head[start + 1 :]
    ] == [1]:
        return start + 1  # "1 1" above one lone cell is a size, not a row
    if start == 0:
        return 0
    size, rows = stated_size(head[start - 1]), head[start:]
    if size and size[1] == len(line_cells(rows[0])) and all(map(is_row, rows)):
        return start
    header = titles_above_dlx(head)
    return None if header + 1 < len(head) and names_all(head[header], head[header + 1]) else start


def titles_above_dlx(head: list[Line]) -> int:
    """A title has few words in common with the next line, whose names the line after that uses."""
    for index in range(len(head) - 2):
        title, header, row = head[index : index + 3]
        if not title.is_title() or names_all(title, header) or is_row(header):
            break
        shared = set(title.words()) & set(header.words())
        if names_all(header, row) and 2 * len(shared) < len(header.words()):
            return index + 1
    return 0


def _has_coordinates(line: Line) -> bool:
    """Whether it starts with names such as `0,0 0,1`, which would otherwise pass for cells."""
    return re.match(r"\s*\d+,\d+ \d+,\d", line.text) is not None


def names_all(header: Line, row: Line) -> bool:
    """Whether the header names all the words of the row, which are all different."""
    splits = (header.words(), row.words()), (header.text.split(), row.text.split())
    return any(
        len(set(words)) == len(words) and set(words) <= set(names) for names, words in splits
    )


def is_row(line: Line) -> bool:
    """A row with a bad cell is still one, if its repeats show that it is not a list of names."""
    words = line.words()
    if len(words) < 2:
        return bool(words) and all(map(bit, set(cells_of(words))))
    counts = Counter(words)
    bits = sum(count for word, count in counts.items() if bit(word))
    return bits == len(words) or (len(counts) < len(words) < 2 * bits)
