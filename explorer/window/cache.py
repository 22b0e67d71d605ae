"""This cache has a bounded size, and a look-up in it is one dictionary access."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V], dict[K, V]):
    """A full cache marks its entries as old, and drops those still unused when it next fills."""

    def __init__(self, make: Callable[[K], V], weigh: Callable[[V], int], capacity: int) -> None:
        self._make, self._weigh, self._capacity = make, weigh, capacity
        self._old: dict[K, V] = {}
        self._weight = 0

    def __missing__(self, key: K) -> V:
        value = self._old.pop(key) if key in self._old else self._make(key)
        self._weight += self._weigh(value)
        if self._weight > self._capacity:
            self._old, self._weight = dict(self), 0
            self.clear()
        self[key] = value
        return value
