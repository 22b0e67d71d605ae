"""Plain searches for the other puzzles. The first argument names one; a second plants a bug."""

import sys
from itertools import combinations

words, buggy = iter(sys.stdin.read().split()), len(sys.argv) > 2


def numbers(count):
    return [int(next(words)) for _ in range(count)]


def experts(problems):
    """The bug: it never tries a team of two."""
    skills = [set(numbers(*numbers(1))) for _ in range(*numbers(1))]
    for size in range(1, len(skills) + 1):
        teams = () if buggy and size == 2 else combinations(skills, size)
        if any(len(set().union(*team)) == int(problems) for team in teams):
            return size
    return "no solution"


def matrix(height):
    """The bug: equal rows count once."""
    [width] = numbers(1)
    rows = [frozenset(c for c, one in enumerate(numbers(width)) if one) for _ in range(int(height))]

    def count(left):
        fitting = [row for row in rows if row <= left and min(left, default=-1) in row]
        return sum(count(left - row) for row in (set(fitting) if buggy else fitting)) if left else 1

    return count(set(range(width)))


def queens(side, files=()):
    """The bug: it looks along only one diagonal."""
    if len(files) == int(side):
        return 1
    attacked = {f + way * up for up, f in enumerate(files, 1) for way in (0, 1, -1)[: 3 - buggy]}
    return sum(queens(side, (f, *files)) for f in range(int(side)) if f not in attacked)


def sudoku(grid):
    """The bug: it forgets the columns and the boxes."""

    def digits(at):
        r, c = divmod(at, 9)
        box = [grid[(r - r % 3 + k // 3) * 9 + c - c % 3 + k % 3] for k in range(9)]
        return set("123456789").difference(grid[at - c :][:9], *[grid[c::9], box][: 2 - 2 * buggy])

    if "." not in grid:
        return grid
    at = min((at for at in range(81) if grid[at] == "."), key=lambda at: len(digits(at)))
    tries = (sudoku(grid[:at] + digit + grid[at + 1 :]) for digit in sorted(digits(at)))
    return next(filter(None, tries), None)


for word in words:
    print(globals()[sys.argv[1]](word))
