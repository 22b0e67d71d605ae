"""Test boards of a few pentominoes, and the ways to shrink one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from explorer.formats.grids import Cell, all_cells
from explorer.puzzles.dice import Dice
from explorer.puzzles.makers import Cut, Maker, Question, thinned
from explorer.puzzles.pentominoes.model import Pentominoes

_MOST_PIECES, _SIDE = 5, 6


class PentominoesMaker(Maker[Pentominoes]):
    usual_cases = 60
    one_a_file = one_a_run = True

    def made(self, dice: Dice, growth: float, question: Question) -> Pentominoes:
        """Make a board of the cells under a few different pieces, so that it has a tiling."""
        height, width = 2 + dice.size(_SIDE - 2, growth), 2 + dice.size(_SIDE - 2, growth)
        box = Pentominoes(height, width, frozenset(all_cells(height, width)))
        wanted, used, cells = dice.size(_MOST_PIECES, growth), set[int](), set[Cell]()
        for piece, place in dice.shuffled(sorted(box.placements)):
            if len(used) < wanted and piece not in used and cells.isdisjoint(place):
                used.add(piece)
                cells.update(place)
        return replace(box, cells=frozenset(cells))

    def cuts(self) -> Sequence[Cut[Pentominoes]]:
        return _one_piece_fewer, _fewer_lines


def _one_piece_fewer(board: Pentominoes) -> Iterator[Pentominoes]:
    for _, place in board.placements:
        if cells := board.cells.difference(place):
            yield replace(board, cells=cells)


def _fewer_lines(board: Pentominoes) -> Iterator[Pentominoes]:
    rows, columns = range(board.height), range(board.width)
    smaller = [_part(board, kept, columns) for kept in thinned(rows)]
    smaller += [_part(board, rows, kept) for kept in thinned(columns)]
    return (part for part in smaller if part.cells)


def _part(board: Pentominoes, rows: Sequence[int], columns: Sequence[int]) -> Pentominoes:
    cells = all_cells(len(rows), len(columns))
    kept = frozenset((r, c) for r, c in cells if (rows[r], columns[c]) in board.cells)
    return Pentominoes(len(rows), len(columns), kept)


MAKER = PentominoesMaker()
