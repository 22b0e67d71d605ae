"""The picture of any puzzle: for "queens" it is `draw` in queens/picture.py."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Rect, Shape

_Draw = Callable[[Puzzle, Rect, Marks], list[Shape]]


def draw(puzzle: Puzzle, area: Rect, marks: Marks) -> list[Shape]:
    """Draw a puzzle, with a Spot on everything that can be pointed at or pressed."""
    return _draw_of(puzzle.name)(puzzle, area, marks)


@cache
def _draw_of(name: str) -> _Draw:
    found: _Draw = import_module(f"explorer.puzzles.{name}.picture").draw
    return found
