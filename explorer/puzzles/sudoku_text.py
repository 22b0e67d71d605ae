"""The text of sudokus: each on one line, or as a block with or without ruling."""

import re
from collections.abc import Iterator
from math import isqrt

from explorer.puzzles.reading import Line, Source, quoted

SIZES = (4, 9)
_RULING = r"[|+=\-\u2500-\u257f]"


def read_clues(source: Source) -> Iterator[tuple[int, ...]]:
    """Each grid in reading order, with 0 for a blank."""
    clues: list[int] = []
    size = last = 0
    for line in source.lines():
        cells = _cells(line)
        if not cells or (not clues and _is_title(line)):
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
            yield tuple(clues)
            clues = []
    if clues or not last:
        raise source.error(last or 1, "cut_short" if clues else "no_case")


def _cells(line: Line) -> str:
    words = line.words()
    if len(words) in SIZES and all(re.fullmatch(r"\d\.0", word) for word in words):
        return "".join(word[0] for word in words)  # a spreadsheet's 5.0
    cells = re.sub(_RULING, "", "".join(words))
    # The dots in the corners of a border are not blanks.
    return "" if "--" in line.text and not cells.strip(".:*") else cells


def _is_title(line: Line) -> bool:
    """A mistyped sudoku may have a word in it too, but it is mostly cells."""
    if not line.is_title() or sum(map(line.text.count, "0123456789._")) >= 16:
        return False
    words = line.words()
    return len(words) < 4 or 2 * sum(len(w) == 1 and not w.isalpha() for w in words) <= len(words)
