"""A puzzle and the way it is searched: the usual source of events."""

from typing import NamedTuple

from explorer.dlx.links import Links
from explorer.dlx.orders import DEFAULT_ORDER, Order
from explorer.dlx.problem import CoverKind
from explorer.dlx.search import Search
from explorer.dlx.strategies import DEFAULT_STRATEGY, STRATEGIES
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.mistakes import MISTAKES


class Setup(NamedTuple):
    puzzle: Puzzle
    strategy: str
    mistake: str | None = None
    order: Order = DEFAULT_ORDER

    @classmethod
    def usual(cls, puzzle: Puzzle) -> "Setup":
        """As the window starts on it."""
        return cls(puzzle, DEFAULT_STRATEGY[puzzle.default_cover], order=puzzle.window_order)

    @property
    def engine(self) -> type[Search]:
        return MISTAKES[self.mistake] if self.mistake else STRATEGIES[self.strategy]

    @property
    def cover(self) -> CoverKind:
        return self.engine.cover_kind

    @property
    def depth_first(self) -> bool:
        return self.engine.depth_first

    def build_links(self) -> Links:
        return self.engine.build_links(self.puzzle.problem)

    def run_on(self, links: Links) -> Search:
        return self.engine(links, self.order)
