"""Test boards for queens, and the ways to shrink one."""

from collections.abc import Iterator, Sequence

from explorer.puzzles.dice import Dice
from explorer.puzzles.makers import Cut, Maker, Question
from explorer.puzzles.queens.model import Queens

_SIDE = 9


class QueensMaker(Maker[Queens]):
    usual_cases = 30

    def made(self, dice: Dice, growth: float, question: Question) -> Queens:
        """Make a board with no standing queen, since the usual program reads only the side."""
        return Queens((0,) * dice.size(_SIDE, growth))

    def smallest(self) -> Sequence[Queens]:
        return [Queens((0,) * side) for side in range(1, _SIDE + 1)]

    def cuts(self) -> Sequence[Cut[Queens]]:
        return _smaller_board, _fewer_queens

    def written(self, cases: Sequence[Queens]) -> str:
        """Write the queens of every case or of none, as a lone side could take the next line."""
        if not any(case.given for case in cases):
            return super().written(cases)
        return "".join(" ".join(map(str, (case.n, *case.standing))) + "\n" for case in cases)


def _smaller_board(case: Queens) -> Iterator[Queens]:
    return (case.with_setting("n", side) for side in range(1, case.n))


def _fewer_queens(case: Queens) -> Iterator[Queens]:
    return map(case.pressed, case.given)


MAKER = QueensMaker()
