"""Breed 15×15 boards that are hard for the solver, and print them in the monsters format.

    python -m tests.benchmarks.solver_climb [--seconds 6] [--seed 1] [--start BOARDS.in] > bred.in

A board's fitness is the number of times the solver ticks on it. That follows the running time
closely, and unlike a clock it gives the same figure on every run.
"""

import argparse
import random
import sys
from pathlib import Path
from time import process_time

from explorer.solver import Progress
from explorer.solver.minimum.one_cover import minimum_cover
from tests.benchmarks.solver_boards import Board, random_board, read_boards

FIREBALLS = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4)]


def effort(board: Board) -> tuple[int, int]:
    """Score a board by its ticks. Most need few, so the gap to the lower bound breaks ties."""
    ticks: list[int] = []
    cover = minimum_cover(board.matrix(), Progress(watcher=lambda now: ticks.append(now.lower)))
    return len(ticks), len(cover or ()) * len(ticks) - sum(ticks)


def climb(board: Board, rng: random.Random, seconds: float) -> Board:
    """Flip a few cells at a time, and keep each change that does not make the board easier."""
    deadline = process_time() + seconds
    hardest = effort(board)
    while process_time() < deadline:
        cells = rng.sample(range(board.height * board.width), rng.randint(1, 3))
        child = board._replace(monsters=board.monsters ^ sum(1 << cell for cell in cells))
        if (fitness := effort(child)) >= hardest:
            board, hardest = child, fitness
    return board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=6, help="CPU time for each board")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="boards to climb from, in place of random ones")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    if options.start:
        boards = read_boards(options.start)
    else:
        litters = ([random_board(rng, 15, 0.55, size) for _ in range(200)] for size in FIREBALLS)
        boards = [max(litter, key=effort) for litter in litters]
    for parent in boards:
        board = climb(parent, rng, options.seconds)
        print(board.text(), end="", flush=True)
        started = process_time()
        ticks, _ = effort(board)
        took = 1000 * (process_time() - started)
        print(f"fireball {board.fireball}: {ticks} ticks, {took:.0f} ms", file=sys.stderr)


if __name__ == "__main__":
    main()
