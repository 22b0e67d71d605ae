"""The chessboard, with its queens and the squares that they attack."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from explorer.formats.grids import Cell
from explorer.puzzles.drawing import Grid, strike
from explorer.puzzles.groups import numbered_patches
from explorer.puzzles.marks import Mark, Marks
from explorer.puzzles.queens.model import Queens, lines_through, reach, squares_by_line
from explorer.shapes import Bitmap, Box, Icon, Layer, Line, Rect, Shape, Spot, Text


def draw(puzzle: Queens, area: Rect, marks: Marks) -> list[Shape]:
    margin = 0 if marks.thumbnail else min(max(min(area.w, area.h) / 22, 18), 30)
    inner = Rect(area.x + margin, area.y + margin, area.w - margin, area.h - margin)
    grid = Grid.fit(inner, puzzle.n, puzzle.n, largest=150)
    if marks.thumbnail:
        return [_chequers(grid, puzzle.n), *_draw_queens(puzzle, grid, marks)]
    shapes: list[Shape] = [_board(puzzle, grid, margin), *_draw_attacks(puzzle, grid, marks)]
    by_rank = ((square[0] + 1, grid.rect(square)) for square in puzzle.squares)
    shapes += numbered_patches(marks.groups, by_rank)
    for mark in marks.on_columns():
        shapes += _draw_line(puzzle, grid, mark)
    for column in marks.marked:
        shapes.append(strike(_number(puzzle.n, grid, margin, column))._replace(width=1))
    for mark in marks.on_rows():
        shapes += mark.frame(grid.rect(puzzle.squares[mark.number - 1]).inset(1), grid.side / 7)
    return [*shapes, *_draw_queens(puzzle, grid, marks), *grid.pointers(marks)]


def _number(n: int, grid: Grid, margin: float, column: int) -> Rect:
    """Return the place where a rank or a file is numbered."""
    along = ((column - 1) % n + 0.5) * grid.side
    x, y = (-margin / 2, along) if column <= n else (along, -margin / 2)
    return Rect.around(grid.x + x, grid.y + y, min(margin, grid.side) * 0.8)


def _draw_attacks(puzzle: Queens, grid: Grid, marks: Marks) -> Iterator[Shape]:
    """Put a dot on each square that is ruled out, in colour if the newest queen attacks it."""
    queens = [*puzzle.given, *(puzzle.squares[row - 1] for row in marks.path)]
    newest = reach(puzzle.n, queens[-1]) if marks.newest else frozenset()
    out = set() if marks.solved else puzzle.attacked_by(queens)
    if marks.live_rows is not None and puzzle.n <= 20 and not marks.solved:
        out.update(s for s, row in puzzle.row_of.items() if row not in marks.live_rows)
    out.difference_update(queens)
    if puzzle.n > 20:  # too many for dots
        yield _chequers(grid, puzzle.n, shaded=out)
        out &= newest
    for square in out:
        yield _dot(grid, square, "path" if square in newest else "faint")


def _draw_line(puzzle: Queens, grid: Grid, mark: Mark) -> Iterator[Shape]:
    kind, _ = puzzle.line_of(mark.number)
    squares = squares_by_line(puzzle.n)[mark.number]
    if kind in ("rank", "file"):
        size = (1, puzzle.n) if kind == "rank" else (puzzle.n, 1)
        yield from mark.frame(grid.rect(squares[0], *size), grid.side / 7)
        return
    for rect in map(grid.rect, squares):
        ys = (rect.bottom, rect.y) if kind == "rising" else (rect.y, rect.bottom)
        yield Box(rect, mark.colour, alpha=0.2)
        yield Line(((rect.x, ys[0]), (rect.right, ys[1])), mark.colour, 2, dashed=True)


def _draw_queens(puzzle: Queens, grid: Grid, marks: Marks) -> Iterator[Shape]:
    side = grid.side
    for square in puzzle.given:
        clashes = square not in puzzle.row_of
        fill, colour = ("error_soft", "error") if clashes else ("panel", "node")
        yield Box(grid.rect(square).inset(side * 0.05), fill, colour, side / 2, 1.5)
        yield Icon(grid.rect(square).inset(side * 0.18), "queen", colour)
    for row in marks.path:
        square, newest = puzzle.squares[row - 1], row == marks.newest
        rect, shown = grid.rect(square), marks.arriving if newest else 1
        if newest:
            yield Box(rect.inset(1), "path_soft", "path", side / 7, 2, alpha=shown)
        if side < 10:  # too small for a crown
            yield Box(rect, marks.path_colour, radius=side / 2)
            continue
        inset = side * (0.18 if square in puzzle.given else 0.1 if side > 20 else 0)
        rect = rect.inset(inset)._replace(y=rect.y + inset - (1 - shown) * side * 0.3)
        yield Icon(rect, "queen", marks.path_colour, alpha=shown)


@lru_cache(maxsize=1024)
def _dot(grid: Grid, square: Cell, colour: str) -> Box:
    size = max(round(grid.side / 6), 4)
    return Box(Rect.around(*grid.rect(square).centre, size), colour, radius=size / 2)


def _chequers(grid: Grid, n: int, shaded: Iterable[Cell] = ()) -> Bitmap:
    cells = bytearray(b"".join((b"\0\1" * n)[r % 2 : r % 2 + n] for r in range(n)))
    for r, c in shaded:
        cells[r * n + c] = 2
    return Bitmap(grid.rect((0, 0), n, n), n, bytes(cells), ("cell", "border", "path_soft"))


@lru_cache(maxsize=4)
def _board(puzzle: Queens, grid: Grid, margin: float) -> Layer:
    """Draw the squares, with the ranks and files numbered along two sides."""
    n = puzzle.n
    board = grid.rect((0, 0), n, n)
    shapes: list[Shape] = [_chequers(grid, n), Box(board, None, "border")]
    for i in range(n):
        rank = grid.rect((i, 0))._replace(x=board.x - margin, w=margin)
        file = grid.rect((0, i))._replace(y=board.y - margin, h=margin)
        for rect, column in (rank, i + 1), (file, n + i + 1):
            shapes.append(Spot(rect, columns=(column,)))
            if grid.side >= 16 or i % 5 == 4:
                shapes.append(Text(*rect.centre, str(i + 1), margin * 0.6, "muted", align="centre"))
    for r, c in product(range(n), repeat=2):
        row = puzzle.row_at((r, c))
        rows = (row,) if row else ()
        shapes.append(Spot(grid.rect((r, c)), rows, lines_through(n, (r, c)), (r, c)))
    whole = Rect(board.x - margin, board.y - margin, board.w + margin, board.h + margin)
    return Layer("chessboard", whole, "panel", tuple(shapes))
