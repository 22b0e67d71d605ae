"""The linear relaxation: the heaviest weights, if they may be any real numbers."""

from math import fsum
from typing import NamedTuple

from explorer.solver.bits import LazyBitsets
from explorer.solver.bitsets import MOST_CELLS
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.minimum.prices import find_prices
from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.regions import Region
from explorer.solver.proofs.simplex import simplex

_MOST_SIMPLEX_CELLS = 50_000
_MOST_SIMPLEX_WORK = 8_000_000
_MOST_ROUNDS = 400
_NOISE = 1e-6  # The rounding errors of the floats stay below this.


class Relaxation(NamedTuple):
    """Weights as floats. They only guide the search, and no proof rests on them."""

    weights: list[float]  # No row collects more than 1.
    total: float
    uncertainty: float  # The best total may be this much higher.

    def most_units(self, denominator: int) -> int:
        """Return the most units that are worth trying for, with this denominator."""
        return int((self.total + self.uncertainty) * denominator)


def relax(region: Region, enough: float, effort: Effort) -> Relaxation:
    """Find heavy weights for a region.

    The simplex method finds the best for a small region. For a large one, prices come as close as
    the effort allows, and stop at a total of `enough`.
    """
    if region.cells <= _MOST_SIMPLEX_CELLS:
        weights = simplex(region, effort.part(min(effort.left // 2, _MOST_SIMPLEX_WORK)))
        if weights is not None:
            return _fitted(region, weights, _NOISE)
    # This always fits: each column takes an even share of its longest row.
    shares = [1 / max([len(region.rows[row]) for row in rows]) for rows in region.rows_of]
    even = _fitted(region, shares, uncertainty=len(shares))
    round_work = 5 * region.ones + 20 * len(region.rows)
    rounds = min(_MOST_ROUNDS, effort.left // round_work)
    if rounds < 1 or region.cells > 20 * MOST_CELLS:
        return even
    effort.spend(rounds * round_work)
    matrix = IndexedMatrix(LazyBitsets(region.rows), LazyBitsets(region.rows_of))
    left, live = (1 << len(region.rows_of)) - 1, (1 << len(region.rows)) - 1
    prices = find_prices(matrix, left, live, int(enough), effort.progress, rounds=rounds)
    uncertainty = abs(fsum(prices.amount) - prices.bound) + 0.1
    priced = _fitted(region, prices.of_column, uncertainty)
    return priced if priced.total > even.total else even._replace(uncertainty=uncertainty)


def _fitted(region: Region, weights: list[float], uncertainty: float) -> Relaxation:
    """Lighten each row that collects too much, and then use up any room."""
    for columns in region.rows:
        if (load := fsum([weights[column] for column in columns])) > 1:
            for column in columns:
                weights[column] /= load
    room = [1 - fsum([weights[column] for column in row]) for row in region.rows]
    for column, rows in enumerate(region.rows_of):
        if (more := min([room[row] for row in rows])) > _NOISE:
            weights[column] += more
            for row in rows:
                room[row] -= more
    return Relaxation(weights, fsum(weights), uncertainty)
