"""A search as the decisions that a student is asked to predict. They are read off the engine."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from explorer.dlx.events import Bound, Choose, Prune, Solution, Try, Untry
from explorer.dlx.orders import Order
from explorer.dlx.problem import Problem
from explorer.dlx.strategies import STRATEGIES, search

Verb = Literal["branch", "try", "prune", "record", "dead end"]


class Move(NamedTuple):
    verb: Verb
    number: int = 0  # the column to branch on, or the row to try

    def __str__(self) -> str:
        return f"{self.verb} {self.number}" if self.number else self.verb


class Decision(NamedTuple):
    """What the search does on entering a node, or which row it tries next."""

    move: Move
    path: tuple[int, ...]  # the rows chosen; for a try, those that stay chosen
    best: int | None  # the size of the best cover so far
    column: int | None = None  # the one branched on, left with no row, or whose row is tried
    rows: tuple[int, ...] = ()  # those left in that column
    witnesses: tuple[int, ...] = ()
    ties: tuple[int, ...] = ()  # the columns with as few rows, that one included

    @property
    def is_try(self) -> bool:
        return self.move.verb == "try"

    def accepts(self, move: Move) -> bool:
        """Say whether a move is right. Any column of a tie is, even at a dead end."""
        return move == self.move or (move.verb == "branch" and move.number in self.ties)


def decisions(problem: Problem, strategy: str, order: Order) -> Iterator[Decision]:
    """Run the search, and yield each of its decisions."""
    rules = STRATEGIES[strategy].rules
    path: tuple[int, ...] = ()
    witnesses: tuple[int, ...] = ()
    best, branches = None, dict[int, Decision]()  # by depth
    for event in search(problem, strategy, "cover", order=order):
        match event:
            case Bound():
                witnesses = event.witnesses
            case Prune():
                yield Decision(Move("prune"), path, best, witnesses=witnesses)
            case Solution():
                yield Decision(Move("record"), path, best)
                best = len(path) if rules.seeks_fewest else None
            case Choose(column=column, size=size):
                left = rules.rows_left(problem, path)
                ties = tuple(c for c, rows in left.items() if len(rows) == size)
                move = Move("branch", column) if size else Move("dead end")
                branch = Decision(move, path, best, column, left[column], witnesses, ties)
                branches[len(path)] = branch
                yield branch
            case Try(row=row):
                branch = branches[len(path)]
                yield Decision(Move("try", row), path, best, branch.column, branch.rows)
                path += (row,)
            case Untry():
                path = path[:-1]
