"""A cache of one result, because most frames ask a view for the same thing as the last did."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def cache_last(function: Callable[P, R]) -> Callable[P, R]:
    """Make a function return its last result again while its arguments stay equal.

    Unlike `lru_cache`, this hashes nothing, so a huge puzzle costs nothing to recognise.
    """
    last: list[tuple[object, R]] = []

    @wraps(function)
    def cached(*args: P.args, **kwargs: P.kwargs) -> R:
        if not last or last[0][0] != (args, kwargs):
            last[:] = [((args, kwargs), function(*args, **kwargs))]
        return last[0][1]

    return cached
