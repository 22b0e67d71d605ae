"""The board with the pieces on it, and a tray of those that are left."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from explorer.puzzles.drawing import Grid, numbers, strike
from explorer.puzzles.groups import numbered_patches
from explorer.puzzles.marks import Marks
from explorer.puzzles.pentominoes.geometry import middle, outline, rectangles
from explorer.puzzles.pentominoes.model import Pentominoes
from explorer.puzzles.pentominoes.pieces import LETTERS, PIECES, Cells, shape_of
from explorer.shapes import Box, Font, Layer, Line, Rect, Shape, Spot, Text

_TRAY_GAP = 8


def draw(puzzle: Pentominoes, area: Rect, marks: Marks) -> list[Shape]:
    if marks.thumbnail:
        grid = Grid.fit(area, puzzle.height, puzzle.width)
        ground = [Box(grid.rect(cell), "cell") for cell in puzzle.cells]
        return [*ground, *_draw_pieces(puzzle, grid, marks)]
    grid, slots = _lay_out(puzzle, area)
    shapes = [
        _board(puzzle, grid),
        *numbers(grid, puzzle.height, puzzle.width),
        *_draw_pieces(puzzle, grid, marks),
        *_tray(puzzle, slots, marks),
    ]
    for mark in marks.on_columns():
        if mark.number <= len(PIECES):
            shapes += mark.frame(slots[mark.number - 1], slots[0].w / 7)
        else:
            rect = grid.rect(puzzle.squares[mark.number - len(PIECES) - 1])
            shapes += mark.frame(rect.inset(1), grid.side / (2 if mark.dashed else 7))
    places = [*slots, *map(grid.rect, puzzle.squares)] if marks.marked or marks.groups else []
    shapes += numbered_patches(marks.groups, enumerate(places, 1))
    shapes += (strike(places[c - 1].inset(places[c - 1].w / 5)) for c in marks.marked)
    reached = {cell for row in marks.reach for cell in puzzle.placements[row - 1][1]}
    shapes += (Box(grid.rect(cell), "focus", alpha=0.13) for cell in sorted(reached))
    for mark in marks._replace(reach=()).on_rows():  # So many outlines would be a tangle.
        shapes.append(_edge(grid, puzzle.placements[mark.number - 1][1], mark.colour, mark.dashed))
    return [*shapes, *grid.pointers(marks)]


def _lay_out(puzzle: Pentominoes, area: Rect) -> tuple[Grid, list[Rect]]:
    """Place the board, with a slot for each piece below or beside it, whichever fits better."""
    layouts = []
    for rows, columns in (2, 6), (1, 12), (6, 2):
        below = columns > rows
        along, across = (area.w, area.h) if below else (area.h, area.w)
        slot = int(min(along / max(rows, columns), across / 7, 84))
        depth = min(rows, columns) * slot + _TRAY_GAP
        extra_w, extra_h = (0, depth) if below else (depth, 0)
        # Centre the board and the tray together, as if the board were alone in what is left.
        room = Rect(area.x, area.y, area.w - extra_w, area.h - extra_h).inset(3)
        grid = Grid.numbered(room, puzzle.height, puzzle.width)
        board = grid.rect((0, 0), puzzle.height, puzzle.width)
        if below:
            tray = Grid(area.centre[0] - slot * columns / 2, board.bottom + _TRAY_GAP, slot)
        else:
            tray = Grid(board.right + _TRAY_GAP, area.centre[1] - slot * rows / 2, slot)
        slots = [tray.rect(divmod(index, columns)) for index in range(len(PIECES))]
        layouts.append((grid.side * slot**0.5, grid, slots))
    _, grid, slots = max(layouts)
    return grid, slots


def _draw_pieces(puzzle: Pentominoes, grid: Grid, marks: Marks) -> Iterator[Shape]:
    placed = [puzzle.placements[row - 1] for row in marks.path]
    for row, (piece, cells) in zip(marks.path, placed, strict=True):
        grown = round(marks.arriving, 1) if row == marks.newest else 1
        yield from _piece(grid, piece, cells, grown, lettered=not marks.thumbnail)
    if marks.thumbnail:
        return
    overlap = len({cell for _, cells in placed for cell in cells}) < 5 * len(placed)
    for row, (_, cells) in zip(marks.path, placed, strict=True):
        if row == marks.newest:
            yield _edge(grid, cells, "path")
        elif overlap:  # The outline shows the part that a later piece hides.
            yield _edge(grid, cells, "on_piece", width=1)
        yield from (Spot(grid.rect(c), (row,), (puzzle.column_of[c],), c) for c in cells)
    if marks.solved:
        whole = grid.rect((0, 0), puzzle.height, puzzle.width).inset(-2)
        yield Box(whole, None, "solution", grid.side / 5, 2)


def _tray(puzzle: Pentominoes, slots: list[Rect], marks: Marks) -> Iterator[Shape]:
    """Draw the pieces that are left, and a pale shape for each that is on the board."""
    row_of = {puzzle.placements[row - 1][0]: row for row in marks.path}
    for piece, slot in enumerate(slots, 1):
        yield from _in_tray(slot, piece, piece in row_of or piece in marks.covered)
        yield Spot(slot, (row_of[piece],) if piece in row_of else (), (piece,))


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
    rects = (grid.rect(*part).inset(inset) for part in rectangles(cells))
    shapes: list[Shape] = [Box(rect, f"piece{piece}", radius=grid.side / 7) for rect in rects]
    if lettered and grid.side >= 11:
        (x, y), size = grid.rect(middle(cells)).centre, max(grid.side * 0.45, 10)
        shapes.append(Text(x, y, LETTERS[piece - 1], size, "on_piece", "bold", "centre"))
    return shapes


@lru_cache(maxsize=64)
def _edge(grid: Grid, cells: Cells, colour: str, dashed: bool = False, width: float = 2.5) -> Line:
    corners = outline(cells, _gap(grid) / grid.side)
    points = tuple((grid.x + c * grid.side, grid.y + r * grid.side) for r, c in corners)
    return Line(points, colour, min(width, grid.side / 8), grid.side / 7, dashed=dashed)


@lru_cache(maxsize=64)
def _in_tray(slot: Rect, piece: int, used: bool) -> list[Shape]:
    cells = shape_of(piece)
    height, width = (1 + max(axis) for axis in zip(*cells, strict=True))
    picture, label = slot.inset(2).split_bottom(max(slot.h * 0.26, 10))
    grid = Grid.fit(picture, height, width, largest=max(int(slot.w / 5.2), 2))
    colour = "border" if used else f"piece{piece}"
    shapes: list[Shape] = [
        Box(grid.rect(*s), colour, radius=grid.side / 5) for s in rectangles(cells)
    ]
    ink, size = "muted" if used else "ink", max(slot.h * 0.2, 10)
    font: Font = "regular" if used else "bold"
    return [*shapes, Text(*label.centre, LETTERS[piece - 1], size, ink, font, "centre")]
