"""Boards and tables as plain data and as text, for the formats and the puzzles alike."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

Cell = tuple[int, int]  # row and column, from 0
Rows = tuple[tuple[int, ...], ...]  # the columns of each row, rising, from 1


@lru_cache(maxsize=16)  # A file may hold thousands of boards of one size.
def all_cells(height: int, width: int) -> tuple[Cell, ...]:
    """Return the cells of a board in reading order."""
    return tuple(product(range(height), range(width)))


def letters(number: int) -> str:
    """Return A, B, … Z, AA, AB, … for 1, 2, …"""
    rest, last = divmod(number - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


def drawn(height: int, width: int, characters: Mapping[Cell, str], gap: str = " ") -> str:
    """Draw a board as text, with a dot in each cell that has no character."""
    rows = (gap.join(characters.get((r, c), ".") for c in range(width)) for r in range(height))
    return "\n".join(rows)


def bit_lines(rows: Rows, width: int) -> Iterator[str]:
    """Write each row as zeros and ones."""
    for row in map(set, rows):
        yield " ".join("1" if column in row else "0" for column in range(1, width + 1))
