"""Which row a `try` means."""

import re

from explorer.formats.log import Name
from explorer.puzzles.puzzle import Puzzle

_CELL = re.compile(r"\((\d{1,9}),(\d{1,9})\)")


def rows_by_name(puzzle: Puzzle, counts_from: int) -> dict[Name, int]:
    """Every row has its number. One that is labelled with a cell also has that."""
    rows: dict[Name, int] = {}
    less = 1 - counts_from
    for row in range(1, len(puzzle.problem.rows) + 1):
        rows[row - less,] = row
        if cell := _CELL.fullmatch(puzzle.row_label(row)):
            rows[int(cell[1]) - less, int(cell[2]) - less] = row
    return rows
