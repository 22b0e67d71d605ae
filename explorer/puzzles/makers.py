"""How a puzzle's test cases are made, written for another program, and made smaller."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from explorer.dlx.problem import CoverKind
from explorer.puzzles import read_text
from explorer.puzzles.dice import Dice
from explorer.puzzles.puzzle import Puzzle

Case = TypeVar("Case", bound=Puzzle)
Item = TypeVar("Item")
Cut = Callable[[Item], Iterator[Item]]  # smaller ones of a kind, the boldest first


class Question(NamedTuple):
    """What is asked about each case."""

    cover: CoverKind
    counted: bool = False


class Maker(ABC, Generic[Case]):
    usual_cases: ClassVar[int] = 500  # how many `stress` tries unless told
    one_a_file: ClassVar[bool] = False  # `solve` reads only one case from its plain text
    one_a_run: ClassVar[bool] = False  # nor could a program tell where a case ends
    makes_one_cover: ClassVar[bool] = False  # so an exact cover can be compared as text
    log_line: ClassVar[str | None] = None  # how a program's log says that it takes a row

    @abstractmethod
    def made(self, dice: Dice, growth: float, question: Question) -> Case:
        """A random case, from tiny at a growth near 0 to full size at 1."""

    def smallest(self) -> Sequence[Case]:
        """The extremes that a series starts with."""
        return ()

    def largest(self) -> Sequence[Case]:
        """Those that it ends with."""
        return ()

    @abstractmethod
    def cuts(self) -> Sequence[Cut[Case]]:
        """The ways to shrink a case. Each gives only valid cases, and none can go on for ever."""

    def written(self, cases: Sequence[Case]) -> str:
        """As a judge would give them: no title, comment or count."""
        return "".join(case.text() for case in cases)

    def read(self, text: str, puzzle: str, name: str) -> Iterator[Puzzle]:
        """The cases of a user's file, or of what `written` gave."""
        return read_text(text, puzzle, name)


def maker_of(puzzle: str) -> Maker[Any]:
    """That of "queens" is MAKER in queens/maker.py, which `solve` has no need to import."""
    maker: Maker[Any] = import_module(f"explorer.puzzles.{puzzle}.maker").MAKER
    return maker


def thinned(items: Sequence[Item], least: int = 0) -> Iterator[tuple[Item, ...]]:
    """The items without each half, then without each quarter, and at last without each one."""
    run = len(items)
    while run:
        run = (run + 1) // 2 if run > 1 else 1
        for start in range(0, len(items), run):
            if len(kept := (*items[:start], *items[start + run :])) >= least:
                yield kept
        if run == 1:
            return
