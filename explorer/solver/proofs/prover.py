"""The order in which proofs are tried: witnesses, then halves, then thirds, and so on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress
from math import ceil

from explorer.dlx.problem import Problem
from explorer.solver.lists import index_columns
from explorer.solver.progress import OutOfTime, Progress, ticking
from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.packing import greedy_witnesses, rounded
from explorer.solver.proofs.proof import Proof
from explorer.solver.proofs.regions import Region, shrink
from explorer.solver.proofs.relaxation import Relaxation, relax
from explorer.solver.proofs.squeeze import squeeze
from explorer.solver.proofs.tidy import count_fractions, tidy
from explorer.solver.proofs.witnesses import most_witnesses

# The work allowed for each stage. Ten million units take a second or so.
_SHRINKING = 10_000_000
_RELAXING = 30_000_000
_WITNESSES = 8_000_000
_FRACTIONS = 4_000_000
_ROUNDING = 10_000_000
_TIDYING = 2_000_000

_MOST_TRIES = 4  # fresh starts, in search of fewer fractions
_FINEST = 10**9
_LAST_RESORTS = 10**3, 10**6  # the denominators to try once the effort is spent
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
        """Get a proof in ugly fractions. What follows only makes it simpler."""
        effort = Effort(_RELAXING, self.progress)
        missing: float = self._missing(self.witnesses, 1)
        for index, region, part in self._turns(range(len(self.regions)), effort):
            before = sum(self.witnesses[index])
            self.relaxed.append(relax(region, ceil(before + missing), part))
            missing -= self.relaxed[index].total - before
        pairs = ticking(zip(self.regions, self.relaxed, strict=True), self.progress)
        self._offer([rounded(region, each.weights, _FINEST) for region, each in pairs], _FINEST)

    def _find_witnesses(self) -> None:
        effort = Effort(_WITNESSES, self.progress)
        most = [relaxed.most_units(1) for relaxed in self.relaxed]
        hopeful = [i for i, each in enumerate(self.witnesses) if most[i] > sum(each)]
        missing = self._missing(self.witnesses, 1)
        for index, region, part in self._turns(hopeful, effort):
            if missing <= 0 or effort.left < region.pass_work:
                break
            effort.spend(region.pass_work)
            before = self.witnesses[index]
            start = max(before, rounded(region, self.relaxed[index].weights, 1), key=sum)
            wanted = min(most[index], sum(before) + missing)
            self.witnesses[index] = most_witnesses(region, start, wanted, part)
            missing -= sum(self.witnesses[index]) - sum(before)
        self._offer(self.witnesses, 1)

    def _find_fractions(self) -> None:
        self.goal = min(self.goal, self._proved())
        searching, rounding = Effort(_FRACTIONS, self.progress), Effort(_ROUNDING, self.progress)
        size = sum(region.pass_work for region in self.regions)
        for one in _DENOMINATORS:
            if not rounding and one not in _LAST_RESORTS:
                continue
            most = [[relaxed.most_units(one)] for relaxed in self.relaxed]
            if self._missing(most, one) > 0:
                continue
            rounding.spend(size)
            hopeful = [i for i, each in enumerate(self.witnesses) if most[i][0] > one * sum(each)]
            units = self._in_parts(one, hopeful, searching.part(searching.left // 5))
            if self._missing(units, one) <= 0:
                self._offer(units, one)
                self._simplify(units, one, hopeful)
                return

    def _in_parts(
        self, one: int, hopeful: list[int], effort: Effort, rounding: bool = True
    ) -> list[list[int]]:
        """Trade witnesses for fractions in one region after another, until that is enough."""
        units = [[one * taken for taken in witnesses] for witnesses in self.witnesses]
        missing = self._missing(units, one)
        for index, region, part in self._turns(hopeful, effort):
            if missing <= 0:
                break
            relaxed, before = self.relaxed[index], sum(units[index])
            wanted = min(relaxed.most_units(one), before + missing)
            start = units[index]
            if rounding:
                start = max(start, rounded(region, relaxed.weights, one), key=sum)
            units[index] = squeeze(region, one, start, wanted, part.part(1000 * region.ones))
            missing -= sum(units[index]) - before
        return units

    def _simplify(self, units: list[list[int]], one: int, hopeful: list[int]) -> None:
        """Tidy the proof. Then try again from the witnesses, and in other regions."""
        effort = Effort(_TIDYING, self.progress)
        if sum(self.regions[index].pass_work for index in hopeful) > effort.left:
            return
        self._tidy(units, one, effort.part(effort.left // 2))
        self._offer(units, one)
        fewest = sum(count_fractions(each, one) for each in units)
        tries = min(len(hopeful), _MOST_TRIES)
        for first in range(tries):
            part = effort.part(effort.left // (tries - first))
            units = self._in_parts(one, hopeful[first:], part.part(part.left // 2), first > 0)
            if self._missing(units, one) <= 0:
                self._tidy(units, one, part)
                if (count := sum(count_fractions(each, one) for each in units)) < fewest:
                    fewest = count
                    self._offer(units, one)

    def _tidy(self, units: list[list[int]], one: int, effort: Effort) -> None:
        """Spend the spare units on having fewer fractions."""
        spare = -self._missing(units, one)
        untidy = [index for index, each in enumerate(units) if count_fractions(each, one)]
        for index, region, part in self._turns(untidy, effort):
            needed = sum(units[index]) - spare
            if one * sum(self.witnesses[index]) >= needed:
                units[index] = [one * taken for taken in self.witnesses[index]]
            else:
                units[index] = tidy(region, one, units[index], needed, part)
            spare = sum(units[index]) - needed

    def _turns(
        self, indices: Sequence[int], effort: Effort
    ) -> Iterator[tuple[int, Region, Effort]]:
        """Each of these regions, with a share of the effort that is left."""
        waiting = sum(self.regions[index].ones for index in indices)
        for index in indices:
            self.progress.tick()
            region = self.regions[index]
            yield index, region, effort.part(effort.left * region.ones // waiting)
            waiting -= region.ones

    def _missing(self, units: list[list[int]], one: int) -> int:
        """How many more units it takes to pass the goal less one."""
        return (self.goal - 1 - len(self.alone)) * one + 1 - sum(map(sum, units))

    def _proved(self) -> int:
        return -(-sum(self.units.values()) // self.one)

    def _offer(self, units: list[list[int]], one: int) -> None:
        """Keep these weights if they prove more, or as much and no less simply."""
        proved = len(self.alone) - (-sum(map(sum, units)) // one)
        if (min(proved, self.goal), -one) >= (min(self._proved(), self.goal), -self.one):
            weights = dict.fromkeys(self.alone, one)
            for region, its_units in zip(self.regions, units, strict=True):
                weights.update(compress(zip(region.numbers, its_units, strict=True), its_units))
            self.units, self.one = weights, one
