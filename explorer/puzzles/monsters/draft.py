"""A board for homework."""

from collections import Counter

from explorer.dlx.problem import CoverKind
from explorer.dlx.rules import RULES
from explorer.formats.grids import Cell, all_cells
from explorer.puzzles.dice import Dice
from explorer.puzzles.drafts import COVER_SIZE
from explorer.puzzles.monsters.model import Monsters, blast_cells

# With a larger fireball, a shot in each corner would be the answer for much of the class.
_HEIGHT, _WIDTH, _FIREBALL = 5, 6, (2, 3)
_MONSTERS = 12


def draft(dice: Dice, cover: CoverKind) -> Monsters:
    """Put monsters under a few random shots; if shots may not overlap, under just one each."""
    places = all_cells(_HEIGHT - _FIREBALL[0] + 1, _WIDTH - _FIREBALL[1] + 1)
    ground = list[Cell]()
    while len(ground) < _MONSTERS + COVER_SIZE:
        shots = dice.shuffled(places)[:COVER_SIZE]
        hits = Counter(cell for shot in shots for cell in blast_cells(shot, _FIREBALL))
        ground = [cell for cell, count in hits.items() if count == 1 or not RULES[cover].rows_clash]
    return Monsters(_HEIGHT, _WIDTH, frozenset(dice.shuffled(ground)[:_MONSTERS]), _FIREBALL)
