"""The text of a board for pentominoes: # for a cell to fill, and a dot for a hole."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from explorer.formats.grids import Cell, drawn
from explorer.formats.reading import LARGEST_SIDE, Source, cells_of, quoted

FULL_BOARD = 60  # the cells of a board that takes all twelve pieces


class TilingBoard(NamedTuple):
    height: int
    width: int
    cells: frozenset[Cell]  # those to fill


def read_pentominoes(source: Source) -> TilingBoard:
    rows: list[list[str]] = []
    starts: dict[int, int] = {}  # the rows that follow a blank line, and their lines
    first, last = None, -1
    for line in source.body():
        if line.number > last + 1:
            starts[len(rows)] = line.number
        first, last, row = first or line, line.number, cells_of(line.words())
        if not row or not {"#", "."}.issuperset(row):
            wrong = next((cell for cell in row if cell not in ("#", ".")), " ")
            raise source.error(line.number, "not_a_square", word=quoted(wrong))
        if rows and len(row) != len(rows[0]):
            raise source.error(line.number, "row_length", count=len(row), expected=len(rows[0]))
        source.check_aligned(line, first)
        rows.append(row)
        if max(len(rows), len(row)) > LARGEST_SIDE:
            size = {"height": len(rows), "width": len(row)}
            raise source.error(line.number, "board_limit", most=LARGEST_SIDE, **size)
    if _are_boards([rows[top:end] for top, end in pairwise([*starts, len(rows)])]):
        raise source.error(list(starts.values())[1], "second_board", most=FULL_BOARD)
    return TilingBoard(len(rows), len(rows[0]), frozenset(filled_cells(rows)))


def write_pentominoes(board: TilingBoard) -> str:
    return drawn(board.height, board.width, dict.fromkeys(board.cells, "#"), gap="") + "\n"


def filled_cells(rows: Iterable[Iterable[str]]) -> tuple[Cell, ...]:
    """The cells that are #, in reading order."""
    return tuple((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#")


def _are_boards(parts: list[list[list[str]]]) -> bool:
    """A blank line may lie inside a board, unless the parts could be tiled only one by one."""
    sizes = [len(filled_cells(part)) for part in parts]
    apart = all(size in range(5, FULL_BOARD + 1, 5) for size in sizes) and min(map(len, parts)) > 1
    return apart and sum(sizes) > FULL_BOARD
