"""A table of experts for homework."""

from explorer.dlx.problem import CoverKind
from explorer.puzzles.dice import Dice
from explorer.puzzles.drafts import TABLE_COLUMNS, table_rows
from explorer.puzzles.experts.model import Experts


def draft(dice: Dice, cover: CoverKind) -> Experts:
    return Experts(TABLE_COLUMNS, table_rows(dice, cover))
