"""Kill every monster with the fewest fireballs: online-judge problem FZU 1686."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from random import Random
from typing import Self, cast

from explorer.dlx.problem import Problem
from explorer.puzzles.picture import Cell, Grid, Marks, letters, ring
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.puzzles.reading import Source
from explorer.shapes import Box, Icon, Rect, Shape, Spot, Text
from explorer.words import Phrase, phrase


@dataclass(frozen=True)
class Monsters(Puzzle):
    name = "monsters"
    default_cover = "minimum"

    height: int
    width: int
    cells: frozenset[Cell]
    fireball: tuple[int, int]

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        numbers = map(int, source.text.split())
        for height in numbers:
            width = next(numbers)
            cells = frozenset(c for c in product(range(height), range(width)) if next(numbers))
            yield cls(height, width, cells, (next(numbers), next(numbers)))

    def text(self) -> str:
        board = (
            " ".join(str(int((r, c) in self.cells)) for c in range(self.width))
            for r in range(self.height)
        )
        lines = [f"{self.height} {self.width}", *board, "{} {}".format(*self.fireball)]
        return "\n".join(lines) + "\n"

    def show(self, rows: Sequence[int]) -> str:
        raise NotImplementedError

    def details(self, rows: Sequence[int]) -> dict[str, object]:
        return {"shots": [[r + 1, c + 1] for r, c in (self.shots[row - 1] for row in rows)]}

    @cached_property
    def monsters(self) -> list[Cell]:
        """The columns of the matrix."""
        return sorted(self.cells)

    @cached_property
    def shots(self) -> list[Cell]:
        """The rows of the matrix: the top-left cell of each place that hits a monster."""
        tall, wide = self.fireball
        places = product(range(self.height - tall + 1), range(self.width - wide + 1))
        return [place for place in places if not self.cells.isdisjoint(self.blast(place))]

    def blast(self, place: Cell) -> Iterator[Cell]:
        (r, c), (tall, wide) = place, self.fireball
        return product(range(r, r + tall), range(c, c + wide))

    def build_problem(self) -> Problem:
        column = {cell: number for number, cell in enumerate(self.monsters, 1)}
        rows = ([column[c] for c in self.blast(shot) if c in column] for shot in self.shots)
        return Problem(len(column), rows)

    def column_label(self, column: int) -> str:
        return letters(column)

    def row_label(self, row: int) -> str:
        r, c = self.shots[row - 1]
        return f"({r + 1},{c + 1})"

    def column_name(self, column: int) -> Phrase:
        return phrase("monsters.column", name=letters(column))

    def row_name(self, row: int) -> Phrase:
        return phrase("monsters.row", number=row)

    def summary(self) -> Phrase:
        return phrase(
            "monsters.summary", height=self.height, width=self.width, count=len(self.cells)
        )

    def draw(self, area: Rect, marks: Marks) -> list[Shape]:
        grid = Grid.fit(area, self.height, self.width)
        shapes: list[Shape] = []
        if marks.thumbnail:
            shapes.append(Box(grid.rect((0, 0), self.height, self.width), fill="cell", radius=3))
        else:
            shapes += grid.squares(self.height, self.width)
        shapes += self._draw_shots(grid, marks)
        for column, cell in enumerate(self.monsters, 1):
            shapes += _draw_monster(grid.rect(cell), column, marks)
            if not marks.thumbnail:
                hits = tuple(r for r in marks.path if cell in self.blast(self.shots[r - 1]))
                shapes.append(Spot(grid.rect(cell), rows=hits, columns=(column,), cell=cell))
        return shapes

    def _draw_shots(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        radius, thin = grid.side / 4, min(1.5, grid.side / 10)

        def blast(row: int) -> Rect:
            return grid.rect(self.shots[row - 1], *self.fireball).inset(thin / 2)

        for row in marks.best:
            yield Box(blast(row).inset(thin * 1.5), None, "solution", radius, thin, dashed=True)
        colour = "solution" if marks.solved else "path"
        for row in marks.path:
            newest = row == marks.path[-1] and not marks.solved
            shown = marks.arriving if newest else 1
            rect = blast(row).inset((1 - shown) * grid.side * 0.4)
            yield Box(rect, fill=colour, radius=radius, alpha=0.16 * shown)
            yield Box(rect, None, colour, radius, thin * (2 if newest else 1), alpha=shown)
            if not marks.thumbnail:
                for cell in self.blast(self.shots[row - 1]) if len(marks.path) < 100 else ():
                    yield Spot(grid.rect(cell), rows=(row,), cell=cell)
        if marks.rival_row:
            yield Box(blast(marks.rival_row), "focus", radius=radius, alpha=0.14)
            yield Box(blast(marks.rival_row), None, "focus", radius, thin * 1.5)
        if marks.dropped_row:
            yield Box(blast(marks.dropped_row), None, "prune", radius, thin * 1.5, dashed=True)
        for row in marks.lit_rows:
            yield Box(blast(row), None, "hover", radius, thin * 2)
        for cell in {marks.pointer, marks.cursor} - {None}:
            preview = grid.rect(self._aim(cast(Cell, cell)), *self.fireball)
            yield Box(preview, None, "path", radius, thin, dashed=True, alpha=0.7)
        if marks.cursor:
            yield Box(grid.rect(cast(Cell, marks.cursor)), None, "focus", radius / 2, 2)

    def _aim(self, cell: Cell) -> Cell:
        """The place of a fireball centred on the cell, nudged to lie wholly on the board."""
        (r, c), (tall, wide) = cell, self.fireball
        return (
            max(0, min(r - (tall - 1) // 2, self.height - tall)),
            max(0, min(c - (wide - 1) // 2, self.width - wide)),
        )

    def settings(self) -> list[Setting]:
        def setting(name: str, group: str, unit: str, value: int, most: int) -> Setting:
            label = phrase(f"monsters.{unit}", count=value)
            return Setting(name, phrase(f"monsters.{group}"), label, value, range(1, most + 1))

        return [
            setting("fireball_rows", "fireball", "high", self.fireball[0], self.height),
            setting("fireball_columns", "fireball", "wide", self.fireball[1], self.width),
            setting("height", "board", "high", self.height, 50),
            setting("width", "board", "wide", self.width, 50),
        ]

    def with_setting(self, name: str, value: int) -> Self:
        now = {setting.name: setting.value for setting in self.settings()} | {name: value}
        height, width = now["height"], now["width"]
        cells = frozenset((r, c) for r, c in self.cells if r < height and c < width)
        fireball = min(now["fireball_rows"], height), min(now["fireball_columns"], width)
        return type(self)(height, width, cells, fireball)

    def pressed(self, cell: Hashable) -> Self:
        return replace(self, cells=self.cells ^ {cast(Cell, cell)})

    def dragged(self, start: Hashable, cell: Hashable) -> Self:
        return self if (start in self.cells) == (cell in self.cells) else self.pressed(cell)

    def cleared(self) -> Self:
        return replace(self, cells=frozenset())

    def randomised(self, random: Random, density: float) -> Self:
        board = [*product(range(self.height), range(self.width))]
        return replace(self, cells=frozenset(random.sample(board, round(density * len(board)))))

    def row_at(self, cell: Hashable) -> int | None:
        place = self._aim(cast(Cell, cell))
        return self.shots.index(place) + 1 if place in self.shots else None


def _draw_monster(rect: Rect, column: int, marks: Marks) -> Iterator[Shape]:
    dead = column in marks.covered and not marks.thumbnail
    colour = "faint" if dead else "node"
    if column in marks.lit_columns:
        yield Box(rect, "hover_soft", "hover", rect.w / 5, 1.5)
    if column in marks.witnesses:
        colour = "prune"
        yield from ring(rect.inset(-rect.w * 0.14), colour)
    if column == marks.stuck:
        colour = "error"
        yield from ring(rect.inset(-rect.w * 0.14), colour)
    elif column == marks.column:
        colour = "focus"
    yield Icon(rect.inset(rect.w * 0.03), "monster_dead" if dead else "monster", colour)
    if rect.w >= 17 and not marks.thumbnail:
        x, y, label = rect.centre[0], rect.y + rect.h * 0.66, letters(column)
        ink = "muted" if dead else "on_colour"
        yield Text(x, y, label, rect.w * (0.42 if len(label) == 1 else 0.36), ink, "bold", "centre")
