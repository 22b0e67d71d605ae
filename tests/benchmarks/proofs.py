"""How many minimum covers get a proof, how simple it is, and how long it takes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from time import process_time

from explorer.dlx.problem import Problem
from explorer.solver import Bitsets
from explorer.solver.bits import members
from explorer.solver.minimum.one_cover import minimum_cover
from explorer.solver.proofs import find_proof
from tests.benchmarks.solver_boards import (
    CASES,
    random_board,
    random_boards,
    random_experts,
    read_boards,
)


def sets() -> Iterator[tuple[str, Iterable[Bitsets]]]:
    for name in "painted", "random", "patterns", "hard":
        boards = read_boards(CASES / f"monsters-{name}.in")
        yield f"`monsters-{name}`", (board.matrix() for board in boards)
    yield "Random 15×15", (board.matrix() for board in random_boards(20, seed=2))
    rng = Random(3)
    boards = [random_board(rng, 30, 0.6, fireball) for fireball in [(2, 2), (2, 3), (3, 3)] * 3]
    yield "Random 30×30, density 0.6", (board.matrix() for board in boards)
    yield "Experts, 30 by 30, 8 skills each", (random_experts(rng, 30, 30, 8) for _ in range(20))


def problem_of(matrix: Bitsets) -> Problem:
    number = {bit: column for column, bit in enumerate(members(matrix.required), 1)}
    return Problem(len(number), ([number[bit] for bit in members(row)] for row in matrix.rows))


def measure(name: str, matrices: Iterable[Bitsets]) -> str:
    denominators: Counter[int] = Counter()  # Only the proofs that reach the minimum count.
    seconds = []
    for matrix in matrices:
        problem, size = problem_of(matrix), len(minimum_cover(matrix) or ())
        start = process_time()
        proof = find_proof(problem, size)
        seconds.append(process_time() - start)
        if proof.at_least == size:
            denominators[proof.denominator] += 1
    others = ", ".join(map(str, sorted(one for one in denominators if one > 2)))
    counts = len(seconds), denominators.total(), denominators[1], denominators[2]
    return f"| {name} | {' | '.join(map(str, counts))} | {others} | {max(seconds):.2f} |"


if __name__ == "__main__":
    print("| Set | Cases | Proved | By witnesses | By halves | Other denominators | Slowest, s |")
    print("|---|--:|--:|--:|--:|---|--:|")
    for each in sets():
        print(measure(*each), flush=True)
