"""Fill the grid so that each digit appears once in every row, column and box."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from math import isqrt
from random import Random
from typing import NamedTuple, Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.reading import Source
from explorer.puzzles.drawing import Cell, Grid
from explorer.puzzles.marks import Mark, Marks
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.puzzles.sudoku_text import SIZES, read_clues
from explorer.shapes import Box, Layer, Rect, Shape, Spot, Text
from explorer.words import Phrase, phrase


class Rule(NamedTuple):
    """A column of the matrix: a cell needs a digit, or a row, column or box needs this digit."""

    kind: str  # "cell", "row", "column" or "box"
    place: int  # which of those, from 0
    digit: int = 0


@dataclass(frozen=True)
class Sudoku(Puzzle):
    name = "sudoku"
    default_cover = "exact"

    clues: tuple[int, ...]  # in reading order, with 0 for a blank

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        return map(cls, read_clues(source))

    def text(self) -> str:
        digits, n = "".join(str(clue or ".") for clue in self.clues), self.size
        return "".join(digits[start : start + n] + "\n" for start in range(0, n * n, n))

    def answer(self, rows: Sequence[int]) -> str:
        digits = dict(self.candidates[row - 1] for row in rows)
        return "".join(str(clue or digits.get(at) or ".") for at, clue in enumerate(self.clues))

    def show(self, rows: Sequence[int]) -> str:
        box, digits = isqrt(self.size), self.answer(rows)
        runs = [" ".join(digits[at : at + box]) for at in range(0, len(digits), box)]
        lines = [" | ".join(runs[at : at + box]) for at in range(0, len(runs), box)]
        bands = ["\n".join(lines[at : at + box]) for at in range(0, len(lines), box)]
        return ("\n" + "-+-".join(["-" * (2 * box - 1)] * box) + "\n").join(bands)

    def details(self, rows: Sequence[int]) -> dict[str, object]:
        return {"grid": self.answer(rows)}

    @cached_property
    def size(self) -> int:
        return isqrt(len(self.clues))

    @cached_property
    def _met(self) -> Counter[Rule]:
        """How many clues meet each rule."""
        clues = ((at, digit) for at, digit in enumerate(self.clues) if digit)
        return Counter(chain.from_iterable(_rules(self.size, *clue) for clue in clues))

    @cached_property
    def clashes(self) -> list[int]:
        """The cells whose clue is repeated in its row, column or box."""
        return [
            at
            for at, digit in enumerate(self.clues)
            if digit and any(self._met[rule] > 1 for rule in _rules(self.size, at, digit))
        ]

    @cached_property
    def candidates(self) -> list[tuple[int, int]]:
        """The rows of the matrix: each blank cell, with each digit that the clues allow there."""
        n, met = self.size, self._met.keys()
        blanks = (at for at, clue in enumerate(self.clues) if not clue)
        return [
            (at, d) for at in blanks for d in range(1, n + 1) if met.isdisjoint(_rules(n, at, d))
        ]

    @cached_property
    def rules(self) -> list[Rule]:
        """The columns of the matrix: the rules that the clues have not met already.

        The cell of a clashing clue comes first and has no row, so the search stops there at once.
        """
        unmet = (rule for rule in _all_rules(self.size) if rule not in self._met)
        return [*(Rule("cell", at) for at in self.clashes), *unmet]

    def build_problem(self) -> Problem:
        column = {rule: number for number, rule in enumerate(self.rules, 1)}
        rows = ([column[rule] for rule in _rules(self.size, *pair)] for pair in self.candidates)
        return Problem(len(column), rows)

    def column_label(self, column: int) -> str:
        kind, place, digit = self.rules[column - 1]
        return self._cell_label(place) if kind == "cell" else f"{kind[0]}{place + 1}#{digit}"

    def _cell_label(self, at: int) -> str:
        return f"r{at // self.size + 1}c{at % self.size + 1}"

    def row_label(self, row: int) -> str:
        at, digit = self.candidates[row - 1]
        return f"{self._cell_label(at)}={digit}"

    def column_name(self, column: int) -> Phrase:
        kind, place, digit = self.rules[column - 1]
        if kind == "cell":
            return phrase("sudoku.cell", cell=self._cell_label(place))
        return phrase(f"sudoku.in_{kind}", digit=digit, number=place + 1)

    def row_name(self, row: int) -> Phrase:
        at, digit = self.candidates[row - 1]
        return phrase("sudoku.row", digit=digit, cell=self._cell_label(at))

    def summary(self) -> Phrase:
        return self.say("summary", n=self.size, count=len(self.clues) - self.clues.count(0))

    @cached_property
    def warning(self) -> Phrase | None:
        return self.say("clash") if self.clashes else None

    def draw(self, area: Rect, marks: Marks) -> list[Shape]:
        grid = Grid.fit(area.inset(1 if marks.thumbnail else 8), self.size, self.size, largest=150)
        if marks.thumbnail:
            return [*_ruled(self, grid), *self._draw_path(grid, marks)]
        shapes: list[Shape] = [_board(self, grid)]
        shapes += self._draw_path(grid, marks)
        for mark in marks.on_columns():
            shapes += self._draw_rule(grid, mark)
        shapes += self._draw_candidates(grid, marks)
        return [*shapes, *grid.pointers(marks)]

    def _draw_rule(self, grid: Grid, mark: Mark) -> list[Shape]:
        (kind, place, digit), n, box = self.rules[mark.number - 1], self.size, isqrt(self.size)
        rect = {
            "cell": grid.rect(divmod(place, n)),
            "row": grid.rect((place, 0), 1, n),
            "column": grid.rect((0, place), n, 1),
            "box": grid.rect((place // box * box, place % box * box), box, box),
        }[kind]
        shapes = mark.frame(rect, grid.side / 8)
        if digit:  # a tag on the corner says which digit the rule is about
            size = min(max(grid.side * 0.36, 13), 26)
            tag = Rect.around(rect.x + size / 8, rect.y + size / 8, size)
            shapes.append(Box(tag, mark.colour, radius=size / 2))
            shapes.append(Text(*tag.centre, str(digit), size * 0.75, "on_colour", "bold", "centre"))
        return shapes

    def _draw_path(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        rows_in: dict[int, list[int]] = {}
        for row in marks.path:
            rows_in.setdefault(self.candidates[row - 1][0], []).append(row)
        for at, rows in rows_in.items():  # a minimum cover may put several digits in one cell
            cell, newest = divmod(at, self.size), marks.newest in rows
            rect, shown = grid.rect(cell), marks.arriving if newest else 1
            if newest:
                yield Box(rect.inset(1), "path_soft", "path", grid.side / 8, 2, alpha=shown)
            digits = "/".join(str(self.candidates[row - 1][1]) for row in rows)
            size = grid.side * (0.8 if marks.thumbnail else 0.6) / max(1, len(digits) / 2)
            yield Text(*rect.centre, digits, size, marks.path_colour, align="centre", alpha=shown)
            if not marks.thumbnail:
                yield Spot(rect, tuple(rows), self.problem.rows[rows[-1] - 1][:1], cell)

    def _draw_candidates(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        filled = {self.candidates[row - 1][0] for row in marks.path}
        live, pencil = marks.live_rows, _pencil_marks(self, grid)
        taken = self.problem.covered_by(marks.path)
        marked = {mark.number: mark for mark in marks.on_rows()}
        for row, (at, _) in enumerate(self.candidates, 1):
            (text, spot), rules = pencil[row - 1], self.problem.rows[row - 1]
            if at in filled:
                if row in marked and marked[row].colour != "solution":
                    yield from marked[row].frame(grid.rect(divmod(at, self.size)), grid.side / 8)
            elif row in marked:
                size = max(text.size * 1.3, 13)
                yield from marked[row].frame(Rect.around(text.x, text.y, size), size / 2)
                yield from (text._replace(colour=marked[row].colour, font="bold"), spot)
            elif marks.column in rules and taken.isdisjoint(rules):
                yield from (text._replace(colour="focus", font="bold"), spot)
            elif live is None or row in live:
                yield from (text, spot)

    def settings(self) -> list[Setting]:
        return [Setting("size", self.say("grid"), self.say("size", n=self.size), self.size, SIZES)]

    def with_setting(self, name: str, value: int) -> Self:
        return self if value == self.size else type(self)((0,) * value * value)

    def pressed(self, cell: Hashable) -> Self:
        """Steps the clue through the digits, so that the mouse alone can write one."""
        r, c = cast(Cell, cell)
        return self._with_clue(cell, (self.clues[r * self.size + c] + 1) % (self.size + 1))

    def typed(self, cell: Hashable, character: str) -> Self | None:
        digit = "0123456789"[: self.size + 1].find(character or "0")
        return self._with_clue(cell, digit) if digit >= 0 else None

    def _with_clue(self, cell: Hashable, digit: int) -> Self:
        r, c = cast(Cell, cell)
        at = r * self.size + c
        return type(self)((*self.clues[:at], digit, *self.clues[at + 1 :]))

    def cleared(self) -> Self:
        return type(self)((0,) * len(self.clues))

    def randomised(self, random: Random, density: float) -> Self:
        """Clues from a shuffled full grid, so there is a solution, though perhaps not just one."""
        n, box = self.size, isqrt(self.size)

        def shuffled_lines() -> list[int]:
            bands = random.sample(range(box), box)
            return [band * box + line for band in bands for line in random.sample(range(box), box)]

        rows, columns, digits = shuffled_lines(), shuffled_lines(), random.sample(range(n), n)
        full = [digits[(r % box * box + r // box + c) % n] + 1 for r in rows for c in columns]
        kept = set(random.sample(range(n * n), round(density * n * n)))
        return type(self)(tuple(digit if at in kept else 0 for at, digit in enumerate(full)))


@lru_cache(maxsize=1024)
def _rules(n: int, at: int, digit: int) -> tuple[Rule, ...]:
    """The four rules that a digit in a cell meets."""
    (r, c), box = divmod(at, n), isqrt(n)
    places = {"row": r, "column": c, "box": r // box * box + c // box}
    return Rule("cell", at), *(Rule(kind, place, digit) for kind, place in places.items())


@lru_cache(maxsize=2)
def _all_rules(n: int) -> list[Rule]:
    kinds = "row", "column", "box"
    digits = [Rule(kind, place, d + 1) for kind in kinds for place in range(n) for d in range(n)]
    return [*(Rule("cell", at) for at in range(n * n)), *digits]


def _ruled(sudoku: Sudoku, grid: Grid) -> Iterator[Shape]:
    """The lines of the grid and the clues."""
    n, small = sudoku.size, grid.side < 16
    whole = grid.rect((0, 0), n, n)
    for at, clue in enumerate(sudoku.clues):
        if clue:
            rect, clashes = grid.rect(divmod(at, n)), at in sudoku.clashes
            yield Box(rect, "error_soft" if clashes else "cell")
            if clashes:
                yield Box(rect.inset(grid.side / 10), None, "error", grid.side / 2, 1.5)
            size, ink = grid.side * (0.8 if small else 0.6), "error" if clashes else "ink"
            yield Text(*rect.centre, str(clue), size, ink, "bold", "centre")
    for step, colour, width in (1, "border", 1), (isqrt(n), "link", 1 if small else 2):
        for offset in (i * grid.side - width // 2 for i in range(0, n + 1, step)):
            yield Box(Rect(whole.x + offset, whole.y, width, whole.h), colour)
            yield Box(Rect(whole.x - width // 2, whole.y + offset, whole.w + width, width), colour)


@lru_cache(maxsize=4)
def _board(sudoku: Sudoku, grid: Grid) -> Layer:
    n = sudoku.size
    column_of = {rule.place: (i,) for i, rule in enumerate(sudoku.rules, 1) if rule.kind == "cell"}
    cells = ((at, divmod(at, n)) for at in range(n * n))
    spots = (Spot(grid.rect(cell), (), column_of.get(at, ()), cell) for at, cell in cells)
    whole = grid.rect((0, 0), n, n).inset(-1)
    return Layer("sudoku", whole, "panel", (*_ruled(sudoku, grid), *spots))


@lru_cache(maxsize=4)
def _pencil_marks(sudoku: Sudoku, grid: Grid) -> list[tuple[Text, Spot]]:
    """Each candidate as a small digit, in its own corner of the cell."""
    box, marks = isqrt(sudoku.size), []
    for row, (at, digit) in enumerate(sudoku.candidates, 1):
        cell = divmod(at, sudoku.size)
        x, y, side, _ = grid.rect(cell).inset(grid.side * 0.06)
        rect = Grid(x, y, side / box).rect(divmod(digit - 1, box))
        text = Text(
            *rect.centre, str(digit), min(rect.w, 6 + rect.w * 0.4), "muted", align="centre"
        )
        marks.append((text, Spot(rect, (row,), sudoku.problem.rows[row - 1][:1], cell)))
    return marks
