"""What it takes to draw a shape made of squares: its middle, its body and its edge."""

from explorer.formats.grids import Cell
from explorer.puzzles.pentominoes.pieces import Cells


def middle(cells: Cells) -> Cell:
    """Return the cell nearest to all the others."""
    return min(cells, key=lambda a: sum((a[0] - r) ** 2 + (a[1] - c) ** 2 for r, c in cells))


def rectangles(cells: Cells) -> list[tuple[Cell, int, int]]:
    """Cut a shape into overlapping rectangles, each a top-left cell, a height and a width."""
    found = []
    for r, c in cells:
        across = next(n for n in range(1, len(cells) + 1) if (r, c + n) not in cells)
        down = next(n for n in range(1, len(cells) + 1) if (r + n, c) not in cells)
        if across > 1 and (r, c - 1) not in cells:
            found.append(((r, c), 1, across))
        if down > 1 and (r - 1, c) not in cells:
            found.append(((r, c), down, 1))
        if across > 1 and down > 1 and (r + 1, c + 1) in cells:
            found.append(((r, c), 2, 2))
    return found


def outline(cells: Cells, inset: float) -> list[tuple[float, float]]:
    """Return the corners of a shape's edge, clockwise from the middle of a side and back to it."""
    following: dict[Cell, Cell] = {}
    for r, c in cells:
        corners = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]
        for side, beyond in enumerate([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]):
            if beyond not in cells:
                following[corners[side]] = corners[(side + 1) % 4]
    start = cells[0][0] + inset, cells[0][1] + 0.5
    points, before = [start], cells[0]
    for _ in following:
        at = following[before]
        after = following[at]
        down, right = after[0] - before[0], after[1] - before[1]
        if down and right:  # This is a corner. The inside lies to the right of the walk.
            points.append((at[0] + right * inset, at[1] - down * inset))
        before = at
    return [*points, start]
