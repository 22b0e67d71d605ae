"""The solvers that ours is measured against. Each runs as a process of its own:

    python tests/benchmarks/solver_peers.py PEER FILE

It prints the answers, and on standard error the CPU seconds of the solving alone. This file
imports nothing from the project, so the peers may live in another virtual environment.
"""

import sys
from collections.abc import Callable, Iterator
from time import process_time

Rows = list[list[int]]
SECONDS_A_CASE = 10.0


def read_monsters(text: str) -> Iterator[tuple[int, Rows]]:
    numbers = map(int, text.split())
    for height in numbers:
        width = next(numbers)
        cells = [(y, x) for y in range(height) for x in range(width) if next(numbers)]
        tall, wide = next(numbers), next(numbers)
        shots: dict[tuple[int, int], list[int]] = {}
        for monster, (y, x) in enumerate(cells):
            for top in range(max(0, y - tall + 1), min(y, height - tall) + 1):
                for left in range(max(0, x - wide + 1), min(x, width - wide) + 1):
                    shots.setdefault((top, left), []).append(monster)
        yield len(cells), list(shots.values())


def read_experts(text: str) -> Iterator[tuple[int, Rows]]:
    numbers = map(int, text.split())
    for problems in numbers:
        experts = range(next(numbers))
        yield problems, [[next(numbers) - 1 for _ in range(next(numbers))] for _ in experts]


def read_dlx(text: str) -> tuple[int, Rows]:
    """Read Knuth's DLX1 text, without secondary columns."""
    names, *rows = (line.split() for line in text.splitlines() if line.strip()[:1] not in "|")
    return len(names), [[names.index(name) for name in row] for row in rows]


def highs(columns: int, rows: Rows) -> str:
    import highspy

    if not columns:
        return "0"
    model = highspy.HighsLp()
    model.num_col_, model.num_row_ = len(rows), columns
    model.col_cost_ = model.col_upper_ = [1.0] * len(rows)
    model.col_lower_ = [0.0] * len(rows)
    model.row_lower_, model.row_upper_ = [1.0] * columns, [highspy.kHighsInf] * columns
    model.integrality_ = [highspy.HighsVarType.kInteger] * len(rows)
    starts = [0]
    for row in rows:
        starts.append(starts[-1] + len(row))
    model.a_matrix_.start_ = starts
    model.a_matrix_.index_ = [column for row in rows for column in row]
    model.a_matrix_.value_ = [1.0] * starts[-1]
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("time_limit", SECONDS_A_CASE)
    solver.passModel(model)
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return "unknown"
    return str(round(solver.getInfo().objective_function_value))


def xcover_counter(columns: int, rows: Rows) -> Callable[[], int]:
    from xcover import covers

    list(covers([[0], [1]]))  # Numba compiles on the first call, which is not timed.
    return lambda: sum(1 for _ in covers(rows))


def exact_cover_counter(columns: int, rows: Rows) -> Callable[[], int]:
    from exact_cover import get_solution_count

    table = [[column in row for column in range(columns)] for row in rows]
    return lambda: int(get_solution_count(table))


def algorithm_x_counter(columns: int, rows: Rows) -> Callable[[], int]:
    from algorithm_x import AlgorithmX

    solver = AlgorithmX(columns)
    for row in rows:
        solver.appendRow(row)
    return lambda: sum(1 for _ in solver.solve())


READERS = {"highs-monsters": read_monsters, "highs-experts": read_experts}
COUNTERS = {
    "xcover": xcover_counter,
    "exact-cover": exact_cover_counter,
    "algorithm-x": algorithm_x_counter,
}


def main(peer: str, path: str) -> None:
    with open(path) as file:
        text = file.read()
    if peer in READERS:
        highs(1, [[0]])  # The first call imports HiGHS, which is not timed.
        started = process_time()
        for case in READERS[peer](text):
            print(highs(*case))
    else:
        count = COUNTERS[peer](*read_dlx(text))
        started = process_time()
        print(count())
    print(process_time() - started, file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
