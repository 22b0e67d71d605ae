"""Which row a `try` means."""

import re

from explorer.formats.log import Name
from explorer.puzzles.puzzle import Puzzle

_CELL = re.compile(r"\((\d{1,9}),(\d{1,9})\)")


def rows_by_name(puzzle: Puzzle, counts_from: int) -> dict[Name, int]:
    """Map each name that a `try` can use to its row: the number, and the cell if it has one."""
    rows: dict[Name, int] = {}
    shift = 1 - counts_from
    for row in range(1, len(puzzle.problem.rows) + 1):
        rows[row - shift,] = row
        if cell := _CELL.fullmatch(puzzle.row_label(row)):
            rows[int(cell[1]) - shift, int(cell[2]) - shift] = row
    return rows
