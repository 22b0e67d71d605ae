"""The board, with its monsters and the fireballs over them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from explorer.formats.grids import Cell, letters
from explorer.puzzles.drawing import Grid, ring
from explorer.puzzles.marks import Marks
from explorer.puzzles.monsters.model import Monsters, blast_cells
from explorer.shapes import Box, Icon, Rect, Shape, Spot, Text


def draw(board: Monsters, area: Rect, marks: Marks) -> list[Shape]:
    grid = Grid.fit(area, board.height, board.width)
    shapes: list[Shape] = []
    if marks.thumbnail:
        shapes.append(Box(grid.rect((0, 0), board.height, board.width), fill="cell", radius=3))
    else:
        shapes += grid.squares(board.height, board.width)
    shapes += _draw_shots(board, grid, marks)
    hits: dict[int, tuple[int, ...]] = {}
    for row in marks.path:
        for column in board.problem.rows[row - 1]:
            hits[column] = (*hits.get(column, ()), row)
    for column, cell in enumerate(board.monsters, 1):
        look = _look(column, marks)
        shapes += _draw_monster(grid, cell, column, look, hits.get(column, ()))
    for row in () if marks.solved else set(marks.best).intersection(marks.path):
        # A shot of the best cover that is on the path too gets a badge, not a second outline.
        centre = grid.rect(board.shots[row - 1], *board.fireball).centre
        shapes.append(Icon(Rect.around(*centre, grid.side * 0.34), "diamond", "solution"))
    return shapes


def _draw_shots(board: Monsters, grid: Grid, marks: Marks) -> Iterator[Shape]:
    radius, thin = grid.side / 4, min(1.5, grid.side / 10)

    def blast(row: int) -> Rect:
        return grid.rect(board.shots[row - 1], *board.fireball).inset(thin / 2)

    on_path = set(marks.path)
    for row in marks.best:
        if row not in on_path:
            yield Box(blast(row).inset(thin), None, "solution", radius, thin, dashed=True)
    colour = marks.path_colour
    for row in marks.path:
        newest = row == marks.newest
        shown = marks.arriving if newest else 1
        place = board.shots[row - 1]
        yield from _draw_shot(grid, place, board.fireball, colour, newest, shown)
        if not marks.thumbnail:
            yield from _shot_spots(grid, place, board.fireball, row)
    if marks.rival_row:
        yield Box(blast(marks.rival_row), "focus", radius=radius, alpha=0.14)
        yield Box(blast(marks.rival_row), None, "focus", radius, thin * 1.5)
    if marks.dropped_row:
        yield Box(blast(marks.dropped_row), None, "prune", radius, thin * 1.5, dashed=True)
    for row in marks.lit_rows:
        yield Box(blast(row), None, "hover", radius, thin * 2)
    for cell in {marks.pointer, marks.cursor} - {None}:
        preview = grid.rect(board.aim(cast(Cell, cell)), *board.fireball)
        yield Box(preview, None, "path", radius, thin, dashed=True, alpha=0.7)
    if marks.cursor:
        yield Box(grid.rect(cast(Cell, marks.cursor)), None, "focus", radius / 2, 2)


@lru_cache(maxsize=4096)
def _draw_shot(
    grid: Grid, place: Cell, size: tuple[int, int], colour: str, newest: bool, shown: float
) -> list[Shape]:
    """Its fill and its outline."""
    radius, thin = grid.side / 4, min(1.5, grid.side / 10)
    rect = grid.rect(place, *size).inset(thin / 2 + round((1 - shown) * grid.side * 0.4))
    outline = Box(rect, None, colour, radius, thin * 2 if newest else thin, alpha=shown)
    if colour == "path" and not newest:
        outline = outline._replace(width=min(thin, 1), alpha=0.6)
    return [Box(rect, colour, radius=radius, alpha=(0.2 if newest else 0.12) * shown), outline]


@lru_cache(maxsize=4096)
def _shot_spots(grid: Grid, place: Cell, size: tuple[int, int], row: int) -> list[Shape]:
    cells = blast_cells(place, size) if size[0] * size[1] <= 64 else ()
    return [Spot(grid.rect(cell), rows=(row,), cell=cell) for cell in cells]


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
