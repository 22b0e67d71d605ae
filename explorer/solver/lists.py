"""Passes over a matrix that is too large for bitsets, in time and memory linear in its ones.

`rows[r]` lists the columns of row r, and `rows_of[c]` the rows of column c. Both count from 0.
"""

from collections.abc import Iterator, Sequence

from explorer.solver.progress import Progress, ticking

Lists = Sequence[Sequence[int]]


def transpose_lists(rows: Lists, width: int, progress: Progress) -> list[list[int]]:
    """Return, for each of `width` columns, the rows that have it."""
    rows_of: list[list[int]] = []
    for _ in ticking(range(width), progress):
        rows_of.append([])
    for row, columns in enumerate(ticking(rows, progress)):
        for column in columns:
            rows_of[column].append(row)
    return rows_of


def take_forced_rows(
    rows: list[Sequence[int]], rows_of: list[list[int]], progress: Progress, keep_ties: bool
) -> list[int]:
    """Return the rows that a minimum cover has to take, and erase the columns that they cover.

    Both `rows` and `rows_of` are changed in place. Unless `keep_ties`, this also drops repeated
    rows, and a row with one column left if that column has another row. These are the cheapest
    cases of dominance, and they are enough to solve a long chain of rows.
    """
    column_size = [len(its_rows) for its_rows in rows_of]  # A covered column has 0.
    row_size = [len(columns) for columns in rows]  # A dropped row has 0.
    with_one_row = [column for column, count in enumerate(column_size) if count == 1]

    def drop(row: int) -> None:
        """Drop the row, unless some column has no other."""
        still_open = [column for column in rows[row] if column_size[column]]
        if all(column_size[column] > 1 for column in still_open):
            row_size[row] = 0
            for column in still_open:
                column_size[column] -= 1
                if column_size[column] == 1:
                    with_one_row.append(column)

    if not keep_ties:
        first_with: dict[tuple[int, ...], int] = {}
        for row, columns in enumerate(ticking(rows, progress)):
            if len(columns) == 1 or first_with.setdefault(tuple(columns), row) != row:
                drop(row)

    forced = []
    for column in ticking(with_one_row, progress):  # The loop adds to this list.
        if not column_size[column]:
            continue
        taken = next(row for row in rows_of[column] if row_size[row])
        forced.append(taken)
        for covered in rows[taken]:
            if column_size[covered]:
                column_size[covered] = 0
                for row in rows_of[covered]:
                    if row_size[row]:
                        row_size[row] -= 1
                        if row_size[row] == 1 and not keep_ties:
                            drop(row)

    for row, columns in enumerate(ticking(rows, progress)):
        if row_size[row] < len(columns):
            rows[row] = (
                [column for column in columns if column_size[column]] if row_size[row] else ()
            )
    for column, its_rows in enumerate(ticking(rows_of, progress)):
        if column_size[column] < len(its_rows):
            its_rows[:] = [row for row in its_rows if row_size[row]] if column_size[column] else ()
    return forced


def connected_parts(
    rows: Lists, rows_of: Lists, progress: Progress
) -> Iterator[tuple[list[int], list[int]]]:
    """Yield the rising rows and columns of each part that shares no column with the rest."""
    seen_rows, seen_columns = bytearray(len(rows)), bytearray(len(rows_of))
    for start in ticking(range(len(rows_of)), progress):
        if seen_columns[start] or not rows_of[start]:
            continue
        seen_columns[start] = True
        its_rows, its_columns = [], [start]
        for column in ticking(its_columns, progress):  # The loop adds to this list.
            for row in rows_of[column]:
                if not seen_rows[row]:
                    seen_rows[row] = True
                    its_rows.append(row)
                    for reached in rows[row]:
                        if not seen_columns[reached]:
                            seen_columns[reached] = True
                            its_columns.append(reached)
        yield sorted(its_rows), sorted(its_columns)
