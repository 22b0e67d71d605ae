"""Slow, plain solvers on sets for problems past brute force, and some well-known problems."""

from explorer.dlx.problem import Problem


def algorithm_x(problem):
    """The exact covers in Knuth's order: the leftmost column with fewest rows, top row first."""

    def search(left, rows, chosen):
        if not left:
            yield tuple(sorted(chosen))
            return
        for number in min(([n for n in rows if c in rows[n]] for c in left), key=len):
            rest = {n: row for n, row in rows.items() if not row & rows[number]}
            yield from search([c for c in left if c not in rows[number]], rest, [*chosen, number])

    return search(problem.primary, {n: set(row) for n, row in enumerate(problem.rows, 1)}, [])


def all_smallest(problem):
    """Every minimum cover, sorted, by a breadth-first search over the sets of columns left."""
    rows = list(enumerate(map(frozenset, problem.rows), 1))
    levels = [{frozenset(problem.primary): []}]
    while frozenset() not in levels[-1]:
        level = {}
        for left in levels[-1]:
            column = min(left)
            for number, row in rows:
                if column in row:
                    level.setdefault(left - row, []).append((left, number))
        if not level:
            return []
        levels.append(level)

    def paths(depth, left):
        if not depth:
            yield ()
        for before, number in levels[depth][left]:
            yield from ((*path, number) for path in paths(depth - 1, before))

    return sorted({tuple(sorted(path)) for path in paths(len(levels) - 1, frozenset())})


def queens(n):
    rows = [
        [1 + y, 1 + n + x, 1 + 2 * n + x + y, 5 * n - 1 + x - y] for y in range(n) for x in range(n)
    ]
    return Problem(6 * n - 2, rows, range(2 * n + 1, 6 * n - 1))


def dominoes(height, width):
    cells = range(1, height * width + 1)
    across = [[cell, cell + 1] for cell in cells if cell % width]
    return Problem(len(cells), across + [[cell, cell + width] for cell in cells[:-width]])


def chain(columns):
    return Problem(columns, [[column, column + 1] for column in range(1, columns)])


def is_cover(matrix, numbers):
    covered = 0
    for number in numbers:
        covered |= matrix.rows[number - 1]
    return list(numbers) == sorted(set(numbers)) and not matrix.required & ~covered
