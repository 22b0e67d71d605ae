"""Remembering a view's last result, because most frames ask for the same thing again."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def remembered(function: Callable[P, R]) -> Callable[P, R]:
    """Unlike lru_cache it hashes nothing: a huge puzzle is recognised as the same object."""
    last: list[tuple[object, R]] = []

    @wraps(function)
    def again(*args: P.args, **kwargs: P.kwargs) -> R:
        if not last or last[0][0] != (args, kwargs):
            last[:] = [((args, kwargs), function(*args, **kwargs))]
        return last[0][1]

    return again
