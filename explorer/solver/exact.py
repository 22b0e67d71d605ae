"""Exact covers, listed in the order in which Knuth's DLX finds them, or counted."""

from collections.abc import Iterator

from explorer.solver.bits import LazyBitsets, bitset_of, members
from explorer.solver.bitsets import MOST_CELLS, Bitsets
from explorer.solver.exact_bitsets import BitsetSearch
from explorer.solver.exact_lists import search_lists
from explorer.solver.lists import index_columns, split_lists
from explorer.solver.progress import Progress, ticking

_MOST_STACK_BYTES = 200_000_000


def exact_covers(matrix: Bitsets, progress: Progress | None = None) -> Iterator[tuple[int, ...]]:
    """Each set of rows that has every required column once and no other column twice."""
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    if _suits_bitsets(matrix):
        yield from BitsetSearch(matrix, progress, listing=True).covers()
    else:
        yield from search_lists(matrix, progress)
    progress.share = 1.0


def count_exact_covers(matrix: Bitsets, progress: Progress | None = None) -> int:
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    if _suits_bitsets(matrix):
        _count_whole(matrix, progress)
    else:
        _count_by_parts(matrix, progress)
    progress.share = 1.0
    return progress.solutions


def _suits_bitsets(matrix: Bitsets) -> bool:
    """The bitset search keeps a bitset for each column left, at each level of its stack."""
    height, columns = len(matrix.rows), matrix.required.bit_count()
    stack_bytes = min(height, columns) * columns * (height // 8 + 40) // 2
    return stack_bytes <= _MOST_STACK_BYTES and height * matrix.width() <= MOST_CELLS


def _count_whole(matrix: Bitsets, progress: Progress) -> None:
    if _suits_bitsets(matrix):
        covers = BitsetSearch(matrix, progress, listing=False).covers()
    else:
        covers = search_lists(matrix, progress)
    for _ in covers:
        pass


def _count_by_parts(matrix: Bitsets, progress: Progress) -> None:
    """The counts of parts that share no column multiply, and a part may well suit bitsets."""
    rows = matrix.column_lists(progress)
    rows_of = index_columns(rows, matrix.width(), progress)
    required = set(members(matrix.required))
    if not all(rows_of[column] for column in required):
        return
    product = 1
    for its_rows, its_columns in split_lists(rows, rows_of, progress):
        if len(its_rows) == 1:
            continue  # it is taken, or else it has only secondary columns: one way
        place = {column: index for index, column in enumerate(its_columns)}
        part = Bitsets(
            LazyBitsets([[place[c] for c in rows[row]] for row in ticking(its_rows, progress)]),
            bitset_of([place[column] for column in its_columns if column in required]),
        )
        if part.required.bit_count() == len(required):
            _count_whole(part, progress)
            return
        # A part's solutions are not the whole problem's, so it counts in a Progress of its own.
        tally = Progress(watcher=lambda _: progress.tick())
        _count_whole(part, tally)
        product *= tally.solutions
        if not product:
            break
    progress.solutions = product
