"""The two public calls that take a text to its matrices, and a matrix to its answer."""

from explorer.dlx.problem import CoverKind, Problem
from explorer.puzzles import DEFAULT_PUZZLE, PUZZLES, read_text
from explorer.solver import Bitsets, exact_covers, minimum_cover


def read(text: str, puzzle: str = DEFAULT_PUZZLE) -> list[Problem]:
    """The matrix of each case in a text. Bad input raises InputError."""
    if puzzle not in PUZZLES:
        raise ValueError(f"no puzzle {puzzle!r}: choose from {', '.join(PUZZLES)}")
    return [case.problem for case in read_text(text, puzzle)]


def solve(problem: Problem, cover: CoverKind = "minimum") -> tuple[int, ...] | None:
    """The rising row numbers of one minimum or exact cover; None if there is none."""
    if cover == "minimum":
        return minimum_cover(Bitsets.of(problem))
    if cover == "exact":
        return next(exact_covers(Bitsets.of(problem)), None)
    raise ValueError(f"no cover {cover!r}: choose from minimum, exact")
