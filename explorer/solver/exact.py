"""Exact covers, listed in the order in which Knuth's DLX finds them, or counted."""

from collections import Counter
from collections.abc import Iterator

from explorer.solver.bits import LazyBitsets, bitset_of, members
from explorer.solver.bitsets import MOST_CELLS, Bitsets
from explorer.solver.copies import Copies, many_copies
from explorer.solver.exact_batches import count_in_batches, depth_limit
from explorer.solver.exact_bitsets import BitsetSearch, TooLong
from explorer.solver.exact_lists import Numbers, search_lists
from explorer.solver.lists import index_columns, split_lists
from explorer.solver.progress import Progress, ticking

_MOST_STACK_BYTES = 200_000_000
_MOST_BATCH_COLUMNS, _MOST_BATCH_ONES, _MOST_BATCH_ROWS = 1000, 100_000, 10_000
_ONES_A_NODE = 50  # even the smallest batch takes as long as a node for every so many ones


def exact_covers(matrix: Bitsets, progress: Progress | None = None) -> Iterator[tuple[int, ...]]:
    """Each set of rows that has every required column once and no other column twice."""
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    if copies := _copies(matrix, progress):
        yield from search_lists(copies.matrix, progress, numbers=copies.numbers)
    elif _suits_bitsets(matrix):
        yield from BitsetSearch(matrix, progress, listing=True).covers()
    else:
        yield from search_lists(matrix, progress)
    progress.share = 1.0


def count_exact_covers(matrix: Bitsets, progress: Progress | None = None) -> int:
    progress = progress or Progress()
    progress.solutions, progress.share = 0, 0.0
    matrix, numbers = _copies(matrix, progress) or (matrix, None)
    if _suits_batches(matrix) if numbers else _suits_bitsets(matrix):
        _count_whole(matrix, numbers, progress)
    else:
        _count_by_parts(matrix, numbers, progress)
    progress.share = 1.0
    return progress.solutions


def _copies(matrix: Bitsets, progress: Progress) -> Copies | None:
    """The distinct rows, unless they are so many that the bitset search is still the quicker."""
    copies = many_copies(matrix, "exact", progress)
    if copies and 2 * len(copies.numbers) > len(matrix.rows) and _suits_bitsets(matrix):
        return None
    return copies


def _suits_bitsets(matrix: Bitsets) -> bool:
    """The bitset search keeps a bitset for each column left, at each level of its stack."""
    height, columns = len(matrix.rows), matrix.required.bit_count()
    stack_bytes = min(height, columns) * columns * (height // 8 + 40) // 2
    return stack_bytes <= _MOST_STACK_BYTES and height * matrix.width() <= MOST_CELLS


def _suits_batches(matrix: Bitsets) -> bool:
    """A batch keeps a bitset for each row, and visits every one of the matrix."""
    return (
        matrix.required != 0
        and len(matrix.rows) <= _MOST_BATCH_ROWS
        and matrix.width() <= _MOST_BATCH_COLUMNS
        and sum(map(int.bit_count, matrix.rows)) <= _MOST_BATCH_ONES
    )


def _count_whole(matrix: Bitsets, numbers: Numbers | None, progress: Progress) -> None:
    if numbers and _suits_batches(matrix):
        copies = dict(zip(matrix.rows, map(len, numbers), strict=True))
        count_in_batches(copies, matrix.required, {0: 1}, progress)
    elif not numbers and _suits_bitsets(matrix):
        _count_on_bitsets(matrix, progress)
    else:
        for _ in search_lists(matrix, progress, listing=False, numbers=numbers):
            pass


def _count_on_bitsets(matrix: Bitsets, progress: Progress) -> None:
    """Go node by node for as long as the smallest batches would take, then start over."""
    search = BitsetSearch(matrix, progress, listing=False)
    rows = search.columns_of
    if _suits_batches(matrix):
        ones = sum(map(int.bit_count, rows))
        search.patience = depth_limit(rows, matrix.required) * ones // _ONES_A_NODE
    try:
        for _ in search.covers():
            pass
    except TooLong:
        count_in_batches(Counter(rows), matrix.required, search.first_level(), progress)


def _count_by_parts(matrix: Bitsets, numbers: Numbers | None, progress: Progress) -> None:
    """The counts of parts that share no column multiply, and a part may well suit bitsets."""
    rows = matrix.column_lists(progress)
    rows_of = index_columns(rows, matrix.width(), progress)
    required = set(members(matrix.required))
    if not all(rows_of[column] for column in required):
        return
    product = 1
    for its_rows, its_columns in split_lists(rows, rows_of, progress):
        if len(its_rows) == 1:  # it is taken, or else it has only secondary columns
            if numbers and not required.isdisjoint(its_columns):
                product *= len(numbers[its_rows[0]])
            continue
        its_numbers = [numbers[row] for row in its_rows] if numbers else None
        place = {column: index for index, column in enumerate(its_columns)}
        part = Bitsets(
            LazyBitsets([[place[c] for c in rows[row]] for row in ticking(its_rows, progress)]),
            bitset_of([place[column] for column in its_columns if column in required]),
        )
        if part.required.bit_count() == len(required):
            _count_whole(part, its_numbers, progress)
            return
        # A part's solutions are not the whole problem's, so it counts in a Progress of its own.
        tally = Progress(watcher=lambda _: progress.tick())
        _count_whole(part, its_numbers, tally)
        product *= tally.solutions
        if not product:
            break
    progress.solutions = product
