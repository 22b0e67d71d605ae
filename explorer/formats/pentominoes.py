"""The text of boards for pentominoes: # for a cell to fill, and a dot for a hole."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from explorer.errors import quoted
from explorer.formats.grids import Cell, drawn
from explorer.formats.reading import LARGEST_SIDE, Line, Source, cells_of
from explorer.formats.remarks import DRAWN, HASH_BESIDE_CELLS, Remarks, after_label

FULL_BOARD = 60  # the cells of a board that takes all twelve pieces
_MOST_LINES = 10_000  # the file is seen whole, to tell where its boards end
_PASTED_INDENT = 4
_CELLS = re.compile(r"^\W*[#.][#.\s,;]|[#.][\s,;]?#|#[\s,;]?\.")


class TilingBoard(NamedTuple):
    height: int
    width: int
    cells: frozenset[Cell]  # those to fill


def read_pentominoes(source: Source) -> Iterator[TilingBoard]:
    for section in _sections(source):
        for lines in _boards(source, section):
            board = _board(source, lines)
            _refuse_row_like_comment(source, lines, board.width)
            yield board


def write_pentominoes(board: TilingBoard) -> str:
    return drawn(board.height, board.width, dict.fromkeys(board.cells, "#"), gap="") + "\n"


def filled_cells(rows: Iterable[Iterable[str]]) -> tuple[Cell, ...]:
    """The cells that are #, in reading order."""
    return tuple((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#")


def _sections(source: Source) -> Iterator[list[list[Line]]]:
    """The rows under each title, in runs of lines that follow one another."""
    runs: list[list[Line]] = []
    last = -1
    remarks = Remarks(HASH_BESIDE_CELLS, _holds_cells, cells=DRAWN, any_width=True)
    # A label before a row would hide where a board starts, and how far the row is indented.
    lines = source.without(remarks).body(_holds_data, labelled=False)
    for count, line in enumerate(lines):
        if count == _MOST_LINES:
            raise source.error(line.number, "lines_limit", most=_MOST_LINES)
        if line.number > last + 1 and line.is_title() and not _holds_data(line):
            if runs:
                yield runs
            runs, last = [], -1
            continue
        if line.number > last + 1:
            runs.append([])
        runs[-1].append(line)
        last = line.number
        if len(runs[-1]) > LARGEST_SIDE or len(line.text) > _MOST_LINES:
            _board(source, runs[-1])  # refuses it, before the rest is read
    if runs:
        yield runs


def _holds_cells(text: str) -> bool:
    return _holds_data(Line(0, text))


def _holds_data(line: Line) -> bool:
    """It has cells in it, or is drawn in letters, as XXXXX, xxoox and FFILL are."""
    if "#" in after_label(line.text):
        return True
    words = line.words()
    if len(words) == 1 and len(row := words[0]) > 1 and row.isascii():
        if len(set(row) - {"#", "."}) <= min(2, len(row) // 2):
            return True
        if len(row) > 4 and not row.strip("FILNPTUVWXYZ#."):
            return True
    if len(words) > 2 and len(set(words)) < 3 and len(words[0]) == 1:
        return True
    return bool(_CELLS.search(line.text[:200]) and not re.fullmatch(r"\s*#+ .*\w #+", line.text))


def _boards(source: Source, runs: list[list[Line]]) -> list[list[Line]]:
    """A gap ends a board where the runs cannot be one, and is refused where they may be either."""
    whole = [list(chain(*runs))]
    if len(runs) == 1 or min(map(len, runs)) == 1:
        return whole
    sizes = [sum(line.text.count("#") for line in run) for run in runs]
    tileable = [size in range(5, FULL_BOARD + 1, 5) for size in sizes]
    if len({_board(source, run).width for run in runs}) > 1:
        return runs
    if sum(sizes) > FULL_BOARD and (all(tileable) or FULL_BOARD in sizes):
        return runs
    if sum(sizes) != FULL_BOARD and any(tileable):
        texts = source.text.split("\n", runs[-1][0].number)
        for above, below in pairwise(runs):
            if any(not t.strip(' \t,;"') for t in texts[above[-1].number : below[0].number - 1]):
                raise source.error(below[0].number, "second_board")
    return whole


def _board(source: Source, lines: list[Line]) -> TilingBoard:
    rows: list[list[str]] = []
    for line, text in zip(lines, _with_holes([line.text for line in lines]), strict=True):
        row = cells_of(Line(line.number, text).words())
        if not row or not {"#", "."}.issuperset(row):
            wrong = next((cell for cell in row if cell.strip("#.")), row[0] if row else " ")
            raise source.error(line.number, "not_a_square", word=quoted(wrong))
        if rows and len(row) != len(rows[0]):
            if any(line.text.count(mark) == lines[0].text.count(mark) > 0 for mark in ",;\t"):
                raise source.error(
                    (line if len(row) < len(rows[0]) else lines[0]).number, "empty_cell"
                )
            raise source.error(line.number, "row_length", count=len(row), expected=len(rows[0]))
        source.check_aligned(line, lines[0])
        rows.append(row)
        if max(len(rows), len(row)) > LARGEST_SIDE:
            size = {"height": len(rows), "width": len(row)}
            raise source.error(line.number, "board_limit", most=LARGEST_SIDE, **size)
    return TilingBoard(len(rows), len(rows[0]), frozenset(filled_cells(rows)))


def _refuse_row_like_comment(source: Source, lines: list[Line], width: int) -> None:
    """Beside a board three wide, `### top` may be a row as well as a heading."""
    rows = [line.text for line in lines]
    ragged = _with_holes(rows) != rows  # then a row may have any number of cells
    if width > 3 and not ragged:
        return
    texts = source.text.split("\n", lines[-1].number + 1)[: lines[-1].number + 1]
    for number in range(max(lines[0].number - 1, 1), len(texts) + 1):
        text = texts[number - 1]
        found = re.fullmatch(r"( *)(#{1,3}) +[^\s#./][^#]*", text)
        if not found or (number < lines[0].number and text.startswith("# ")):
            continue  # "# My board" above a board is a comment, whatever the board
        if len(found[2]) == width or (ragged and (found[1] or number > lines[0].number)):
            raise source.mixed(Line(number, text))


def _with_holes(texts: list[str]) -> list[str]:
    """In a board of nothing but # and spaces, a space where another row has a cell is a hole."""
    if any(len(text) > _MOST_LINES or text.strip("# ") for text in texts):
        return texts
    indents = [text.index("#") for text in texts]
    pasted = indents[0] == 0 and len(set(indents[1:])) == 1 and indents[1] >= _PASTED_INDENT
    if pasted and len({text.strip() for text in texts}) == 1:  # the first line lost its indent
        return texts
    rows = [text[min(indents) :] for text in texts]
    if not any("##" in row for row in rows):  # a space after every cell
        if any("#" in row[1::2] for row in rows) or len(set(rows)) == 1:
            return texts
        rows = [row[::2] for row in rows]
    if not any(" " in row for row in rows):
        return texts
    width = max(map(len, rows))
    return [row.ljust(width).replace(" ", ".") for row in rows]
