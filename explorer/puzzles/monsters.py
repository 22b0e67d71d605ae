"""Kill every monster with the fewest fireballs: online-judge problem FZU 1686."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import compress, product
from typing import TYPE_CHECKING, NamedTuple, Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.reading import LARGEST_SIDE, Source, bit, cells_of, quoted
from explorer.puzzles.drawing import Cell, Grid, drawn, letters, ring
from explorer.puzzles.judge import JudgeReader
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.shapes import Box, Icon, Rect, Shape, Spot, Text
from explorer.solver.bitsets import Bitsets
from explorer.words import Phrase, phrase

if TYPE_CHECKING:
    from random import Random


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
        reader = JudgeReader(source)
        while reader.has_case():
            height, width = reader.sizes("board_size")
            digits = _read_board(reader, height, width)
            fireball = _read_fireball(reader, height, width)
            flags = digits.encode().replace(b"0", b"\0")
            cells = frozenset(compress(_cell_bits(height, width), flags))
            yield cls(height, width, cells, fireball)

    def text(self) -> str:
        board = (
            " ".join(str(int((r, c) in self.cells)) for c in range(self.width))
            for r in range(self.height)
        )
        lines = [f"{self.height} {self.width}", *board, "{} {}".format(*self.fireball)]
        return "\n".join(lines) + "\n"

    def show(self, rows: Sequence[int]) -> str:
        """A monster is #, and the empty ground under a fireball is +."""
        places = [self.shots[row - 1] for row in rows]
        burnt = dict.fromkeys(
            (cell for place in places for cell in _blast(place, self.fireball)), "+"
        )
        board = drawn(self.height, self.width, burnt | dict.fromkeys(self.cells, "#"))
        return "\n".join([board, " ".join(map(self.row_label, rows))]).rstrip()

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
        return [
            place for place in places if not self.cells.isdisjoint(_blast(place, self.fireball))
        ]

    def build_problem(self) -> Problem:
        column = {cell: number for number, cell in enumerate(self.monsters, 1)}
        rows = (
            [column[c] for c in _blast(shot, self.fireball) if c in column] for shot in self.shots
        )
        return Problem(len(column), rows)

    def bitsets(self) -> Bitsets:
        """The same matrix without building it: each cell of the board is its own bit."""
        board = sum(map(_cell_bits(self.height, self.width).__getitem__, self.cells))
        blasts = _blast_bits(self.height, self.width, *self.fireball)
        return Bitsets([hit for blast in blasts if (hit := blast & board)], board)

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
        hits: dict[int, tuple[int, ...]] = {}
        for row in marks.path:
            for column in self.problem.rows[row - 1]:
                hits[column] = (*hits.get(column, ()), row)
        for column, cell in enumerate(self.monsters, 1):
            look = _look(column, marks)
            shapes += _draw_monster(grid, cell, column, look, hits.get(column, ()))
        for row in () if marks.solved else set(marks.best).intersection(marks.path):
            # A shot of the best cover that is on the path too gets a badge, not a second outline.
            centre = grid.rect(self.shots[row - 1], *self.fireball).centre
            shapes.append(Icon(Rect.around(*centre, grid.side * 0.34), "diamond", "solution"))
        return shapes

    def _draw_shots(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        radius, thin = grid.side / 4, min(1.5, grid.side / 10)

        def blast(row: int) -> Rect:
            return grid.rect(self.shots[row - 1], *self.fireball).inset(thin / 2)

        on_path = set(marks.path)
        for row in marks.best:
            if row not in on_path:
                yield Box(blast(row).inset(thin), None, "solution", radius, thin, dashed=True)
        colour = marks.path_colour
        for row in marks.path:
            newest = row == marks.newest
            shown = marks.arriving if newest else 1
            shot = _draw_shot(grid, self.shots[row - 1], self.fireball, row, colour, newest, shown)
            yield from shot[:2] if marks.thumbnail else shot
        if marks.rival_row:
            yield Box(blast(marks.rival_row), "focus", radius=radius, alpha=0.14)
            yield Box(blast(marks.rival_row), None, "focus", radius, thin * 1.5)
        if marks.dropped_row:
            yield Box(blast(marks.dropped_row), None, "prune", radius, thin * 1.5, dashed=True)
        for row in marks.lit_rows:
            yield Box(blast(row), None, "hover", radius, thin * 2)
        for aim in {marks.pointer, marks.cursor} - {None}:
            preview = grid.rect(self._aim(cast(Cell, aim)), *self.fireball)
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
            setting("height", "board", "high", self.height, LARGEST_SIDE),
            setting("width", "board", "wide", self.width, LARGEST_SIDE),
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

    def randomised(self, random: "Random", density: float) -> Self:
        board = [*product(range(self.height), range(self.width))]
        return replace(self, cells=frozenset(random.sample(board, round(density * len(board)))))

    def row_at(self, cell: Hashable) -> int | None:
        place = self._aim(cast(Cell, cell))
        return self.shots.index(place) + 1 if place in self.shots else None


@lru_cache(maxsize=16)
def _cell_bits(height: int, width: int) -> dict[Cell, int]:
    return {(r, c): 1 << r * width + c for r, c in product(range(height), range(width))}


@lru_cache(maxsize=128)
def _blast_bits(height: int, width: int, tall: int, wide: int) -> list[int]:
    """The fireball in the top-left corner, shifted to each of its places."""
    corner = sum((1 << wide) - 1 << r * width for r in range(tall))
    places = product(range(height - tall + 1), range(width - wide + 1))
    return [corner << r * width + c for r, c in places]


def _read_board(reader: JudgeReader, height: int, width: int) -> str:
    """Its cells in reading order, as the digits 0 and 1."""
    stray_number = 0 < reader.words_left() <= 2 < width == len(cells_of(reader.words_ahead()))
    if stray_number or not (height and width):
        raise reader.error("board_size", text=quoted(reader.line.text))
    if max(height, width) > LARGEST_SIDE:
        raise reader.error("board_limit", height=height, width=width, most=LARGEST_SIDE)
    if reader.in_lines and len(reader.words_ahead()) >= height * width > width + 2:
        reader.in_lines = False  # the whole board is on the next line
    if reader.in_lines:
        return "".join([_read_row(reader, width) for _ in range(height)])
    digits = ""
    while len(digits) < height * width:
        word = reader.word()
        packed = len(word) == width and len(digits) % width == 0
        digits += _digits(reader, cells_of([word]) if packed else [word])
    return digits


def _read_row(reader: JudgeReader, width: int) -> str:
    line = reader.next_line()
    digits = line.text[::2]
    if len(line.text) == 2 * width - 1 and not digits.strip("01") and line.text[1::2].isspace():
        return digits  # the usual "1 0 0 1", which is worth a short cut
    cells = cells_of(line.words())
    if len(cells) != width:
        raise reader.error("row_length", count=len(cells), expected=width)
    return _digits(reader, cells)


def _digits(reader: JudgeReader, cells: list[str]) -> str:
    digits = ""
    for cell in cells:
        if not (digit := bit(cell)):
            raise reader.error("not_a_bit", word=quoted(cell))
        digits += digit
    return digits


def _read_fireball(reader: JudgeReader, height: int, width: int) -> tuple[int, int]:
    if reader.in_lines and len(reader.words_ahead()) != 2:
        raise reader.error("fireball_size", text=quoted(reader.next_line().text))
    tall, wide = reader.number(), reader.number()
    if not (tall and wide):
        raise reader.error("fireball_zero", tall=tall, wide=wide)
    if tall > height or wide > width:
        raise reader.error("fireball_large", tall=tall, wide=wide, height=height, width=width)
    return tall, wide


@lru_cache(maxsize=4096)
def _draw_shot(
    grid: Grid,
    place: Cell,
    size: tuple[int, int],
    row: int,
    colour: str,
    newest: bool,
    shown: float,
) -> list[Shape]:
    """Its fill, its outline, then its spots."""
    radius, thin = grid.side / 4, min(1.5, grid.side / 10)
    rect = grid.rect(place, *size).inset(thin / 2 + round((1 - shown) * grid.side * 0.4))
    outline = Box(rect, None, colour, radius, thin * (1 + newest), alpha=shown)
    if colour == "path" and not newest:
        outline = outline._replace(width=min(thin, 1), alpha=0.6)
    cells = _blast(place, size) if size[0] * size[1] <= 64 else ()
    return [
        Box(rect, colour, radius=radius, alpha=(0.2 if newest else 0.12) * shown),
        outline,
        *(Spot(grid.rect(cell), rows=(row,), cell=cell) for cell in cells),
    ]


def _blast(place: Cell, size: tuple[int, int]) -> Iterator[Cell]:
    (r, c), (tall, wide) = place, size
    return product(range(r, r + tall), range(c, c + wide))


class _Look(NamedTuple):
    colour: str
    dead: bool = False
    ringed: bool = False
    lit: bool = False
    thumbnail: bool = False


def _look(column: int, marks: Marks) -> _Look:
    if marks.thumbnail:
        return _Look("node", thumbnail=True)
    dead, witness = column in marks.covered, column in marks.witnesses
    colour = "prune" if witness else "faint" if dead or column in marks.set_aside else "node"
    colour = "error" if column == marks.stuck else "focus" if column == marks.column else colour
    return _Look(colour, dead, witness or column == marks.stuck, column in marks.lit_columns)


@lru_cache(maxsize=8192)  # from one frame to the next, nearly every monster stays as it is
def _draw_monster(
    grid: Grid, cell: Cell, column: int, look: _Look, hits: tuple[int, ...]
) -> list[Shape]:
    rect = grid.rect(cell)
    shapes: list[Shape] = []
    if look.lit:
        shapes.append(Box(rect, "hover_soft", "hover", rect.w / 5, 1.5))
    if look.ringed:
        shapes += ring(rect.inset(-rect.w * 0.14), "error" if look.colour == "error" else "prune")
    icon = "monster_dead" if look.dead else "monster"
    shapes.append(Icon(rect.inset(rect.w * 0.03), icon, look.colour))
    if look.thumbnail:
        return shapes
    if rect.w >= 14:
        x, y, label = rect.centre[0], rect.y + rect.h * 0.66, letters(column)
        size = max(rect.w * 0.42, 9) if len(label) == 1 else max(rect.w * 0.36, 7)
        ink = "muted" if look.dead else "ink" if look.colour == "faint" else "on_colour"
        shapes.append(Text(x, y, label, size, ink, "bold", "centre"))
    return [*shapes, Spot(rect, rows=hits, columns=(column,), cell=cell)]
