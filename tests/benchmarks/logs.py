"""How long `check` takes over a million lines, from the start of the process to its verdict.

python -m tests.benchmarks.logs [CASE]
"""

import json
import subprocess
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from explorer.puzzles import read_file
from explorer.solver import minimum_cover
from tests.log_programs import by_cell, log_text

BOARDS = Path(__file__).parents[1] / "cases" / "monsters-painted.in"
LINES = 1_000_000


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
    left = matrix.after(path).required
    useful = (row for row, ones in enumerate(matrix.rows, 1) if ones & left)
    return [r for r in useful if len(path) + len(minimum_cover(matrix.after([*path, r]))) >= fewest]


def logs(board):
    matrix = board.bitsets()
    cover = minimum_cover(matrix)
    spoiler = spoilers(matrix, [], len(cover))[0]
    waste = [spoiler, *wander(matrix.after([spoiler]), LINES), "back"]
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


def main(case=1):
    board = [*read_file(BOARDS)][case - 1]
    with TemporaryDirectory() as folder:
        path = Path(folder, "search.log")
        command = [sys.executable, "-m", "explorer", "check", BOARDS, "--case", str(case)]
        for name, moves in logs(board):
            for encoding in "utf-8", "utf-16":
                path.write_text(log_text(moves, by_cell(board)), encoding, newline="\r\n")
                started = perf_counter()
                output = subprocess.run([*command, "--log", path, "--json"], capture_output=True)
                seconds, found = perf_counter() - started, json.loads(output.stdout)
                print(
                    f"{name:30} {encoding:7} {found['lines']:>9,} lines  "
                    f"{found['verdict']:8} {seconds:5.2f} s"
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
