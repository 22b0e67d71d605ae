"""Picking a problem for each student: all of the same effort, and no two alike."""

from collections.abc import Hashable, Iterable
from itertools import islice
from typing import NamedTuple

from explorer.dlx.events import Done, Try
from explorer.dlx.orders import Order
from explorer.dlx.problem import CoverKind, Problem
from explorer.dlx.strategies import search
from explorer.marking.homework.assignment import Assignment
from explorer.marking.homework.decisions import Move
from explorer.puzzles.dice import Dice
from explorer.puzzles.drafts import COVER_SIZE, drafter_of
from explorer.replay.setup import Setup

ORDER: Order = "top-down"  # The rules that the student is given say so.
NODES: dict[CoverKind, int] = {"minimum": 12, "exact": 9}
_ROUNDS = 3  # of refining a fingerprint


class Recipe(NamedTuple):
    """The options that, with the roster, decide every problem of a set."""

    puzzle: str
    cover: CoverKind
    seed: str


class Picker:
    def __init__(self, recipe: Recipe, issued: Iterable[Assignment] = ()) -> None:
        self._recipe, self._draft = recipe, drafter_of(recipe.puzzle)
        self._taken = {fingerprint(assignment.problem) for assignment in issued}

    def pick(self, student: str) -> Assignment:
        """Draw problems until one fits and is new. The draws depend on the seed and the name."""
        _, cover, seed = self._recipe
        dice = Dice(f"{seed}\n{student}")
        while True:
            setup = Setup.usual(self._draft(dice, cover), cover, order=ORDER)
            assignment = Assignment(student, seed, setup)
            if _is_fit(assignment) and (new := fingerprint(assignment.problem)) not in self._taken:
                self._taken.add(new)
                return assignment


def _is_fit(assignment: Assignment) -> bool:
    """Say whether a problem takes the standard effort, and gives each task something to do."""
    setup, problem = assignment.setup, assignment.problem
    if not _has_nodes(problem, setup.strategy, NODES[setup.cover]):
        return False
    cover, proof, moves = assignment.key
    if len(cover) != COVER_SIZE or not {Move("prune"), Move("dead end")}.intersection(moves):
        return False
    if not setup.rules.has_proofs:  # Ringing every column that is left must not be the answer.
        return 0 < len(proof) < len(setup.rules.uncovered(problem, [assignment.suspect]))
    prunes = (each for each in assignment.decisions if each.move.verb == "prune")
    needs_witnesses = any(len(each.path) < (each.best or 0) for each in prunes)
    return needs_witnesses and len(proof) == COVER_SIZE


def _has_nodes(problem: Problem, strategy: str, wanted: int) -> bool:
    """Say whether the search has just so many nodes. It stops at the first one too many."""
    events = (e for e in search(problem, strategy, "node") if isinstance(e, Try | Done))
    last = next(islice(events, wanted - 1, None), None)
    return isinstance(last, Done)


def fingerprint(problem: Problem) -> Hashable:
    """Return a value that stays the same if a problem is renumbered, mirrored, turned or moved.

    This is colour refinement: each round describes a row by its columns, and a column by its rows.
    A row that lies within another is left out, since moving a board adds and removes those.
    """
    distinct = {frozenset(row) for row in problem.rows}
    rows = [row for row in distinct if not any(row < other for other in distinct)]
    colours = dict.fromkeys(problem.primary, 0)
    rounds = []
    for _ in range(_ROUNDS):
        of_rows = {row: tuple(sorted(colours[column] for column in row)) for row in rows}
        of_columns = {c: tuple(sorted(of_rows[row] for row in rows if c in row)) for c in colours}
        rounds.append(ranked := tuple(sorted(of_columns.values())))
        colours = {column: ranked.index(found) for column, found in of_columns.items()}
    return tuple(rounds)
