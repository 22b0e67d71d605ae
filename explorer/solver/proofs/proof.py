"""What a proof is, and the check that it holds. No other file here has to be trusted."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from explorer.dlx.problem import Problem


class Proof(NamedTuple):
    """Weights on columns, of which no row collects more than 1.

    A cover collects them all, so it has at least as many rows as their total.
    """

    weights: tuple[tuple[int, Fraction], ...]  # Rising (column, weight) pairs, with no zeros.

    @classmethod
    def of(cls, units: Mapping[int, int], denominator: int) -> "Proof":
        """Make the proof in which column c weighs `units[c] / denominator`."""
        weight = {count: Fraction(count, denominator) for count in set(units.values())}
        return cls(tuple((c, weight[units[c]]) for c in sorted(units) if units[c]))

    @property
    def denominator(self) -> int:
        """Return the least common denominator of the weights."""
        return lcm(*{weight.denominator for _, weight in self.weights})

    @property
    def total(self) -> Fraction:
        return Fraction(sum(self._units().values()), self.denominator)

    @property
    def at_least(self) -> int:
        """Return the number of rows that this proof shows a cover to need."""
        return ceil(self.total)

    @property
    def by_witnesses(self) -> bool:
        """Say whether every weight is 1, so that no two of these columns share a row."""
        return self.denominator == 1

    def holds_for(self, problem: Problem) -> bool:
        """Check the proof against every row of the problem, in whole numbers."""
        units, denominator = self._units(), self.denominator
        return (
            len(units) == len(self.weights)
            and problem.secondary.isdisjoint(units)
            and all(
                1 <= c <= problem.columns and 0 < count <= denominator for c, count in units.items()
            )
            and all(sum([units.get(c, 0) for c in row]) <= denominator for row in problem.rows)
        )

    def _units(self) -> dict[int, int]:
        """Return the weights as whole units, which add up far faster than fractions."""
        denominator = self.denominator
        return {
            c: weight.numerator * (denominator // weight.denominator) for c, weight in self.weights
        }
