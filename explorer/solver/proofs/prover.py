"""The order in which proofs are tried: witnesses, then halves, then thirds, and so on."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import compress
from math import ceil, fsum

from explorer.dlx.problem import Problem
from explorer.solver.lists import index_columns
from explorer.solver.progress import OutOfTime, Progress, ticking
from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.packing import greedy_witnesses, rounded
from explorer.solver.proofs.proof import Proof
from explorer.solver.proofs.regions import Region, shrink
from explorer.solver.proofs.relaxation import Relaxation, relax
from explorer.solver.proofs.squeeze import squeeze
from explorer.solver.proofs.witnesses import branch_on_witnesses

# The work allowed for each stage. Ten million units take about a second.
_SHRINKING = 20_000_000
_RELAXING = 30_000_000
_WITNESSES = 10_000_000
_FRACTIONS = 5_000_000
_ROUNDING = 20_000_000

_FINEST = 10**9
_DENOMINATORS = (
    *range(2, 21),
    *(24, 30, 40, 50, 60, 100, 200, 500),
    *(10**power for power in range(3, 9)),
)


def find_proof(problem: Problem, goal: int | None, progress: Progress | None = None) -> Proof:
    """The simplest proof found that a cover needs `goal` rows, or else as many as can be shown.

    `goal` is the size of the best cover known. Running out of time gives the best proof so far.
    """
    prover = _Prover(problem, goal, progress or Progress())
    with suppress(OutOfTime):
        prover.prove()
    proof = Proof.of(prover.units, prover.one)
    if not proof.holds_for(problem):
        raise AssertionError("a row collects more than 1")
    return proof


class _Prover:
    """`units` and `one` are always the best proof so far."""

    def __init__(self, problem: Problem, goal: int | None, progress: Progress) -> None:
        self.problem, self.progress = problem.without_secondary(), progress
        self.goal = problem.columns if goal is None else goal
        self.units: dict[int, int] = {}
        self.one = 1
        self.alone: list[int] = []
        self.regions: list[Region] = []
        self.witnesses: list[list[int]] = []  # for each region
        self.relaxed: list[Relaxation] = []  # likewise

    def prove(self) -> None:
        numbers, rows = range(self.problem.columns + 1), self.problem.rows
        whole = Region(numbers, rows, index_columns(rows, len(numbers), self.progress))
        self.units = dict.fromkeys(compress(numbers, greedy_witnesses(whole)), 1)
        if len(self.units) >= self.goal:
            return
        self.alone, self.regions = shrink(whole, Effort(_SHRINKING, self.progress))
        self.witnesses = [greedy_witnesses(each) for each in ticking(self.regions, self.progress)]
        self._offer(self.witnesses, 1)
        if len(self.units) >= self.goal:
            return
        self._relax()
        self._find_witnesses()
        if self.one > 1:
            self._find_fractions()

    def _relax(self) -> None:
        """Get a proof in ugly fractions. It settles the goal, and the rest only makes it simpler."""
        effort = Effort(_RELAXING, self.progress)
        missing: float = self._missing(self.witnesses, 1)
        for region, witnesses, part in self._turns(effort):
            relaxed = relax(region, ceil(sum(witnesses) + missing), part)
            missing -= relaxed.total - sum(witnesses)
            self.relaxed.append(relaxed)
        total = len(self.alone) + fsum(relaxed.total for relaxed in self.relaxed)
        if ceil(total - 1e-7) > len(self.units):
            self._offer(self._rounded(_FINEST), _FINEST)

    def _find_witnesses(self) -> None:
        effort = Effort(_WITNESSES, self.progress)
        missing = self._missing(self.witnesses, 1)
        turns = zip(self._turns(effort), self.relaxed, strict=True)
        try:
            for (region, witnesses, part), relaxed in turns:
                before = sum(witnesses)
                wanted = min(relaxed.most_units(1), before + missing)
                if before >= wanted:
                    continue
                best = max(witnesses, rounded(region, relaxed.weights, 1), key=sum)
                ample = min(part.left, 100 * len(best) ** 2 + 100_000)
                for allowance in ample // 10, ample // 2:
                    witnesses[:] = best = squeeze(region, 1, best, wanted, part.part(allowance))
                    best, done = branch_on_witnesses(region, best, wanted, part.part(300_000))
                    witnesses[:] = best
                    if done:
                        break
                missing -= sum(best) - before
        finally:
            self._offer(self.witnesses, 1)

    def _find_fractions(self) -> None:
        self.goal = self._proved()
        searching = Effort(_FRACTIONS, self.progress)
        rounding = Effort(_ROUNDING, self.progress)
        ones = sum(region.ones + 20 * len(region.numbers) for region in self.regions)
        for one in _DENOMINATORS:
            most = sum(relaxed.most_units(one) for relaxed in self.relaxed)
            if len(self.alone) * one + most <= (self.goal - 1) * one:
                continue
            rounding.spend(3 * ones)
            units = self._in_parts(one, searching.part(searching.left // 5))
            if self._missing(units, one) <= 0:
                self._offer(units, one)
                return

    def _in_parts(self, one: int, effort: Effort) -> list[list[int]]:
        """Trade witnesses for fractions in one region after another, until that is enough."""
        units = [[one * taken for taken in witnesses] for witnesses in self.witnesses]
        missing = self._missing(units, one)
        for index, (region, _, part) in enumerate(self._turns(effort)):
            relaxed, before = self.relaxed[index], sum(units[index])
            wanted = min(relaxed.most_units(one), before + missing)
            if before < wanted:
                start = max(units[index], rounded(region, relaxed.weights, one), key=sum)
                units[index] = squeeze(region, one, start, wanted, part.part(1000 * region.ones))
                missing -= sum(units[index]) - before
        return units

    def _turns(self, effort: Effort) -> Iterator[tuple[Region, list[int], Effort]]:
        """Each region with its witnesses, and a share of the effort that is left."""
        waiting = sum(region.ones for region in self.regions)
        for region, witnesses in zip(self.regions, self.witnesses, strict=True):
            self.progress.tick()
            yield region, witnesses, effort.part(effort.left * region.ones // waiting)
            waiting -= region.ones

    def _rounded(self, one: int) -> list[list[int]]:
        pairs = ticking(zip(self.regions, self.relaxed, strict=True), self.progress)
        return [rounded(region, relaxed.weights, one) for region, relaxed in pairs]

    def _missing(self, units: list[list[int]], one: int) -> int:
        """How many more units it takes to pass the goal less one."""
        return (self.goal - 1 - len(self.alone)) * one + 1 - sum(map(sum, units))

    def _proved(self) -> int:
        return -(-sum(self.units.values()) // self.one)

    def _offer(self, units: list[list[int]], one: int) -> None:
        """Keep these weights if they prove more, or as much and no less simply."""
        proved = len(self.alone) - (-sum(map(sum, units)) // one)
        if (proved, -one) >= (self._proved(), -self.one):
            weights = dict.fromkeys(self.alone, one)
            for region, its_units in zip(self.regions, units, strict=True):
                weights.update(compress(zip(region.numbers, its_units, strict=True), its_units))
            self.units, self.one = weights, one
