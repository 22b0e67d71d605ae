"""Test teams in which every problem has an expert, and the ways to shrink one."""

from collections.abc import Sequence

from explorer.puzzles.dice import Dice
from explorer.puzzles.experts.model import Experts
from explorer.puzzles.makers import Cut, Maker, Question
from explorer.puzzles.table_cases import random_ones, table_cuts

_MOST = 20  # problems, and experts


class ExpertsMaker(Maker[Experts]):
    log_line = "try ROW"

    def made(self, dice: Dice, growth: float, question: Question) -> Experts:
        height, width = dice.size(_MOST, growth), dice.size(_MOST, growth)
        return Experts(*random_ones(dice, height, width, question))

    def smallest(self) -> Sequence[Experts]:
        return [Experts(1, ((1,),))]

    def largest(self) -> Sequence[Experts]:
        """Return a team in which everyone is needed, and one in which anyone will do."""
        problems = tuple(range(1, _MOST + 1))
        return Experts(_MOST, tuple(zip(problems))), Experts(_MOST, (problems,) * _MOST)

    def cuts(self) -> Sequence[Cut[Experts]]:
        return table_cuts(Experts)


MAKER = ExpertsMaker()
