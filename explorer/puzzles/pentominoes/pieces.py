"""The twelve pentominoes, numbered from 1, and the ways that each can lie."""

from functools import cache

from explorer.formats.grids import Cell
from explorer.formats.pentominoes import filled_cells

Cells = tuple[Cell, ...]  # in reading order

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
LETTERS = "".join(PIECES)


@cache
def shape_of(piece: int) -> Cells:
    return filled_cells(PIECES[LETTERS[piece - 1]].split("/"))


@cache
def orientations(shape: Cells) -> list[Cells]:
    """List the ways that a shape can lie, turned and flipped, each pushed to the top left."""
    found = set()
    cells = list(shape)
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        for side in cells, [(r, -c) for r, c in cells]:
            top, left = map(min, zip(*side, strict=True))
            found.add(tuple(sorted((r - top, c - left) for r, c in side)))
    return sorted(found)
