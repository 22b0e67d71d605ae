"""The puzzles by name, and the calls that read them."""

import os
from collections.abc import Iterator, Mapping
from importlib import import_module

from explorer.errors import InputError
from explorer.formats.reading import Source
from explorer.puzzles.puzzle import Puzzle
from explorer.storage.text import file_name, load_text

_NAMES = ("monsters", "experts", "pentominoes", "queens", "sudoku", "matrix")
DEFAULT_PUZZLE = "monsters"


class _Puzzles(Mapping[str, type[Puzzle]]):
    """The puzzle "queens" is the class Queens in queens/model.py.

    Each is imported when it is first wanted, so that `solve` pays for only one.
    """

    def __getitem__(self, name: str) -> type[Puzzle]:
        if name not in _NAMES:
            raise KeyError(name)
        model = import_module(f"{__name__}.{name}.model")
        puzzle: type[Puzzle] = getattr(model, name.capitalize())
        return puzzle

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


PUZZLES = _Puzzles()

# To get as far as one of these errors, the format was right.
_RIGHT_FORMAT = (
    "input.ones_limit",
    "input.size_limit",
    "input.second_board",
    "input.experts_swapped",
    "input.queens_unclear",
    "input.large_sudoku",
)
_SAMPLE = 100_000  # characters that are enough to recognise a format


def read_file(
    path: str | os.PathLike[str], puzzle: str | None = None, encoding: str | None = None
) -> Iterator[Puzzle]:
    """The cases of a file, or of standard input for "-"."""
    return read_text(load_text(path, encoding), puzzle or default_puzzle(path), file_name(path))


def default_puzzle(path: str | os.PathLike[str], otherwise: str = DEFAULT_PUZZLE) -> str:
    """The puzzle that a file's suffix stands for, if it stands for one."""
    return "matrix" if os.fspath(path).lower().endswith((".dlx", ".xc")) else otherwise


def read_text(text: str, puzzle: str, name: str = "<text>") -> Iterator[Puzzle]:
    """The cases one at a time, so those before a mistake can be answered. There is at least one."""
    cases = PUZZLES[puzzle].read(Source(text, name))
    try:
        first = next(cases)
    except InputError as error:
        if error.cause.key not in _RIGHT_FORMAT:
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
    return puzzle.name != "matrix" or len(cases[0].problem.rows) > 1
