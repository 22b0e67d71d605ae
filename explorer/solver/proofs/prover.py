"""The order in which proofs are tried: witnesses, then halves, then thirds, and so on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress
from math import ceil

from explorer.dlx.problem import Problem
from explorer.solver.lists import transpose_lists
from explorer.solver.progress import OutOfTime, Progress, ticking
from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.local_search import add_units, add_witnesses
from explorer.solver.proofs.packing import greedy_witnesses, rounded
from explorer.solver.proofs.proof import Proof
from explorer.solver.proofs.regions import Region, shrink
from explorer.solver.proofs.relaxation import Relaxation, relax
from explorer.solver.proofs.tidy import count_fractions, tidy

# These are the efforts allowed for the stages. Ten million takes a second or so.
_SHRINKING = 10_000_000
_RELAXING = 30_000_000
_WITNESSES = 8_000_000
_FRACTIONS = 4_000_000
_ROUNDING = 10_000_000
_TIDYING = 2_000_000

_MOST_TRIES = 4  # The fresh starts that are made in search of fewer fractions.
_FINEST = 10**9
_LAST_RESORTS = 10**3, 10**6  # These denominators are tried even when the effort is spent.
_DENOMINATORS = (
    *range(2, 21),
    *(24, 30, 40, 50, 60, 100, 200, 500),
    *(10**power for power in range(3, 9)),
)


def find_proof(problem: Problem, goal: int | None, progress: Progress | None = None) -> Proof:
    """Find a simple proof that a cover needs `goal` rows, or else as many as can be shown.

    `goal` is the size of the best cover known. Running out of time gives the best proof so far.
    """
    prover = _Prover(problem, goal, progress or Progress())
    with suppress(OutOfTime):
        prover.prove()
    proof = Proof.of(prover.units, prover.denominator)
    if not proof.holds_for(problem):
        raise AssertionError("a row collects more than 1")
    return proof


class _Prover:
    """The search for a proof. `units` and `denominator` always hold the best one so far."""

    def __init__(self, problem: Problem, goal: int | None, progress: Progress) -> None:
        self.problem, self.progress = problem.without_secondary(), progress
        self.goal = problem.columns if goal is None else goal
        self.units: dict[int, int] = {}
        self.denominator = 1
        self.alone: list[int] = []  # The columns that share no row, which are all witnesses.
        self.regions: list[Region] = []
        self.witnesses: list[list[int]] = []  # One list for each region.
        self.relaxed: list[Relaxation] = []  # One for each region.

    def prove(self) -> None:
        numbers, rows = range(self.problem.columns + 1), self.problem.rows
        whole = Region(numbers, rows, transpose_lists(rows, len(numbers), self.progress))
        self.units = dict.fromkeys(compress(numbers, greedy_witnesses(whole)), 1)
        if len(self.units) >= self.goal:
            return
        self.alone, self.regions = shrink(whole, Effort(_SHRINKING, self.progress))
        self.witnesses = [greedy_witnesses(each) for each in ticking(self.regions, self.progress)]
        self._keep_if_better(self.witnesses, 1)
        if len(self.units) >= self.goal:
            return
        self._relax()
        self._find_witnesses()
        if self.denominator > 1:
            self._find_fractions()

    def _relax(self) -> None:
        """Find a proof with a huge denominator. The later stages only make it simpler."""
        effort = Effort(_RELAXING, self.progress)
        missing: float = self._missing(self.witnesses, 1)
        for index, region, part in self._share_effort(range(len(self.regions)), effort):
            before = sum(self.witnesses[index])
            self.relaxed.append(relax(region, ceil(before + missing), part))
            missing -= self.relaxed[index].total - before
        pairs = ticking(zip(self.regions, self.relaxed, strict=True), self.progress)
        self._keep_if_better(
            [rounded(region, each.weights, _FINEST) for region, each in pairs], _FINEST
        )

    def _find_witnesses(self) -> None:
        """Look for more witnesses in each region whose relaxation leaves room for them."""
        effort = Effort(_WITNESSES, self.progress)
        most = [relaxed.most_units(1) for relaxed in self.relaxed]
        improvable = [i for i, each in enumerate(self.witnesses) if most[i] > sum(each)]
        missing = self._missing(self.witnesses, 1)
        for index, region, part in self._share_effort(improvable, effort):
            if missing <= 0 or effort.left < region.pass_work:
                break
            effort.spend(region.pass_work)
            before = self.witnesses[index]
            start = max(before, rounded(region, self.relaxed[index].weights, 1), key=sum)
            wanted = min(most[index], sum(before) + missing)
            self.witnesses[index] = add_witnesses(region, start, wanted, part)
            missing -= sum(self.witnesses[index]) - sum(before)
        self._keep_if_better(self.witnesses, 1)

    def _find_fractions(self) -> None:
        """Find the smallest denominator that proves as much as the best proof so far."""
        self.goal = min(self.goal, self._proved())
        searching, rounding = Effort(_FRACTIONS, self.progress), Effort(_ROUNDING, self.progress)
        size = sum(region.pass_work for region in self.regions)
        for denominator in _DENOMINATORS:
            if not rounding and denominator not in _LAST_RESORTS:
                continue
            most = [[relaxed.most_units(denominator)] for relaxed in self.relaxed]
            if self._missing(most, denominator) > 0:
                continue
            rounding.spend(size)
            improvable = [
                i for i, each in enumerate(self.witnesses) if most[i][0] > denominator * sum(each)
            ]
            units = self._trade_for_fractions(
                denominator, improvable, searching.part(searching.left // 5)
            )
            if self._missing(units, denominator) <= 0:
                self._keep_if_better(units, denominator)
                self._simplify(units, denominator, improvable)
                return

    def _trade_for_fractions(
        self, denominator: int, improvable: list[int], effort: Effort, rounding: bool = True
    ) -> list[list[int]]:
        """Replace witnesses by fractions in one region after another, until that is enough."""
        units = [[denominator * taken for taken in witnesses] for witnesses in self.witnesses]
        missing = self._missing(units, denominator)
        for index, region, part in self._share_effort(improvable, effort):
            if missing <= 0:
                break
            relaxed, before = self.relaxed[index], sum(units[index])
            wanted = min(relaxed.most_units(denominator), before + missing)
            start = units[index]
            if rounding:
                start = max(start, rounded(region, relaxed.weights, denominator), key=sum)
            units[index] = add_units(
                region, denominator, start, wanted, part.part(1000 * region.ones)
            )
            missing -= sum(units[index]) - before
        return units

    def _simplify(self, units: list[list[int]], denominator: int, improvable: list[int]) -> None:
        """Tidy the proof. Then start afresh in other regions, in search of fewer fractions."""
        effort = Effort(_TIDYING, self.progress)
        if sum(self.regions[index].pass_work for index in improvable) > effort.left:
            return
        self._tidy(units, denominator, effort.part(effort.left // 2))
        self._keep_if_better(units, denominator)
        fewest = sum(count_fractions(each, denominator) for each in units)
        tries = min(len(improvable), _MOST_TRIES)
        for first in range(tries):
            part = effort.part(effort.left // (tries - first))
            units = self._trade_for_fractions(
                denominator, improvable[first:], part.part(part.left // 2), first > 0
            )
            if self._missing(units, denominator) <= 0:
                self._tidy(units, denominator, part)
                if (count := sum(count_fractions(each, denominator) for each in units)) < fewest:
                    fewest = count
                    self._keep_if_better(units, denominator)

    def _tidy(self, units: list[list[int]], denominator: int, effort: Effort) -> None:
        """Give up the units that the goal does not need, in return for fewer fractions."""
        spare = -self._missing(units, denominator)
        untidy = [index for index, each in enumerate(units) if count_fractions(each, denominator)]
        for index, region, part in self._share_effort(untidy, effort):
            needed = sum(units[index]) - spare
            if denominator * sum(self.witnesses[index]) >= needed:
                units[index] = [denominator * taken for taken in self.witnesses[index]]
            else:
                units[index] = tidy(region, denominator, units[index], needed, part)
            spare = sum(units[index]) - needed

    def _share_effort(
        self, indices: Sequence[int], effort: Effort
    ) -> Iterator[tuple[int, Region, Effort]]:
        """Yield each of these regions, with its index and its share of the effort that is left."""
        waiting = sum(self.regions[index].ones for index in indices)
        for index in indices:
            self.progress.tick()
            region = self.regions[index]
            yield index, region, effort.part(effort.left * region.ones // waiting)
            waiting -= region.ones

    def _missing(self, units: list[list[int]], denominator: int) -> int:
        """Return how many more units it takes for the total to round up to the goal."""
        return (self.goal - 1 - len(self.alone)) * denominator + 1 - sum(map(sum, units))

    def _proved(self) -> int:
        """Return the total of the best proof so far, rounded up."""
        return -(-sum(self.units.values()) // self.denominator)

    def _keep_if_better(self, units: list[list[int]], denominator: int) -> None:
        """Keep these weights if they prove more, or as much and no less simply."""
        proved = len(self.alone) - (-sum(map(sum, units)) // denominator)
        before = min(self._proved(), self.goal), -self.denominator
        if (min(proved, self.goal), -denominator) >= before:
            weights = dict.fromkeys(self.alone, denominator)
            for region, its_units in zip(self.regions, units, strict=True):
                weights.update(compress(zip(region.numbers, its_units, strict=True), its_units))
            self.units, self.denominator = weights, denominator
