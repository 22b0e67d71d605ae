"""Exact covers."""

from collections.abc import Iterator

from explorer.solver.bitsets import Bitsets, members
from explorer.solver.progress import Progress


def exact_covers(matrix: Bitsets, progress: Progress | None = None) -> Iterator[tuple[int, ...]]:
    progress = progress or Progress()
    rows_of: dict[int, int] = dict.fromkeys(members(matrix.required), 0)
    for index, row in enumerate(matrix.rows):
        for column in members(row):
            rows_of[column] = rows_of.get(column, 0) | 1 << index
    stack: list[tuple[int, int, tuple[int, ...]]] = [(matrix.required, -1, ())]
    while stack:
        progress.tick()
        left, live, chosen = stack.pop()
        if not left:
            progress.solutions += 1
            yield tuple(sorted(chosen))
            continue
        options = min((rows_of[c] & live for c in members(left)), key=int.bit_count)
        for index in reversed(members(options)):
            rest = live
            for column in members(matrix.rows[index]):
                rest &= ~rows_of[column]
            stack.append((left & ~matrix.rows[index], rest, (*chosen, index + 1)))


def count_exact_covers(matrix: Bitsets, progress: Progress | None = None) -> int:
    return sum(1 for _ in exact_covers(matrix, progress))
