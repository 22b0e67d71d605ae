"""The puzzles by name, and the calls that read them."""

import os
from collections.abc import Iterator

from explorer.puzzles.experts import Experts
from explorer.puzzles.matrix import Matrix
from explorer.puzzles.monsters import Monsters
from explorer.puzzles.pentominoes import Pentominoes
from explorer.puzzles.puzzle import Puzzle
from explorer.puzzles.queens import Queens
from explorer.puzzles.reading import InputError, Source, file_name, load_text
from explorer.puzzles.sudoku import Sudoku

PUZZLES: dict[str, type[Puzzle]] = {
    puzzle.name: puzzle for puzzle in (Monsters, Experts, Pentominoes, Queens, Sudoku, Matrix)
}

_SAMPLE = 100_000  # characters that are enough to recognise a format


def read_file(path: str | os.PathLike[str], puzzle: str | None = None) -> Iterator[Puzzle]:
    """The cases of a file, or of standard input for "-"."""
    return read_text(load_text(path), puzzle or default_puzzle(path), file_name(path))


def default_puzzle(path: str | os.PathLike[str]) -> str:
    return "matrix" if os.fspath(path).lower().endswith((".dlx", ".xc")) else "monsters"


def read_text(text: str, puzzle: str, name: str = "<text>") -> Iterator[Puzzle]:
    """The cases one at a time, so those before a mistake can be answered. There is at least one."""
    cases = PUZZLES[puzzle].read(Source(text, name))
    try:
        first = next(cases)
    except InputError as error:
        others = (other for other in PUZZLES.values() if other.name != puzzle)
        error.looks_like = next((other.name for other in others if _reads(other, text)), None)
        raise
    yield first
    yield from cases


def _reads(puzzle: type[Puzzle], text: str) -> bool:
    """Whether the text, or the start of a long one, is clean in this puzzle's format."""
    long = len(text) > _SAMPLE
    sample = text[: text.rfind("\n", 0, _SAMPLE) + 1] if long else text
    try:
        cases = list(puzzle.read(Source(sample, "")))
    except InputError as error:
        return long and error.cause.key in ("input.cut_short", "input.rows_missing")
    # Any one line of words would pass for the column names of a matrix without rows.
    return not (isinstance(cases[0], Matrix) and not cases[0].rows)
