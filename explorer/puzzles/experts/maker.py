"""Test teams in which every problem has an expert."""

from explorer.puzzles.experts.model import Experts
from explorer.puzzles.table_cases import TableMaker

MAKER = TableMaker(Experts, height=20, width=20)
