"""What the monsters and the pentominoes share: a board on which some cells are filled."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Self, cast

from explorer.formats.grids import Cell
from explorer.formats.tokenizer import LARGEST_SIDE
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.words import Phrase


@dataclass(frozen=True)
class Board(Puzzle):
    height: int
    width: int
    cells: frozenset[Cell]

    def summary(self) -> Phrase:
        return self.say("summary", height=self.height, width=self.width, count=len(self.cells))

    def settings(self) -> list[Setting]:
        group, choices = self.say("board"), range(1, LARGEST_SIDE + 1)
        return [
            Setting("height", group, self.say("high", count=self.height), self.height, choices),
            Setting("width", group, self.say("wide", count=self.width), self.width, choices),
        ]

    def with_setting(self, name: str, value: int) -> Self:
        """Resize the board. New cells are empty, so what is there stays as it is."""
        size = {"height": self.height, "width": self.width, name: value}
        cells = frozenset((r, c) for r, c in self.cells if r < size["height"] and c < size["width"])
        return replace(self, height=size["height"], width=size["width"], cells=cells)

    def pressed(self, cell: Hashable) -> Self:
        return replace(self, cells=self.cells ^ {cast(Cell, cell)})

    def dragged(self, start: Hashable, cell: Hashable) -> Self:
        return self if (start in self.cells) == (cell in self.cells) else self.pressed(cell)

    def cleared(self) -> Self:
        return replace(self, cells=frozenset())
