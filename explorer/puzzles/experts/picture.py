"""A table with a person on each row, and a tick for each problem that they solve."""

from explorer.puzzles.experts.model import Experts
from explorer.puzzles.marks import Marks
from explorer.puzzles.table_picture import TableOptions, draw_table
from explorer.shapes import Rect, Shape


def draw(experts: Experts, area: Rect, marks: Marks) -> list[Shape]:
    return draw_table(experts, area, marks, TableOptions(one_icon="check", row_icon="person"))
