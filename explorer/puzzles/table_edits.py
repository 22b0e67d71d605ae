"""The edits of a table of ones, for the matrix and the experts.

A cell is (row, column) from 0. Row -1 is the headers, and column -1 the names of the rows.
"""

from random import Random

from explorer.errors import InputError
from explorer.formats.grids import Cell, Rows
from explorer.formats.tokenizer import MOST_ONES
from explorer.words import phrase


def toggled(rows: Rows, cell: Cell) -> Rows:
    """Return the rows after a click on a cell."""
    r, c = cell
    return (*rows[:r], tuple(sorted({*rows[r]} ^ {c + 1})), *rows[r + 1 :])


def painted(rows: Rows, start: Cell, cell: Cell) -> Rows:
    """Return the rows after a drag has made `cell` the same as `start`."""
    if min(*start, *cell) < 0 or (start[1] + 1 in rows[start[0]]) == (cell[1] + 1 in rows[cell[0]]):
        return rows
    return toggled(rows, cell)


def resized(rows: Rows, height: int, width: int) -> Rows:
    kept = tuple(tuple(column for column in row if column <= width) for row in rows[:height])
    return kept + ((),) * (height - len(kept))


def random_rows(random: Random, density: float, height: int, width: int) -> Rows:
    """Make random rows that leave no column empty, which would end a search at its first step."""
    if height * width > MOST_ONES:
        raise InputError(phrase("input.ones_limit", most=MOST_ONES))
    rows = [{c + 1 for c in range(width) if random.random() < density} for _ in range(height)]
    for column in sorted(set(range(1, width + 1)).difference(*rows)) if rows else ():
        random.choice(rows).add(column)
    return tuple(tuple(sorted(row)) for row in rows)
