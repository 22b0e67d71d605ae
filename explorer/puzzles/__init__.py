"""The puzzles by name."""

from collections.abc import Iterator

from explorer.puzzles.monsters import Monsters
from explorer.puzzles.puzzle import Puzzle
from explorer.puzzles.reading import Source

PUZZLES: dict[str, type[Puzzle]] = {puzzle.name: puzzle for puzzle in (Monsters,)}


def read_text(text: str, puzzle: str, name: str = "<text>") -> Iterator[Puzzle]:
    return PUZZLES[puzzle].read(Source(text, name))
