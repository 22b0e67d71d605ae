"""Minimum covers."""

from collections.abc import Iterator

from explorer.solver.bitsets import Bitsets, members
from explorer.solver.progress import Progress


def minimum_covers(matrix: Bitsets, progress: Progress | None = None) -> Iterator[tuple[int, ...]]:
    return _search(matrix, progress or Progress(), every=True)


def minimum_cover(matrix: Bitsets, progress: Progress | None = None) -> tuple[int, ...] | None:
    return next(_search(matrix, progress or Progress(), every=False), None)


def count_minimum_covers(matrix: Bitsets, progress: Progress | None = None) -> int:
    return sum(1 for _ in minimum_covers(matrix, progress))


def _search(matrix: Bitsets, progress: Progress, every: bool) -> Iterator[tuple[int, ...]]:
    rows = matrix.rows
    rows_of: dict[int, list[int]] = {column: [] for column in members(matrix.required)}
    near = dict.fromkeys(rows_of, 0)
    for index, row in enumerate(rows):
        for column in members(row & matrix.required):
            rows_of[column].append(index)
            near[column] |= row
    if not all(rows_of.values()):
        return
    while not progress.solutions:
        stack: list[tuple[int, int, tuple[int, ...]]] = [(matrix.required, 0, ())]
        while stack:
            progress.tick()
            left, banned, chosen = stack.pop()
            needed, unmarked = 0, left
            while unmarked:
                needed += 1
                unmarked &= ~near[(unmarked & -unmarked).bit_length() - 1]
            if len(chosen) + needed > progress.lower:
                continue
            if not left:
                progress.best = tuple(sorted(chosen))
                progress.solutions += 1
                yield progress.best
                continue
            options = rows_of[(left & -left).bit_length() - 1]
            for index in sorted(options, key=lambda r: -(rows[r] & left).bit_count()):
                if not banned >> index & 1:
                    stack.append((left & ~rows[index], banned, (*chosen, index + 1)))
                    banned |= 1 << index
                    if not every:
                        for other in options:
                            if not rows[other] & left & ~rows[index]:
                                banned |= 1 << other
        progress.lower += not progress.solutions
