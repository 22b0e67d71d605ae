"""The picture of any puzzle."""

from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Rect, Shape


def draw(puzzle: Puzzle, area: Rect, marks: Marks) -> list[Shape]:
    """The picture, with a Spot on everything that can be pointed at or pressed."""
    return puzzle.draw(area, marks)
