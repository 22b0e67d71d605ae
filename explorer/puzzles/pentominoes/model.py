"""A board as a matrix: a column for each piece and cell, a row for each placement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import Self

from explorer.dlx.problem import Problem
from explorer.formats.grids import Cell, drawn
from explorer.formats.pentominoes import FULL_BOARD, read_pentominoes, write_pentominoes
from explorer.formats.tokenizer import Source
from explorer.puzzles.board import Board
from explorer.puzzles.pentominoes.pieces import LETTERS, PIECES, Cells, orientations, shape_of
from explorer.words import Phrase


@dataclass(frozen=True)
class Pentominoes(Board):
    """Columns 1 to 12 are the pieces, and the cells follow in reading order."""

    name = "pentominoes"
    default_cover = "exact"

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        return (cls(*board) for board in read_pentominoes(source))

    def text(self) -> str:
        return write_pentominoes(self.height, self.width, self.cells)

    def answer(self, rows: Sequence[int]) -> str:
        return self.show(rows).replace(" ", "").replace("\n", "/")

    def show(self, rows: Sequence[int]) -> str:
        """Draw each piece in its letter, with a star where two pieces share a cell."""
        lettered: dict[Cell, str] = {}
        for piece, cells in (self.placements[row - 1] for row in rows):
            lettered |= {cell: "*" if cell in lettered else LETTERS[piece - 1] for cell in cells}
        return drawn(self.height, self.width, lettered)

    def details(self, rows: Sequence[int]) -> dict[str, object]:
        return {"tiling": self.answer(rows).split("/")}

    @cached_property
    def squares(self) -> list[Cell]:
        return sorted(self.cells)

    @cached_property
    def column_of(self) -> dict[Cell, int]:
        return {cell: column for column, cell in enumerate(self.squares, len(PIECES) + 1)}

    @cached_property
    def placements(self) -> list[tuple[int, Cells]]:
        """List the rows of the matrix: each piece, in each orientation, wherever it fits."""
        found = []
        for piece in range(1, len(PIECES) + 1):
            for shape in orientations(shape_of(piece)):
                for top, left in self.squares:  # The shape's first cell goes here.
                    cells = tuple([(top + r, left + c - shape[0][1]) for r, c in shape])
                    if self.cells.issuperset(cells):
                        found.append((piece, cells))
        return found

    @cached_property
    def _rows_from(self) -> dict[tuple[int, Cell], list[int]]:
        rows: dict[tuple[int, Cell], list[int]] = {}
        for row, (piece, cells) in enumerate(self.placements, 1):
            rows.setdefault((piece, cells[0]), []).append(row)
        return rows

    def build_problem(self) -> Problem:
        rows = (
            [piece, *map(self.column_of.__getitem__, cells)] for piece, cells in self.placements
        )
        optional = () if len(self.cells) == FULL_BOARD else range(1, len(PIECES) + 1)
        return Problem(len(PIECES) + len(self.cells), rows, optional)

    def plainly_has_no_exact_cover(self) -> bool:
        return len(self.cells) % 5 != 0 or len(self.cells) > FULL_BOARD

    def own_label(self, column: int) -> str:
        if column <= len(PIECES):
            return LETTERS[column - 1]
        r, c = self.squares[column - len(PIECES) - 1]
        return f"r{r + 1}c{c + 1}"

    @property
    def picture_labels_columns(self) -> bool:
        return not self.numbered

    def row_label(self, row: int) -> str:
        """Name the piece and its first cell, and add a, b, c if placements share both."""
        piece, ((r, c), *_) = self.placements[row - 1]
        alike = self._rows_from[piece, (r, c)]
        which = ascii_lowercase[alike.index(row)] if len(alike) > 1 else ""
        return f"{LETTERS[piece - 1]} ({r + 1},{c + 1}){which}"

    def column_name(self, column: int) -> Phrase:
        name = self.say("piece" if column <= len(PIECES) else "cell", name=self.own_label(column))
        return self.with_header_number(name, column)

    def row_name(self, row: int) -> Phrase:
        letter, cell = self.row_label(row).split()
        return self.say("row", letter=letter, cell=cell)

    @cached_property
    def warning(self) -> Phrase | None:
        if not self.plainly_has_no_exact_cover():
            return None
        return self.say(
            "too_many" if len(self.cells) > FULL_BOARD else "not_fives", count=len(self.cells)
        )
