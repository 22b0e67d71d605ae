"""A table of ones, in which a click on a header makes its column secondary or primary."""

from explorer.puzzles.marks import Marks
from explorer.puzzles.matrix.model import Matrix
from explorer.puzzles.table_picture import TableOptions, draw_table
from explorer.shapes import Rect, Shape


def draw(matrix: Matrix, area: Rect, marks: Marks) -> list[Shape]:
    return draw_table(matrix, area, marks, TableOptions(clickable_headers=True))
