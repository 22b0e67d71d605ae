"""What a search is after, and whether a path can still get there. The fast solver says."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from explorer.dlx.problem import CoverKind, Problem
from explorer.marking.logs.stages import Stage, Watcher
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.logs.judged import Rows
from explorer.solver import Bitsets, OutOfTime, Progress, exact_covers, minimum_cover


class Goal:
    """A minimum cover, or any exact cover."""

    def __init__(self, puzzle: Puzzle, cover: CoverKind, watch: Watcher) -> None:
        self.puzzle, self.cover, self._watch = puzzle, cover, watch
        self._stage = Stage("solving")
        self._matrix = puzzle.bitsets()
        self._rests: dict[tuple[int, int], Rows | None] = {}

    @cached_property
    def example(self) -> Rows | None:
        """None if the goal does not exist."""
        if self.cover == "minimum":
            return minimum_cover(self._matrix, Progress(watcher=self._tick))
        return None if self.puzzle.plainly_has_no_exact_cover() else self._exact_rest(())

    def is_reached_by(self, cover: Rows) -> bool:
        return self.cover == "exact" or len(cover) == len(self.example or ())

    def rest_after(self, path: Sequence[int], stage: Stage) -> Rows | None:
        """Rows that complete the path to the goal, or None if there are none."""
        self._stage = stage
        self._watch(stage)
        covered = 0
        for row in path:
            covered |= self._matrix.rows[row - 1]
        if (key := (covered, len(path))) not in self._rests:
            exact = self.cover == "exact"
            self._rests[key] = self._exact_rest(path) if exact else self._minimum_rest(path)
        return self._rests[key]

    def _minimum_rest(self, path: Sequence[int]) -> Rows | None:
        spare = len(self.example or ()) - len(path)

        def give_up_once_bounded(progress: Progress) -> None:
            self._tick(progress)
            if progress.lower > spare:
                raise OutOfTime

        with suppress(OutOfTime):
            rest = minimum_cover(self._matrix.after(path), Progress(watcher=give_up_once_bounded))
            if rest is not None and len(rest) <= spare:
                return rest
        return None

    def _exact_rest(self, path: Sequence[int]) -> Rows | None:
        problem = self.puzzle.problem
        covered = problem.covered_by(path)
        free = [n for n, row in enumerate(problem.rows, 1) if covered.isdisjoint(row)]
        left = Problem(
            problem.columns, (problem.rows[n - 1] for n in free), problem.secondary | covered
        )
        rest = next(exact_covers(Bitsets.of(left), Progress(watcher=self._tick)), None)
        return None if rest is None else tuple(sorted(free[row - 1] for row in rest))

    def _tick(self, _: Progress) -> None:
        self._watch(self._stage)
