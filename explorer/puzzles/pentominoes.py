"""Tile a board with the twelve shapes that five squares can make."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import pairwise, product
from typing import Self, cast

from explorer.dlx.problem import Problem
from explorer.formats.reading import LARGEST_SIDE, Source, cells_of, quoted
from explorer.puzzles.drawing import Cell, Grid, drawn
from explorer.puzzles.marks import Marks
from explorer.puzzles.polyomino import Cells, middle, orientations, outline, slabs
from explorer.puzzles.puzzle import Puzzle, Setting
from explorer.shapes import Box, Font, Layer, Line, Rect, Shape, Spot, Text
from explorer.words import Phrase

PIECES = {
    "F": ".##/##./.#.",
    "I": "#####",
    "L": "####/#...",
    "N": "##../.###",
    "P": "###/##.",
    "T": "###/.#./.#.",
    "U": "#.#/###",
    "V": "#../#../###",
    "W": "#../##./.##",
    "X": ".#./###/.#.",
    "Y": "####/.#..",
    "Z": "##./.#./.##",
}
_LETTERS = "".join(PIECES)
_FULL = 5 * len(PIECES)  # the cells of a board that takes every piece
_TRAY_GAP = 8


@dataclass(frozen=True)
class Pentominoes(Puzzle):
    """Columns 1 to 12 are the pieces, and the cells follow in reading order."""

    name = "pentominoes"
    default_cover = "exact"

    height: int
    width: int
    cells: frozenset[Cell]

    @classmethod
    def read(cls, source: Source) -> Iterator[Self]:
        rows: list[list[str]] = []
        starts: dict[int, int] = {}  # the rows that follow a blank line, and their lines
        first, last = None, -1
        for line in source.body():
            if line.number > last + 1:
                starts[len(rows)] = line.number
            first, last, row = first or line, line.number, cells_of(line.words())
            if not row or not {"#", "."}.issuperset(row):
                wrong = next((cell for cell in row if cell not in ("#", ".")), " ")
                raise source.error(line.number, "not_a_square", word=quoted(wrong))
            if rows and len(row) != len(rows[0]):
                raise source.error(line.number, "row_length", count=len(row), expected=len(rows[0]))
            source.check_aligned(line, first)
            rows.append(row)
            if max(len(rows), len(row)) > LARGEST_SIDE:
                size = {"height": len(rows), "width": len(row)}
                raise source.error(line.number, "board_limit", most=LARGEST_SIDE, **size)
        if _are_boards([rows[top:end] for top, end in pairwise([*starts, len(rows)])]):
            raise source.error(list(starts.values())[1], "second_board", most=_FULL)
        yield cls(len(rows), len(rows[0]), frozenset(_filled(rows)))

    def text(self) -> str:
        return drawn(self.height, self.width, dict.fromkeys(self.cells, "#"), gap="") + "\n"

    def answer(self, rows: Sequence[int]) -> str:
        return self.show(rows).replace(" ", "").replace("\n", "/")

    def show(self, rows: Sequence[int]) -> str:
        """A cell that two pieces share is a star."""
        lettered: dict[Cell, str] = {}
        for piece, cells in (self.placements[row - 1] for row in rows):
            lettered |= {cell: "*" if cell in lettered else _LETTERS[piece - 1] for cell in cells}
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
        """The rows of the matrix: each piece, in each orientation, wherever it fits."""
        found = []
        for piece in range(1, len(PIECES) + 1):
            for shape in orientations(_shape(piece)):
                for top, left in self.squares:  # the shape's first cell goes here
                    cells = tuple([(top + r, left + c - shape[0][1]) for r, c in shape])
                    if self.cells.issuperset(cells):
                        found.append((piece, cells))
        return found

    def build_problem(self) -> Problem:
        rows = (
            [piece, *map(self.column_of.__getitem__, cells)] for piece, cells in self.placements
        )
        optional = () if len(self.cells) == _FULL else range(1, len(PIECES) + 1)
        return Problem(len(PIECES) + len(self.cells), rows, optional)

    def plainly_has_no_exact_cover(self) -> bool:
        return len(self.cells) % 5 != 0 or len(self.cells) > _FULL

    def column_label(self, column: int) -> str:
        if column <= len(PIECES):
            return _LETTERS[column - 1]
        r, c = self.squares[column - len(PIECES) - 1]
        return f"r{r + 1}c{c + 1}"

    def row_label(self, row: int) -> str:
        piece, ((r, c), *_) = self.placements[row - 1]
        return f"{_LETTERS[piece - 1]} ({r + 1},{c + 1})"

    def column_name(self, column: int) -> Phrase:
        return self.say(
            "piece" if column <= len(PIECES) else "cell", name=self.column_label(column)
        )

    def row_name(self, row: int) -> Phrase:
        letter, cell = self.row_label(row).split()
        return self.say("row", letter=letter, cell=cell)

    def summary(self) -> Phrase:
        return self.say("summary", height=self.height, width=self.width, count=len(self.cells))

    @cached_property
    def warning(self) -> Phrase | None:
        if not self.plainly_has_no_exact_cover():
            return None
        return self.say(
            "too_many" if len(self.cells) > _FULL else "not_fives", count=len(self.cells)
        )

    def draw(self, area: Rect, marks: Marks) -> list[Shape]:
        if marks.thumbnail:
            grid = Grid.fit(area, self.height, self.width)
            ground = [Box(grid.rect(cell), "cell") for cell in self.cells]
            return [*ground, *self._draw_pieces(grid, marks)]
        grid, slots = self._lay_out(area)
        shapes = [_board(self, grid), *self._draw_pieces(grid, marks), *self._tray(slots, marks)]
        for mark in marks.on_columns():
            if mark.number <= len(PIECES):
                shapes += mark.frame(slots[mark.number - 1], slots[0].w / 7)
            else:
                rect = grid.rect(self.squares[mark.number - len(PIECES) - 1])
                shapes += mark.frame(rect.inset(1), grid.side / (2 if mark.dashed else 7))
        for mark in marks.on_rows():
            shapes.append(
                _edge(grid, self.placements[mark.number - 1][1], mark.colour, mark.dashed)
            )
        return [*shapes, *grid.pointers(marks)]

    def _lay_out(self, area: Rect) -> tuple[Grid, list[Rect]]:
        """The board, and a slot for each piece: below or beside it, whichever leaves more room."""
        layouts = []
        for rows, columns in (2, 6), (1, 12), (6, 2):
            below = columns > rows
            along, across = (area.w, area.h) if below else (area.h, area.w)
            slot = int(min(along / max(rows, columns), across / 7, 84))
            depth = min(rows, columns) * slot + _TRAY_GAP
            extra_w, extra_h = (0, depth) if below else (depth, 0)
            # Centre the board and the tray together, as if the board were alone in what is left.
            room = Rect(area.x, area.y, area.w - extra_w, area.h - extra_h).inset(3)
            grid = Grid.fit(room, self.height, self.width)
            board = grid.rect((0, 0), self.height, self.width)
            if below:
                tray = Grid(area.centre[0] - slot * columns / 2, board.bottom + _TRAY_GAP, slot)
            else:
                tray = Grid(board.right + _TRAY_GAP, area.centre[1] - slot * rows / 2, slot)
            slots = [tray.rect(divmod(index, columns)) for index in range(len(PIECES))]
            layouts.append((grid.side * slot**0.5, grid, slots))
        return max(layouts)[1:]

    def _draw_pieces(self, grid: Grid, marks: Marks) -> Iterator[Shape]:
        placed = [self.placements[row - 1] for row in marks.path]
        for row, (piece, cells) in zip(marks.path, placed, strict=True):
            grown = round(marks.arriving, 1) if row == marks.newest else 1
            yield from _piece(grid, piece, cells, grown, lettered=not marks.thumbnail)
        if marks.thumbnail:
            return
        overlap = len({cell for _, cells in placed for cell in cells}) < 5 * len(placed)
        for row, (_, cells) in zip(marks.path, placed, strict=True):
            if row == marks.newest:
                yield _edge(grid, cells, "path")
            elif overlap:  # the outline shows the part that a later piece hides
                yield _edge(grid, cells, "on_piece", width=1)
            yield from (Spot(grid.rect(c), (row,), (self.column_of[c],), c) for c in cells)
        if marks.solved:
            whole = grid.rect((0, 0), self.height, self.width).inset(-2)
            yield Box(whole, None, "solution", grid.side / 5, 2)

    def _tray(self, slots: list[Rect], marks: Marks) -> Iterator[Shape]:
        """The pieces that are left, and the shadow of each one on the board."""
        row_of = {self.placements[row - 1][0]: row for row in marks.path}
        for piece, slot in enumerate(slots, 1):
            yield from _in_tray(slot, piece, piece in row_of or piece in marks.covered)
            yield Spot(slot, (row_of[piece],) if piece in row_of else (), (piece,))

    def settings(self) -> list[Setting]:
        group, choices = self.say("board"), range(1, LARGEST_SIDE + 1)
        return [
            Setting("height", group, self.say("high", count=self.height), self.height, choices),
            Setting("width", group, self.say("wide", count=self.width), self.width, choices),
        ]

    def with_setting(self, name: str, value: int) -> Self:
        """New cells start empty, so the board that is there stays as it is."""
        size = {"height": self.height, "width": self.width, name: value}
        cells = self.cells.intersection(product(range(size["height"]), range(size["width"])))
        return type(self)(size["height"], size["width"], cells)

    def pressed(self, cell: Hashable) -> Self:
        return replace(self, cells=self.cells ^ {cast(Cell, cell)})

    def dragged(self, start: Hashable, cell: Hashable) -> Self:
        return self if (start in self.cells) == (cell in self.cells) else self.pressed(cell)

    def cleared(self) -> Self:
        return replace(self, cells=frozenset())


def _are_boards(parts: list[list[list[str]]]) -> bool:
    """A blank line may lie inside a board, unless the parts could be tiled only one by one."""
    sizes = [len(_filled(part)) for part in parts]
    apart = all(size in range(5, _FULL + 1, 5) for size in sizes) and min(map(len, parts)) > 1
    return apart and sum(sizes) > _FULL


def _filled(rows: Iterable[Iterable[str]]) -> Cells:
    return tuple((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#")


@cache
def _shape(piece: int) -> Cells:
    return _filled(PIECES[_LETTERS[piece - 1]].split("/"))


@lru_cache(maxsize=4)
def _board(puzzle: Pentominoes, grid: Grid) -> Layer:
    shapes: list[Shape] = []
    for cell in product(range(puzzle.height), range(puzzle.width)):
        rect, column = grid.rect(cell), puzzle.column_of.get(cell)
        if column:
            shapes.append(Box(rect.inset(min(1, grid.side / 20)), "cell", "border", grid.side / 7))
        else:
            shapes.append(Box(Rect.around(*rect.centre, 3), "faint", radius=1.5))
        shapes.append(Spot(rect, (), (column,) if column else (), cell))
    return Layer("tiling", grid.rect((0, 0), puzzle.height, puzzle.width), "panel", tuple(shapes))


def _gap(grid: Grid) -> float:
    return max(grid.side / 24, 0.5) if grid.side > 8 else 0


@lru_cache(maxsize=256)
def _piece(grid: Grid, piece: int, cells: Cells, grown: float, lettered: bool) -> list[Shape]:
    inset = _gap(grid) + (1 - grown) * grid.side * 0.35
    rects = (grid.rect(*slab).inset(inset) for slab in slabs(cells))
    shapes: list[Shape] = [Box(rect, f"piece{piece}", radius=grid.side / 7) for rect in rects]
    if lettered and grid.side >= 11:
        (x, y), size = grid.rect(middle(cells)).centre, max(grid.side * 0.45, 10)
        shapes.append(Text(x, y, _LETTERS[piece - 1], size, "on_piece", "bold", "centre"))
    return shapes


@lru_cache(maxsize=64)
def _edge(grid: Grid, cells: Cells, colour: str, dashed: bool = False, width: float = 2.5) -> Line:
    corners = outline(cells, _gap(grid) / grid.side)
    points = tuple((grid.x + c * grid.side, grid.y + r * grid.side) for r, c in corners)
    return Line(points, colour, min(width, grid.side / 8), grid.side / 7, dashed=dashed)


@lru_cache(maxsize=64)
def _in_tray(slot: Rect, piece: int, used: bool) -> list[Shape]:
    cells = _shape(piece)
    height, width = (1 + max(axis) for axis in zip(*cells, strict=True))
    picture, label = slot.inset(2).split_bottom(max(slot.h * 0.26, 10))
    grid = Grid.fit(picture, height, width, largest=max(int(slot.w / 5.2), 2))
    colour = "border" if used else f"piece{piece}"
    shapes: list[Shape] = [Box(grid.rect(*s), colour, radius=grid.side / 5) for s in slabs(cells)]
    ink, size = "muted" if used else "ink", max(slot.h * 0.2, 10)
    font: Font = "regular" if used else "bold"
    return [*shapes, Text(*label.centre, _LETTERS[piece - 1], size, ink, font, "centre")]
