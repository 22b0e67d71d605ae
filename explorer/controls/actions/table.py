"""A table from names to functions, filled by a decorator."""

from collections.abc import Callable
from typing import TypeVar

Action = TypeVar("Action", bound=Callable[..., None])


class Table(dict[str, Callable[..., None]]):
    def add(self, action: Action) -> Action:
        self[action.__name__] = action
        return action
