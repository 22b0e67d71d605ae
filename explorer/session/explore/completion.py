"""Completing some chosen rows to a cover, without ever making the window wait for it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from explorer.dlx.problem import Problem
from explorer.dlx.rules import Rules
from explorer.jobs import Runner
from explorer.replay.setup import Setup
from explorer.session.explore.answers import AT_ONCE_ROWS, AT_ONCE_SECONDS, WORKER_SECONDS, Inquiry
from explorer.solver import Bitsets, OutOfTime, Progress, one_cover

Rows = tuple[int, ...]


class Completion(NamedTuple):
    rest: Rows | None  # the rows to add; None if there is no such cover
    culprit: int | None = None  # the earliest chosen row after which no such cover was possible


class CompletionJob(Inquiry[Completion | None]):
    """Looks for a cover with the chosen rows in it, and no more than `most` rows in all.

    `known` is None until the solver has decided, and stays so if it runs out of time.
    """

    def __init__(self, setup: Setup, chosen: Rows, runner: Runner, most: int | None = None) -> None:
        self.known = None
        if setup.puzzle.plainly_has_no_cover(setup.rules):
            self.known = Completion(None)
            return
        work = partial(_complete, setup.rules, setup.puzzle.problem, chosen, most)
        if len(setup.puzzle.problem.rows) <= AT_ONCE_ROWS:
            work(AT_ONCE_SECONDS, self.learn)
        if self.known is None:
            self.start(runner, partial(work, WORKER_SECONDS))


def _complete(
    rules: Rules,
    problem: Problem,
    chosen: Rows,
    most: int | None,
    seconds: float,
    report: Callable[[Completion], None],
) -> None:
    """Take back one row after another, until those that are kept can be completed."""
    progress = Progress(seconds)
    with suppress(OutOfTime):
        for kept in reversed(range(len(chosen) + 1)):
            rest = one_cover(rules, Bitsets.of(rules.remaining(problem, chosen[:kept])), progress)
            if rest is not None and (most is None or kept + len(rest) <= most):
                report(Completion(rest) if kept == len(chosen) else Completion(None, chosen[kept]))
                return
        report(Completion(None))
