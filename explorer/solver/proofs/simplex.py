"""The heaviest weights of all, by the simplex method on a dense table of floats."""

from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.regions import Region

_TINY = 1e-9
_SMALLEST_PIVOT = 1e-7


def simplex(region: Region, effort: Effort) -> list[float] | None:
    """Return the weight of each column, or None if the effort runs out.

    The variables are the weights, and the room that each row has left. Those in `free` are 0.
    Line i of the table says: `basic[i]` = its last entry − the other entries times `free`.
    """
    width = len(region.rows_of)
    free = list(range(width))
    basic = list(range(width, width + len(region.rows)))
    table = []
    for index, row in enumerate(region.rows):
        # Ties can make the method go in circles, so each row's limit is a little different.
        line = [0.0] * width + [1 + (index * 0.6180339887 % 1) * 1e-8]
        for column in row:
            line[column] = 1.0
        table.append(line)
    gains = [1.0] * width  # What the total gains from each free variable.
    # Raising a free variable moves along an edge. These are the edges' squared lengths.
    lengths = [float(len(rows)) for rows in region.rows_of]

    while effort:
        rising = [j for j in range(width) if gains[j] > _TINY]
        if not rising:
            value = {variable: line[-1] for variable, line in zip(basic, table, strict=True)}
            return [max(0.0, value.get(column, 0.0)) for column in range(width)]
        enter = max(rising, key=lambda j: gains[j] * gains[j] / lengths[j])
        limits = [
            (line[-1] / line[enter], i)
            for i, line in enumerate(table)
            if line[enter] > _SMALLEST_PIVOT
        ]
        if not limits:  # Only rounding errors can cause this.
            return None
        _, leave = min(limits)
        effort.spend(_pivot(table, leave, enter) + 3 * width + 2 * len(table))
        free[enter], basic[leave] = basic[leave], free[enter]

        # Estimating the lengths (Harris's Devex rule) saves about half of the pivots.
        gain, length = gains[enter], lengths[enter]
        gains[enter], lengths[enter] = 0.0, 1.0
        for j, entry in enumerate(table[leave][:-1]):
            if entry:
                gains[j] -= gain * entry
                lengths[j] = max(lengths[j], length * entry * entry)
    return None


def _pivot(table: list[list[float]], leave: int, enter: int) -> int:
    """Solve one line for the entering variable, and put that into the others. Return the work."""
    pivot, table[leave][enter] = table[leave][enter], 1.0
    solved = [entry / pivot if abs(entry) > 1e-13 else 0.0 for entry in table[leave]]
    table[leave] = solved
    entries = [(j, entry) for j, entry in enumerate(solved) if entry]
    work = 0
    for line in table:
        factor = line[enter]
        if abs(factor) > 1e-13 and line is not solved:
            line[enter] = 0.0
            for j, entry in entries:
                line[j] -= factor * entry
            work += len(entries)
    return work // 2
