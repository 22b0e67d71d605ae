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
    column: int | None = None  # that is branched on, has no row left, or gives the row to try
    rows: tuple[int, ...] = ()  # those left in that column
    witnesses: tuple[int, ...] = ()
    ties: tuple[int, ...] = ()  # the columns with as few rows, that one included

    @property
    def is_try(self) -> bool:
        return self.move.verb == "try"

    def accepts(self, move: Move) -> bool:
        """Any column of a tie is right, and so is pointing at the column that ends a branch."""
        return move == self.move or (move.verb == "branch" and move.number in self.ties)


def decisions(problem: Problem, strategy: str, order: Order) -> Iterator[Decision]:
    exact = STRATEGIES[strategy].cover_kind == "exact"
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
                best = None if exact else len(path)
            case Choose(column=column, size=size):
                left = rows_left(problem, path, exact)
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


def rows_left(problem: Problem, path: tuple[int, ...], exact: bool) -> dict[int, tuple[int, ...]]:
    """For each column that is still uncovered. In an exact cover, a row that clashes is gone."""
    covered = problem.covered_by(path)
    left: dict[int, tuple[int, ...]] = {c: () for c in problem.primary if c not in covered}
    for row, columns in enumerate(problem.rows, 1):
        if not exact or covered.isdisjoint(columns):
            for column in left.keys() & columns:
                left[column] += (row,)
    return left
