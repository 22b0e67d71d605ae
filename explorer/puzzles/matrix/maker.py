"""Test matrices as `ROWS COLUMNS` and a table of 0 and 1, and the ways to shrink one."""

from collections.abc import Sequence

from explorer.errors import InputError
from explorer.formats.grids import Rows
from explorer.formats.matrix.parts import default_names
from explorer.puzzles.dice import Dice
from explorer.puzzles.makers import Cut, Maker, Question
from explorer.puzzles.matrix.model import Matrix
from explorer.puzzles.table_cases import random_ones, table_cuts
from explorer.storage.text import MOST_BYTES
from explorer.words import phrase

_MOST_ROWS, _MOST_COLUMNS = 30, 16


class MatrixMaker(Maker[Matrix]):
    one_a_file = True
    log_line = "try ROW"

    def made(self, dice: Dice, growth: float, question: Question) -> Matrix:
        height, width = dice.size(_MOST_ROWS, growth), dice.size(_MOST_COLUMNS, growth)
        return _unnamed(*random_ones(dice, height, width, question))

    def smallest(self) -> Sequence[Matrix]:
        return _unnamed(1, ((1,),)), _unnamed(2, ((1,),))

    def largest(self) -> Sequence[Matrix]:
        columns = tuple(range(1, _MOST_COLUMNS + 1))
        return [_unnamed(len(columns), r) for r in (tuple(zip(columns)), (columns,) * _MOST_ROWS)]

    def cuts(self) -> Sequence[Cut[Matrix]]:
        return table_cuts(_unnamed)

    def written(self, cases: Sequence[Matrix]) -> str:
        return "".join(map(_table, cases))


def _unnamed(width: int, rows: Rows) -> Matrix:
    return Matrix(default_names(width), rows)


def _table(matrix: Matrix) -> str:
    columns = range(1, len(matrix.names) + 1)
    if matrix.secondary:
        raise InputError(phrase("stress.secondary"))
    if 2 * len(matrix.rows) * len(columns) > MOST_BYTES:
        raise InputError(phrase("stress.large_table", most=MOST_BYTES // 2**20))
    rows = (" ".join("1" if c in row else "0" for c in columns) for row in map(set, matrix.rows))
    return "\n".join([f"{len(matrix.rows)} {len(columns)}", *rows]) + "\n"


MAKER = MatrixMaker()
