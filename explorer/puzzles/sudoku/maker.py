"""Test sudokus, each on one line, and the way to shrink one: fewer blanks."""

from collections.abc import Iterator, Sequence
from itertools import islice

from explorer.puzzles.dice import Dice
from explorer.puzzles.makers import Cut, Maker, Question, thinned
from explorer.puzzles.sudoku.model import Sudoku, full_grid
from explorer.solver import Progress, exact_covers

_SIDE = 9
_MOST_BLANKS = 56
_MOST_TO_COUNT = 30  # solutions


class SudokuMaker(Maker[Sudoku]):
    usual_cases = 60
    makes_one_cover = True

    def made(self, dice: Dice, growth: float, question: Question) -> Sudoku:
        """Take clues from a full grid for as long as it keeps one solution, or a few to count."""
        most = _MOST_TO_COUNT if question.counted else 1
        clues, blanks = full_grid(_SIDE, dice.shuffled), dice.size(_MOST_BLANKS, growth)
        for at in dice.shuffled(range(len(clues))):
            fewer = (*clues[:at], 0, *clues[at + 1 :])
            if clues.count(0) < blanks and len(_solutions(Sudoku(fewer), most + 1)) <= most:
                clues = fewer
        return Sudoku(clues)

    def cuts(self) -> Sequence[Cut[Sudoku]]:
        return [_fewer_blanks]

    def written(self, cases: Sequence[Sudoku]) -> str:
        return "".join(case.text().replace("\n", "") + "\n" for case in cases)


def _solutions(case: Sudoku, most: int) -> list[tuple[int, ...]]:
    return list(islice(exact_covers(case.bitsets(), Progress()), most))


def _fewer_blanks(case: Sudoku) -> Iterator[Sudoku]:
    for rows in _solutions(case, 1):
        solved = list(map(int, case.answer(rows)))
        for blanks in thinned([at for at, clue in enumerate(case.clues) if not clue]):
            yield Sudoku(tuple(0 if at in blanks else digit for at, digit in enumerate(solved)))


MAKER = SudokuMaker()
