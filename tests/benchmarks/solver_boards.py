"""Monster boards and expert tables for the solver's benchmarks."""

import random
from pathlib import Path
from typing import NamedTuple

from explorer.solver import Bitsets

CASES = Path(__file__).parents[1] / "cases"
FIREBALLS = [(1, 2), (1, 4), (2, 2), (2, 3), (2, 5), (3, 2), (3, 3), (3, 4), (4, 4), (5, 5)]
DENSITIES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95]


class Board(NamedTuple):
    height: int
    width: int
    monsters: int  # There is a bit for each cell, in reading order.
    fireball: tuple[int, int]

    def matrix(self) -> Bitsets:
        tall, wide = self.fireball
        shape = sum(((1 << wide) - 1) << y * self.width for y in range(tall))
        shots = [
            self.monsters & shape << y * self.width + x
            for y in range(self.height - tall + 1)
            for x in range(self.width - wide + 1)
        ]
        return Bitsets([shot for shot in shots if shot], self.monsters)

    def text(self) -> str:
        cells = [str(self.monsters >> cell & 1) for cell in range(self.height * self.width)]
        lines = [" ".join(cells[at : at + self.width]) for at in range(0, len(cells), self.width)]
        return "\n".join([f"{self.height} {self.width}", *lines, "{} {}\n".format(*self.fireball)])


def read_boards(path: Path) -> list[Board]:
    numbers = map(int, path.read_text().split())
    boards = []
    for height in numbers:
        width = next(numbers)
        monsters = sum(next(numbers) << cell for cell in range(height * width))
        boards.append(Board(height, width, monsters, (next(numbers), next(numbers))))
    return boards


def random_board(rng: random.Random, side: int, density: float, fireball: tuple[int, int]) -> Board:
    monsters = sum((rng.random() < density) << cell for cell in range(side * side))
    return Board(side, side, monsters, fireball)


def random_boards(each: int, side: int = 15, seed: int = 1) -> list[Board]:
    """Make `each` boards for every one of 100 pairs of a fireball and a density."""
    rng = random.Random(seed)
    return [
        random_board(rng, side, density, fireball)
        for fireball in FIREBALLS
        for density in DENSITIES
        for _ in range(each)
    ]


def random_experts(rng: random.Random, problems: int, experts: int, skills: int) -> Bitsets:
    """Make a table with about `skills` problems an expert, and two or more experts a problem."""
    rows = [sum(1 << p for p in rng.sample(range(problems), skills)) for _ in range(experts)]
    for problem in range(problems):
        while sum(row >> problem & 1 for row in rows) < 2:
            rows[rng.randrange(experts)] |= 1 << problem
    return Bitsets(rows, (1 << problems) - 1)
