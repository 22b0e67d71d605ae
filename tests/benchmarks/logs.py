"""What `check` costs, with the start of its process: on long logs, and as a log gets deeper.

python -m tests.benchmarks.logs [CASE]
"""

import json
import os
import subprocess
import sys
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.puzzles import read_file
from explorer.solver.minimum.one_cover import minimum_cover
from tests.log_programs import by_cell, log_text

BOARDS = Path(__file__).parents[1] / "cases" / "monsters-painted.in"
LINES = 1_000_000
DEPTHS = 10_000, 100_000


def after(matrix, chosen):
    """What a minimum cover still has to cover once it has these rows."""
    required = matrix.required
    for row in chosen:
        required &= ~matrix.rows[row - 1]
    return matrix._replace(required=required)


def wander(matrix, lines):
    """A search without a bound, which takes all its rows back after so many lines."""

    def visit(left):
        for row, ones in enumerate(matrix.rows, 1):
            if ones & left & -left:
                yield row
                yield from visit(left & ~ones)
                yield "back"

    moves = [*islice(visit(matrix.required), lines)]
    return moves + ["back"] * (len(moves) - 2 * moves.count("back"))


def spoilers(matrix, path, fewest):
    """The rows that may follow the path, and leave it no way to a minimum."""
    left = after(matrix, path).required
    useful = (row for row, ones in enumerate(matrix.rows, 1) if ones & left)
    return [
        r for r in useful if len(path) + len(minimum_cover(after(matrix, [*path, r]))) >= fewest
    ]


def logs(board):
    matrix = board.bitsets()
    cover = minimum_cover(matrix)
    spoiler = spoilers(matrix, [], len(cover))[0]
    waste = [spoiler, *wander(after(matrix, [spoiler]), LINES), "back"]
    yield "ok", [*waste, *cover, "found"]
    yield "illegal at the end", [*waste, "back"]
    yield "missed at the end", [*waste, *cover[:3], "back", "back", "back"]
    # The most that the solver can be asked: every wrong row, at every level of a right path.
    hardest = []
    for depth, row in enumerate(cover):
        for wrong in spoilers(matrix, cover[:depth], len(cover)):
            hardest += wrong, "back"
        hardest.append(row)
    yield "missed after every wrong row", [*waste, *hardest, "back"]


def cost(*words):
    """Run `check`, and return its verdict, its CPU seconds and its peak memory in MB."""
    command = [sys.executable, "-m", "explorer", "check", "--json", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        verdict = json.loads(process.stdout.read())["verdict"]
        usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return verdict, usage.ru_utime + usage.ru_stime, megabytes


def long_logs(log, case):
    board = [*read_file(BOARDS)][case - 1]
    for name, moves in logs(board):
        log.write_text(log_text(moves, by_cell(board)), "utf-8", newline="\r\n")
        verdict, seconds, _ = cost(BOARDS, "--case", case, "--log", log)
        print(f"{name:30} {len(moves):>9,} lines  {verdict:8} {seconds:5.2f} s", flush=True)


def deep_logs(log, table):
    """In an identity table each row has a column of its own, so the only cover has every row."""
    for cover, last in product(["exact", "minimum"], ["found", "back"]):
        costs = []
        for depth in DEPTHS:
            names = [f"c{number}" for number in range(depth)]
            table.write_text("\n".join([" ".join(names), *names]) + "\n")
            log.write_text(log_text([*range(1, depth + 1), last]))
            costs.append(cost(table, "--cover", cover, "--log", log))
        (verdict, seconds, memory), (_, more_seconds, more_memory) = costs
        print(
            f"{cover:8} {verdict:7}"
            f"{seconds:5.2f} to {more_seconds:5.2f} s ({more_seconds / seconds:.1f} times), "
            f"{memory:4.0f} to {more_memory:4.0f} MB ({more_memory / memory:.1f} times)",
            flush=True,
        )


def main(case=1):
    with TemporaryDirectory() as folder:
        # This goes first, because Linux counts our own size at the time in a child's peak memory.
        print("From a depth of {:,} to {:,}:".format(*DEPTHS))
        deep_logs(Path(folder, "search.log"), Path(folder, "identity.dlx"))
        long_logs(Path(folder, "search.log"), case)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
