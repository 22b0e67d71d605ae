"""A seeded series of test cases, from the smallest to the largest."""

from collections.abc import Iterator
from typing import Any

from explorer.puzzles.dice import Dice
from explorer.puzzles.makers import Maker, Question
from explorer.puzzles.puzzle import Puzzle

DEFAULT_SEED = "1"


def series(maker: Maker[Any], question: Question, seed: str, count: int) -> Iterator[Puzzle]:
    """Yield `count` cases. The puzzle's extremes start and end it, unless they are over half."""
    dice = Dice(seed)
    first, last = maker.smallest(), maker.largest()
    if 2 * (len(first) + len(last)) > count:
        first = last = ()
    between = count - len(first) - len(last)
    yield from first
    for number in range(1, between + 1):
        yield maker.made(dice, number / between, question)
    yield from last
