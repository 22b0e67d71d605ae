"""Small random problems, and their answers by brute force."""

from itertools import combinations

from hypothesis import strategies as st

from explorer.dlx.problem import Problem

KNUTH = Problem(7, [[3, 5, 6], [1, 4, 7], [2, 3, 6], [1, 4], [2, 7], [4, 5, 7]])


@st.composite
def problems(draw):
    columns = draw(st.integers(1, 7))
    column = st.integers(1, columns)
    rows = draw(st.lists(st.sets(column, max_size=3), min_size=draw(st.integers(0, 8)), max_size=9))
    return Problem(columns, rows, draw(st.sets(column, max_size=2)))


def covers(problem):
    """Every set of useful rows that covers the primary columns, smallest first."""
    primary = set(problem.primary)
    useful = [number for number, row in enumerate(problem.rows, 1) if primary & set(row)]
    for size in range(len(useful) + 1):
        yield from (r for r in combinations(useful, size) if problem.covered_by(r) >= primary)


def minimum_size(problem):
    return next(map(len, covers(problem)), None)


def exact_covers(problem):
    return sorted(
        rows
        for rows in covers(problem)
        if sum(len(problem.rows[row - 1]) for row in rows) == len(problem.covered_by(rows))
    )
