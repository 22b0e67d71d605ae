"""The most witnesses of a region, by local search in turns with branch and bound."""

from explorer.solver.bits import bitset_of, members
from explorer.solver.proofs.effort import Effort
from explorer.solver.proofs.regions import Region
from explorer.solver.proofs.squeeze import squeeze
from explorer.solver.recursion import Task, run

_MOST_COLUMNS = 2_000  # for branching
_BRANCHING = 300_000  # the work of one turn


def most_witnesses(region: Region, start: list[int], wanted: int, effort: Effort) -> list[int]:
    """1 for a witness and 0 for the rest. It stops at `wanted` witnesses.

    The local search is best on a board. Branching is best on a dense table, and knows when to stop.
    """
    best = start
    ample = min(effort.left, 100 * len(start) ** 2 + 100_000)
    for allowance in ample // 10, ample * 2 // 3:
        best = squeeze(region, 1, best, wanted, effort.part(allowance))
        best, done = branch_on_witnesses(region, best, wanted, effort.part(_BRANCHING))
        if done:
            break
    return best


def branch_on_witnesses(
    region: Region, start: list[int], wanted: int, effort: Effort
) -> tuple[list[int], bool]:
    """The best witnesses found, as 0s and 1s, and whether there is no point in looking further."""
    if sum(start) >= wanted:
        return start, True
    if len(start) > _MOST_COLUMNS or effort.left < 2 * region.ones:
        return start, False
    effort.spend(2 * region.ones)
    # Groups come out larger, and so the bound lower, if columns with few rivals come first.
    crowd = [sum([len(region.rows[row]) for row in rows]) for rows in region.rows_of]
    order = sorted(range(len(start)), key=crowd.__getitem__)
    place = {column: index for index, column in enumerate(order)}
    rivals = [0] * len(start)  # for each column: itself, and those that share a row with it
    for row in region.rows:
        together = bitset_of([place[column] for column in row])
        for column in row:
            rivals[place[column]] |= together
    best = bitset_of([place[column] for column, taken in enumerate(start) if taken])

    def extend(chosen: int, candidates: int) -> Task[None]:
        nonlocal best
        best = max(best, chosen, key=int.bit_count)
        effort.spend(20 + 4 * candidates.bit_count())
        for groups, column in reversed(_grouped(candidates, rivals)):
            if not effort or min(wanted, chosen.bit_count() + groups) <= best.bit_count():
                return
            yield extend(chosen | 1 << column, candidates & ~rivals[column])
            candidates ^= 1 << column

    run(extend(0, (1 << len(start)) - 1))
    found = set(members(best))
    return [int(place[column] in found) for column in range(len(start))], bool(effort)


def _grouped(columns: int, rivals: list[int]) -> list[tuple[int, int]]:
    """(group, column), by rising group. A group is all rivals, so it has one witness at most."""
    found, group = [], 0
    while columns:
        group += 1
        fitting = columns
        while fitting:
            bit = fitting & -fitting
            column = bit.bit_length() - 1
            columns ^= bit
            fitting = (fitting ^ bit) & rivals[column]
            found.append((group, column))
    return found
