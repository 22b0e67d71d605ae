"""Test matrices as `ROWS COLUMNS` and a table of 0 and 1."""

from collections.abc import Sequence

from explorer.errors import InputError
from explorer.formats.grids import Rows, bit_lines
from explorer.formats.matrix.parts import default_names
from explorer.puzzles.matrix.model import Matrix
from explorer.puzzles.table_cases import TableMaker
from explorer.storage.text import MOST_BYTES
from explorer.words import phrase


class MatrixMaker(TableMaker[Matrix]):
    one_a_file = True

    def smallest(self) -> Sequence[Matrix]:
        return _unnamed(1, ((1,),)), _unnamed(2, ((1,),))

    def written(self, cases: Sequence[Matrix]) -> str:
        return "".join(map(_table, cases))


def _unnamed(width: int, rows: Rows) -> Matrix:
    return Matrix(default_names(width), rows)


def _table(matrix: Matrix) -> str:
    width = len(matrix.names)
    if matrix.secondary:
        raise InputError(phrase("stress.secondary"))
    if 2 * len(matrix.rows) * width > MOST_BYTES:
        raise InputError(phrase("stress.large_table", most=MOST_BYTES // 2**20))
    return "\n".join([f"{len(matrix.rows)} {width}", *bit_lines(matrix.rows, width)]) + "\n"


MAKER = MatrixMaker(_unnamed, height=30, width=16)
