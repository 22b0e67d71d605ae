"""Answer figures, and faults that other solvers have shipped, in both engines.

Each solution is checked by its puzzle's own rules, not by the matrix that produced it.
"""

import json
from itertools import combinations, product
from pathlib import Path

import pytest

from explorer import search, solver
from explorer.puzzles import read_text
from explorer.puzzles.examples import example
from explorer.puzzles.pentominoes.pieces import PIECES, orientations

CASES = Path(__file__).parent.parent / "cases"
FULL_GRID = "1234341221434321"


def one(text, puzzle="matrix"):
    [case] = read_text(text, puzzle)
    return case


def solutions(puzzle, strategy):
    events = search(puzzle.problem, strategy, "solution")
    return [tuple(sorted(event.rows)) for event in events if event.kind == "solution"]


def exact(puzzle):
    """Every exact cover, on which the engines have to agree."""
    covers = sorted(solver.exact_covers(puzzle.bitsets()))
    assert sorted(solutions(puzzle, "fewest")) == covers
    assert solver.count_exact_covers(puzzle.bitsets()) == len(covers)
    return covers


def minimum(puzzle):
    cover, watched = solver.minimum_cover(puzzle.bitsets()), solutions(puzzle, "bound")
    size = None if cover is None else len(cover)
    assert size == (len(watched[-1]) if watched else None)
    return size


@pytest.mark.parametrize(
    ("text", "covers", "size"),
    [
        ("01\n10", [(1, 2)], 2),
        ("00\n10\n00\n01", [(2, 4)], 2),
        ("10\n10\n01", [(1, 3), (2, 3)], 2),
        ("11\n10", [(1,)], 1),
        ("110\n011", [], 2),
        ("1", [(1,)], 1),
        ("0", [], None),
        ("a b", [], None),
        ("0 3", [], None),
        ("10\n10", [], None),
        ("a | x\na", [(1,)], 1),
        ("a | x\nx\na", [(2,)], 1),
        ("a b | x\na x\nb x", [], 2),
        ("//! secondary 1\na\na", [()], 0),
    ],
)
def test_small_matrices(text, covers, size):
    assert exact(one(text)) == covers
    assert minimum(one(text)) == size


def test_a_solution_thousands_of_rows_deep():
    names = [f"c{i}" for i in range(2000)]
    deep = one("\n".join([" ".join(names), *names]))
    assert exact(deep) == [tuple(range(1, 2001))]
    assert len(solver.minimum_cover(deep.bitsets())) == 2000


def test_knuths_matrix():
    assert exact(example("knuth").load()) == [(1, 4, 5)]


def test_four_experts():
    experts = example("four-experts").load()
    assert sorted(solver.minimum_covers(experts.bitsets())) == [(1, 3), (3, 4)]
    assert exact(experts) == []


@pytest.mark.parametrize("name", ["greedy-trap", "star-expert"])
def test_greedy_is_not_taken_for_the_minimum(name):
    puzzle = example(name).load()
    left, greedy = set(puzzle.problem.primary), 0
    while left:
        left -= set(max(puzzle.problem.rows, key=lambda row: len(left.intersection(row))))
        greedy += 1
    assert (minimum(puzzle), greedy) == (2, 3)


def test_the_examples_are_the_boards_of_the_recorded_searches():
    recorded = {
        one(c["input"], c["puzzle"]) for c in json.loads((CASES / "searches.json").read_text())
    }
    names = "camp", "judge-1", "judge-2", "six-by-six", "four-experts"
    assert recorded == {example(name).load() for name in names}


def test_the_shots_lie_on_the_board_and_kill_every_monster():
    boards = read_text((CASES / "monsters-patterns.in").read_text(), "monsters")
    for board, size in zip(
        boards, (CASES / "monsters-patterns.out").read_text().split(), strict=True
    ):
        shots = board.details(solver.minimum_cover(board.bitsets()))["shots"]
        tall, wide = board.fireball
        burnt = {(r + i - 1, c + j - 1) for r, c in shots for i in range(tall) for j in range(wide)}
        assert board.cells <= burnt <= set(product(range(board.height), range(board.width)))
        assert len(shots) == int(size)


def cells_marked(picture, mark):
    rows = enumerate(picture.split("/"))
    return tuple((r, c) for r, row in rows for c, cell in enumerate(row) if cell == mark)


def test_the_twelve_pieces_are_all_the_pentominoes():
    grown = {((0, 0),)}
    for _ in range(4):
        beside = (
            (shape, (r + dr, c + dc))
            for shape in grown
            for r, c in shape
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))
        )
        grown = {
            o for shape, new in beside if new not in shape for o in orientations((*shape, new))
        }
    ours = [o for picture in PIECES.values() for o in orientations(cells_marked(picture, "#"))]
    assert len(ours) == 63
    assert set(ours) == grown


def check_tiling(board, rows):
    tiling = board.answer(rows)
    pieces = {letter: cells_marked(tiling, letter) for letter in set(tiling) - set("./")}
    assert {cell for cells in pieces.values() for cell in cells} == board.cells
    for letter, cells in pieces.items():
        assert orientations(cells) == orientations(cells_marked(PIECES[letter], "#"))


@pytest.mark.parametrize(
    ("name", "rows", "count"),
    [
        pytest.param("scott", 1568, 520, marks=pytest.mark.slow),
        ("3x20", 1236, 8),
        pytest.param("6x10", 2056, 9356, marks=pytest.mark.slow),
    ],
)
def test_famous_tilings(name, rows, count):
    board = example(name).load()
    assert (board.problem.columns, len(board.problem.rows)) == (72, rows)
    covers = set(solver.exact_covers(board.bitsets()))
    assert len(covers) == count
    for cover in covers:
        check_tiling(board, cover)


@pytest.mark.slow
def test_scotts_board_on_the_links():
    *_, done = search(example("scott").load().problem, "fewest", "solution")
    assert (done.nodes, done.solutions) == (293_045, 520)


def test_a_small_board_uses_each_piece_at_most_once():
    board = example("3x5").load()
    covers = exact(board)
    assert len(covers) == 28
    for cover in covers:
        check_tiling(board, cover)
    assert exact(one("#####\n.....\n#####", "pentominoes")) == []


@pytest.mark.parametrize(
    ("text", "cause"), [("####", "not_fives"), ("#############\n" * 5, "too_many")]
)
def test_a_board_of_the_wrong_area_says_so(text, cause):
    board = one(text, "pentominoes")
    assert board.warning.key == f"pentominoes.{cause}"
    assert board.plainly_has_no_exact_cover()


@pytest.mark.parametrize(("n", "count"), [(1, 1), (2, 0), (3, 0), (4, 2), (6, 4), (8, 92)])
def test_queens(n, count):
    queens = one(str(n), "queens")
    answers = {tuple(map(int, queens.answer(rows).split())) for rows in exact(queens)}
    assert len(answers) == count
    for files in answers:
        assert sorted(files) == list(range(1, n + 1))
        assert all(abs(files[a] - files[b]) != b - a for a, b in combinations(range(n), 2))


def test_queens_placed_first():
    for text in "4 2 0 0 0", "4 2 4 1 3":
        queens = one(text, "queens")
        assert [queens.answer(rows) for rows in exact(queens)] == ["2 4 1 3"]
    clashing = one("30 1 2" + " 0" * 28, "queens")
    assert clashing.warning.key == "queens.clash"
    assert exact(clashing) == []


@pytest.mark.parametrize(
    ("name", "count"), [("sudoku-4", 1), ("sudoku-two", 2), ("sudoku-9", 1), ("sudoku-hard", 1)]
)
def test_sudoku(name, count):
    sudoku = example(name).load()
    grids = {sudoku.answer(rows) for rows in exact(sudoku)}
    assert len(grids) == count
    n, box = sudoku.size, {4: 2, 9: 3}[sudoku.size]
    for grid in grids:
        assert all(clue in (0, int(digit)) for clue, digit in zip(sudoku.clues, grid, strict=True))
        for unit in lambda r, c: r, lambda r, c: c, lambda r, c: (r // box, c // box):
            assert len({(unit(*divmod(at, n)), digit) for at, digit in enumerate(grid)}) == n * n


def test_the_empty_small_sudoku():
    assert len(exact(one("." * 16, "sudoku"))) == 288


def test_a_complete_sudoku_is_its_own_solution():
    sudoku = one(FULL_GRID, "sudoku")
    assert [sudoku.answer(rows) for rows in exact(sudoku)] == [FULL_GRID]


@pytest.mark.parametrize("text", ["11" + "." * 79, "." * 79 + "99", "2" + FULL_GRID[1:]])
def test_clashing_clues_stop_the_search_at_once(text):
    sudoku = one(text, "sudoku")
    assert sudoku.warning.key == "sudoku.clash"
    assert exact(sudoku) == solutions(sudoku, "leftmost") == []
