"""The text of boards for pentominoes.

file  = board {blank line [title] board}
board = {row of "#" and "."}
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from explorer.errors import quoted
from explorer.formats.grids import Cell, drawn
from explorer.formats.tokenizer import LARGEST_SIDE, Line, Source, without_drawn_comment

FULL_BOARD = 60  # the cells of a board that takes all twelve pieces
_MOST_LINES = 10_000  # The file is seen whole, to tell where its boards end.
_PASTED_INDENT = 4
_CELLS = re.compile(r"[#.]#|#\.|#\s*$|[#.] [#.]")


class TilingBoard(NamedTuple):
    height: int
    width: int
    cells: frozenset[Cell]  # those to fill


def read_pentominoes(source: Source) -> Iterator[TilingBoard]:
    lines = list(islice(source.lines(_without_hash), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise source.error(lines[-1].number, "lines_limit", most=_MOST_LINES)
    sections: list[list[list[Line]]] = [[]]  # Under each title are runs of adjacent rows.
    for line, below in zip_longest(lines, lines[1:], fillvalue=Line(0, "")):
        runs = sections[-1]
        if runs and line.number == runs[-1][-1].number + 1:
            runs[-1].append(line)
        elif _is_title(line, below):
            source.skip(line)
            sections.append([])
        else:
            runs.append([line])
    if not any(sections):
        raise source.error(1, "no_case")
    for runs in filter(None, sections):
        yield from (_board(source, rows) for rows in _boards(source, runs))


def _without_hash(line: Line) -> str:
    """Cut off a comment. An indented `# text` stays, since it may be a row with holes."""
    text = without_drawn_comment(line)
    return line.text if text.isspace() else text


def _is_title(line: Line, below: Line) -> bool:
    """Tell whether a line is a title, and not a row with a remark or one drawn as XXXXX."""
    if not line.has_word():
        return False
    cells, (first, *rest) = line.cells(), line.words()
    kinds = set(cells) - {"#", "."}
    in_letters = len(kinds) <= min(2, len(cells) // 2) or kinds <= set("FILNPTUVWXYZ")
    if len(cells) > 2 and in_letters and all(len(kind) == 1 and kind.isascii() for kind in kinds):
        return False
    if set(first) == {"#"}:  # It is a banner, or a Markdown heading that cannot be a row.
        is_indented = line.text.find("#") > below.text.find("#") >= 0
        may_be_row = is_indented or len(first) == len(below.cells())
        is_heading = len(first) <= 3 and not may_be_row and "#" not in rest
        return is_heading or (len(rest) > 1 and rest[-1] == first != "#")
    return not _CELLS.search(line.text, 0, 200)


def _boards(source: Source, runs: list[list[Line]]) -> list[list[Line]]:
    """Join runs into one board, or keep them apart, whichever alone makes sense."""
    whole = [list(chain(*runs))]
    if len(runs) == 1 or min(map(len, runs)) == 1:
        return whole
    parts = [_board(source, run) for run in runs]
    sizes = [len(part.cells) for part in parts]
    tileable = [size in range(5, FULL_BOARD + 1, 5) for size in sizes]
    if len({part.width for part in parts}) > 1:
        return runs
    if sum(sizes) > FULL_BOARD and (all(tileable) or FULL_BOARD in sizes):
        return runs
    below_blank = next((run[0] for run in runs[1:] if run[0].after_blank), None)
    if below_blank and sum(sizes) != FULL_BOARD and any(tileable):
        raise source.error(below_blank.number, "second_board")
    return whole


def _board(source: Source, lines: list[Line]) -> TilingBoard:
    rows: list[list[str]] = []
    for line in _with_holes(source, lines):
        row = line.cells()
        if wrong := next((cell for cell in row or " " if cell not in ("#", ".")), None):
            if line.has_word():
                raise source.unclear(line)
            raise source.error(line.number, "not_a_square", word=quoted(wrong))
        source.check_aligned(line, lines[0])
        if rows and len(row) != len(rows[0]):
            if line.separator() != " " and len(line.fields()) == len(lines[0].fields()):
                shorter = line if len(row) < len(rows[0]) else lines[0]
                raise source.error(shorter.number, "empty_cell")
            raise source.error(line.number, "row_length", count=len(row), expected=len(rows[0]))
        rows.append(row)
        if max(len(rows), len(row)) > LARGEST_SIDE:
            size = {"height": len(rows), "width": len(row)}
            raise source.error(line.number, "board_limit", most=LARGEST_SIDE, **size)
    return TilingBoard(len(rows), len(rows[0]), frozenset(filled_cells(rows)))


def _with_holes(source: Source, lines: list[Line]) -> list[Line]:
    """Put a dot for each hole of a board that is drawn in only # and spaces."""
    texts = [line.text.rstrip() for line in lines]
    if any(text.strip("# ") or len(text) > _MOST_LINES for text in texts):
        return lines
    indents = [text.index("#") for text in texts]
    rows = [text[min(indents) :] for text in texts]
    spaced = any("# #" in row for row in rows) and not any("##" in row for row in rows)
    # The first line of pasted text often loses its indent.
    pasted = len(set(rows[1:])) == 1 and rows[1] == " " * max(indents[1], _PASTED_INDENT) + rows[0]
    if pasted or (spaced and any("#" in row[1::2] for row in rows)):
        raise source.error(lines[0].number, "unclear_spaces")
    if spaced:
        rows = [row[::2] for row in rows]
    width = max(map(len, rows)) if any(" " in row for row in rows) else 0
    dotted = (row.ljust(width).replace(" ", ".") for row in rows)
    return [line._replace(text=text) for line, text in zip(lines, dotted, strict=True)]


def filled_cells(rows: Iterable[Iterable[str]]) -> tuple[Cell, ...]:
    """Return the cells that are #, in reading order."""
    return tuple((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#")


def write_pentominoes(height: int, width: int, cells: frozenset[Cell]) -> str:
    return drawn(height, width, dict.fromkeys(cells, "#"), gap="") + "\n"
