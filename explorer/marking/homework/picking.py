"""Picking a problem for each student: all of the same effort, and no two alike."""

from collections.abc import Hashable, Iterable
from itertools import islice
from typing import NamedTuple

from explorer.dlx.events import Done, Try
from explorer.dlx.orders import DEFAULT_ORDER
from explorer.dlx.problem import CoverKind, Problem
from explorer.dlx.strategies import DEFAULT_STRATEGY, search
from explorer.marking.homework.assignment import Assignment
from explorer.marking.homework.decisions import Move, rows_left
from explorer.puzzles.dice import Dice
from explorer.puzzles.drafts import COVER_SIZE, drafter_of
from explorer.replay.setup import Setup

NODES: dict[CoverKind, int] = {"minimum": 12, "exact": 9}
_ROUNDS = 3  # of refining a likeness


class Recipe(NamedTuple):
    """All that decides a set, beside its roster."""

    puzzle: str
    cover: CoverKind
    seed: str


class Picker:
    def __init__(self, recipe: Recipe, issued: Iterable[Assignment] = ()) -> None:
        self._recipe, self._draft = recipe, drafter_of(recipe.puzzle)
        self._taken = {likeness(assignment.problem) for assignment in issued}

    def pick(self, student: str) -> Assignment:
        """Each student has dice of their own, so the rest of the roster seldom has a say."""
        _, cover, seed = self._recipe
        dice = Dice(f"{seed}\n{student}")
        while True:
            setup = Setup(self._draft(dice, cover), DEFAULT_STRATEGY[cover], order=DEFAULT_ORDER)
            assignment = Assignment(student, seed, setup)
            if _is_fit(assignment) and (look := likeness(assignment.problem)) not in self._taken:
                self._taken.add(look)
                return assignment


def _is_fit(assignment: Assignment) -> bool:
    setup, problem = assignment.setup, assignment.problem
    if not _has_nodes(problem, setup.strategy, NODES[setup.cover]):
        return False
    cover, proof, moves = assignment.key
    if len(cover) != COVER_SIZE or not {Move("prune"), Move("dead end")}.intersection(moves):
        return False
    if assignment.exact:  # ringing every column that is left must not be the answer
        return 0 < len(proof) < len(rows_left(problem, (assignment.suspect,), True))
    prunes = (each for each in assignment.decisions if each.move.verb == "prune")
    needs_witnesses = any(len(each.path) < (each.best or 0) for each in prunes)
    return needs_witnesses and len(proof) == COVER_SIZE


def _has_nodes(problem: Problem, strategy: str, wanted: int) -> bool:
    """Most drafts fail here, so it stops at the first node too many."""
    events = (e for e in search(problem, strategy, "node") if isinstance(e, Try | Done))
    last = next(islice(events, wanted - 1, None), None)
    return isinstance(last, Done)


def likeness(problem: Problem) -> Hashable:
    """The same for a problem that is only renumbered, mirrored, turned or moved on its board.

    It passes over a row that lies within another, since moving a board adds and removes those.
    Each round describes a row by its columns, and a column by its rows.
    """
    distinct = {frozenset(row) for row in problem.rows}
    rows = [row for row in distinct if not any(row < other for other in distinct)]
    looks = dict.fromkeys(problem.primary, 0)
    story = []
    for _ in range(_ROUNDS):
        of_rows = {row: tuple(sorted(looks[column] for column in row)) for row in rows}
        of_columns = {c: tuple(sorted(of_rows[row] for row in rows if c in row)) for c in looks}
        story.append(ranked := tuple(sorted(of_columns.values())))
        looks = {column: ranked.index(look) for column, look in of_columns.items()}
    return tuple(story)
