"""Random problems of a size to work by hand, from which homework is picked."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from explorer.dlx.problem import CoverKind
from explorer.dlx.rules import RULES
from explorer.formats.grids import Rows
from explorer.puzzles import PUZZLES
from explorer.puzzles.dice import Dice
from explorer.puzzles.puzzle import Puzzle

Drafter = Callable[[Dice, CoverKind], Puzzle]

COVER_SIZE = 4  # the rows in the cover that a draft aims for
TABLE_COLUMNS = 9


def with_drafts() -> tuple[str, ...]:
    """Return the names of the puzzles that can be set as homework."""
    return tuple(name for name in PUZZLES if find_spec(f"explorer.puzzles.{name}.draft"))


def drafter_of(puzzle: str) -> Drafter:
    """Return a puzzle's function for drafts: for "monsters", `draft` in monsters/draft.py."""
    drafter: Drafter = import_module(f"explorer.puzzles.{puzzle}.draft").draft
    return drafter


def table_rows(dice: Dice, cover: CoverKind) -> Rows:
    """Make distinct random rows. An exact cover is rare by chance, so one is planted."""
    columns, rows = range(1, TABLE_COLUMNS + 1), set[tuple[int, ...]]()
    if RULES[cover].rows_clash:
        dealt = dice.shuffled(columns)
        rows.update(tuple(sorted(dealt[first::COVER_SIZE])) for first in range(COVER_SIZE))
    while len(rows) < (12 if RULES[cover].rows_clash else 9):
        rows.add(tuple(sorted(dice.shuffled(columns)[: dice.between(2, 3)])))
    return tuple(dice.shuffled(sorted(rows)))
