"""A bare Problem as a matrix puzzle, with whatever names it has."""

from collections.abc import Hashable, Iterable

from explorer.dlx.problem import Problem
from explorer.puzzles.matrix.model import Matrix
from explorer.words import printable


def matrix_of(problem: Problem) -> Matrix:
    """Columns without names are shown by their numbers, as the caller knows them."""
    if not problem.columns:
        raise ValueError("a problem with no column cannot be shown")
    names = _distinct(problem.column_names or range(1, problem.columns + 1))
    return Matrix(names, problem.rows, problem.secondary, tuple(map(_text, problem.row_names)))


def _text(name: Hashable) -> str:
    """A tuple, such as ("cell", 1, 2), is shown as cell,1,2."""
    words = ",".join(map(str, name)) if isinstance(name, tuple) else str(name)
    return printable(words).strip() or repr(name)


def _distinct(names: Iterable[Hashable]) -> tuple[str, ...]:
    """1 and "1" are two columns, though they read alike."""
    taken: dict[str, None] = {}
    for text in map(_text, names):
        while text in taken:
            text += "'"
        taken[text] = None
    return tuple(taken)
