"""The order in which a sweep crosses a region.

A sweep covers the columns one by one. The *front* is the columns that are not yet reached, but that
the rows tried so far may have covered. Partial covers can differ only there, so the shorter the
front, the more of them merge.
"""

from explorer.solver.bits import members
from explorer.solver.minimum.indexed_matrix import IndexedMatrix
from explorer.solver.progress import Progress, ticking


def sweep_order(
    matrix: IndexedMatrix, left: int, live: int, progress: Progress
) -> tuple[list[int], int]:
    """Return the columns in an order that keeps the front short, and the front's greatest length.

    The next column is always the one of the front that adds fewest new columns to it.
    """
    neighbours = {
        column: matrix.columns_in(matrix.rows_of[column] & live) & left
        for column in ticking(members(left), progress)
    }
    order, longest = [], 0
    beyond = left  # The columns that are beyond the front.
    for _ in ticking(neighbours, progress):
        front = members(left ^ beyond or left)
        _, column = min([((neighbours[each] & beyond).bit_count(), each) for each in front])
        order.append(column)
        left ^= 1 << column
        beyond &= ~neighbours[column]
        longest = max(longest, (left ^ beyond).bit_count())
    return order, longest
