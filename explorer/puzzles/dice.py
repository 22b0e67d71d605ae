"""Random choices that are the same on every machine and in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """A random source built on `random()` alone, the one method that Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self.fraction = Random(int.from_bytes(seed.encode("utf-8", "replace"), "big")).random

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (most - least + 1))

    def chance(self, share: float) -> bool:
        return self.fraction() < share

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())

    def size(self, most: int, growth: float) -> int:
        """Pick a size from 1 to `most`, usually near `growth` times `most`."""
        top = max(1, min(most, 1 + int(most * growth * 1.2)))
        return self.between(1 if self.chance(0.15) else (2 * top + 2) // 3, top)
