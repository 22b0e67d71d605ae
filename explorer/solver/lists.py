"""Passes over a matrix that is too large for bitsets, in time and memory linear in its ones.

`rows[r]` lists the columns of row r, and `rows_of[c]` the rows of column c. Both count from 0.
"""

from collections.abc import Iterator, Sequence

from explorer.solver.progress import Progress, ticking

Lists = Sequence[Sequence[int]]


def index_columns(rows: Lists, width: int, progress: Progress) -> list[list[int]]:
    """Turn `rows` into `rows_of`, or the other way round."""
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
    """Return rows that a minimum cover can start with, and rub out what they settle.

    Unless ties are kept, repeated rows go, and so does a row with one column left if that
    column has another row. This is the cheap part of dominance, and it unravels a chain.
    """
    choices = [len(its_rows) for its_rows in rows_of]  # 0 once the column is covered
    reach = [len(columns) for columns in rows]  # 0 once the row is gone
    lonely = [column for column, count in enumerate(choices) if count == 1]

    def drop(row: int) -> None:
        still_open = [column for column in rows[row] if choices[column]]
        if all(choices[column] > 1 for column in still_open):
            reach[row] = 0
            for column in still_open:
                choices[column] -= 1
                if choices[column] == 1:
                    lonely.append(column)

    if not keep_ties:
        first_with: dict[tuple[int, ...], int] = {}
        for row, columns in enumerate(ticking(rows, progress)):
            if len(columns) == 1 or first_with.setdefault(tuple(columns), row) != row:
                drop(row)

    forced = []
    for column in ticking(lonely, progress):  # the list grows on the way
        if not choices[column]:
            continue
        taken = next(row for row in rows_of[column] if reach[row])
        forced.append(taken)
        for covered in rows[taken]:
            if choices[covered]:
                choices[covered] = 0
                for row in rows_of[covered]:
                    if reach[row]:
                        reach[row] -= 1
                        if reach[row] == 1 and not keep_ties:
                            drop(row)

    for row, columns in enumerate(ticking(rows, progress)):
        if reach[row] < len(columns):
            rows[row] = [column for column in columns if choices[column]] if reach[row] else ()
    for column, its_rows in enumerate(ticking(rows_of, progress)):
        if choices[column] < len(its_rows):
            its_rows[:] = [row for row in its_rows if reach[row]] if choices[column] else ()
    return forced


def split_lists(
    rows: Lists, rows_of: Lists, progress: Progress
) -> Iterator[tuple[list[int], list[int]]]:
    """The rising (rows, columns) of each connected part."""
    seen_rows, seen_columns = bytearray(len(rows)), bytearray(len(rows_of))
    for start in ticking(range(len(rows_of)), progress):
        if seen_columns[start] or not rows_of[start]:
            continue
        seen_columns[start] = True
        its_rows, its_columns = [], [start]
        for column in ticking(its_columns, progress):  # the list grows on the way
            for row in rows_of[column]:
                if not seen_rows[row]:
                    seen_rows[row] = True
                    its_rows.append(row)
                    for reached in rows[row]:
                        if not seen_columns[reached]:
                            seen_columns[reached] = True
                            its_columns.append(reached)
        yield sorted(its_rows), sorted(its_columns)
