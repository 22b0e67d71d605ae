"""A matrix for homework."""

from explorer.dlx.problem import CoverKind
from explorer.formats.matrix.parts import default_names
from explorer.puzzles.dice import Dice
from explorer.puzzles.drafts import TABLE_COLUMNS, table_rows
from explorer.puzzles.matrix.model import Matrix


def draft(dice: Dice, cover: CoverKind) -> Matrix:
    return Matrix(default_names(TABLE_COLUMNS), table_rows(dice, cover))
