"""Whatever is written reads back the same, in a size that follows what it holds."""

from random import Random

import pytest

from explorer.formats.grids import all_cells
from explorer.formats.matrix.parts import default_names
from explorer.formats.tokenizer import LARGEST_SIDE, MOST_ONES
from explorer.puzzles import read_text
from explorer.puzzles.experts.model import Experts
from explorer.puzzles.makers import maker_of
from explorer.puzzles.matrix.model import Matrix
from explorer.puzzles.monsters.model import Monsters
from explorer.puzzles.pentominoes.model import Pentominoes
from explorer.puzzles.queens.model import Queens
from explorer.puzzles.sudoku.model import Sudoku
from explorer.storage.text import MOST_BYTES

PIECES = [
    *"aAb01 2,;\"'|:\\#[]`.-<>!%",
    "//",
    "//! names",
    "```",
    "true",
    "id",
    "列",
    "１",
    "，",
    "“",
]


def reads_back(puzzle):
    text = puzzle.text()
    assert list(read_text(text, puzzle.name)) == [puzzle], text[:500]
    return text


def random_matrix(random):
    pieces = random.sample(PIECES, random.randint(1, 5))

    def names(count):
        return ["".join(random.choices(pieces, k=random.randint(1, 3))) for _ in range(count)]

    columns = tuple(dict.fromkeys(names(random.randint(1, 6))))
    if random.random() < 0.1:
        columns = default_names(len(columns))
    numbers, least = range(1, len(columns) + 1), random.randint(0, 1)

    def some(least):
        return sorted(random.sample(numbers, random.randint(least, len(columns))))

    rows = tuple(tuple(some(least)) for _ in range(random.choice([0, 1, 2, 3, 5, 12])))
    secondary = frozenset(some(0) if random.random() < 0.4 else ())
    return Matrix(columns, rows, secondary, tuple(names(len(rows) * random.randint(0, 1))))


@pytest.mark.parametrize("count", [600, pytest.param(20_000, marks=pytest.mark.slow)])
def test_any_names_read_back(count):
    random = Random(count)
    for _ in range(count):
        reads_back(random_matrix(random))


@pytest.mark.parametrize(("side", "empty"), [(1300, 11), (4200, 1), (100, 20_000)])
def test_empty_rows_cost_little(side, empty):
    rows = tuple((c,) for c in range(1, side + 1)) + ((),) * empty
    assert len(reads_back(Matrix(default_names(side), rows))) < 6 * len(rows)


def test_long_names_are_written_once():
    assert len(reads_back(Matrix(("a" * 1000, "b"), ((1, 2),) * 1000))) < 6000


@pytest.mark.slow
def test_a_matrix_at_the_limits_leaves_a_margin():
    def matrix(size):
        rows = (tuple(range(1, size + 1)),) + ((),) * (size - 1)
        return Matrix(tuple(f"c {c}" for c in range(size)), rows, frozenset(range(1, size, 2)))

    reads_back(matrix(MOST_ONES // 20))
    assert len(matrix(MOST_ONES).text().encode()) < 0.75 * MOST_BYTES


def test_what_can_be_dlx1_is():
    matrix = Matrix(("P", "0,0", "x"), ((1, 2), (2, 3)), frozenset({3}))
    assert reads_back(matrix) == "P 0,0 | x\nP 0,0\n0,0 x\n"


def test_row_names_are_shown_and_follow_a_resize():
    matrix = Matrix(("a",), ((1,), ()), row_names=("Ann", "Bo"))
    assert (matrix.row_label(2), matrix.row_name(1).say("en")) == ("Bo", "row Ann")
    assert matrix.with_setting("rows", 3).row_names == ("Ann", "Bo", "3")
    assert matrix.with_setting("rows", 1).row_names == ("Ann",)


def some_cells(random, height, width):
    density = random.choice([0, 0.1, 0.5, 0.9, 1])
    return frozenset(cell for cell in all_cells(height, width) if random.random() < density)


@pytest.mark.parametrize("seed", range(4))
def test_every_other_puzzle_reads_back(seed):
    random = Random(seed)
    for most in [3] * 60 + [9] * 20 + [LARGEST_SIDE] * 3:
        height, width = (random.choice([most, random.randint(1, most)]) for _ in "hw")
        fireball = random.randint(1, height), random.randint(1, width)
        reads_back(Monsters(height, width, some_cells(random, height, width), fireball))
        reads_back(Pentominoes(height, width, some_cells(random, height, width)))
        reads_back(Queens(tuple(random.randint(0, width) for _ in range(width))))
        size = random.choice([4, 9])
        clues = (random.choice([0, random.randint(0, size)]) for _ in range(size * size))
        reads_back(Sudoku(tuple(clues)))
        ones = some_cells(random, height - 1, width - 1)
        rows = (tuple(c + 1 for c in range(width) if (r, c) in ones) for r in range(height - 1))
        reads_back(Experts(width - 1, tuple(rows)))


@pytest.mark.slow
def test_experts_at_the_limits_read_back():
    skills = (tuple(range(1, MOST_ONES + 1)),) + ((),) * 100_000
    assert len(reads_back(Experts(MOST_ONES, skills))) < MOST_BYTES / 4


def test_cases_of_experts_read_back_one_after_another():
    random = Random(1)
    for _ in range(600):
        cases = []
        for problems in random.choices([1, 2, 3, 4], k=3):
            rows = (
                random.sample(range(1, problems + 1), random.randint(0, problems))
                for _ in range(random.randint(0, 3))
            )
            cases.append(Experts(problems, tuple(tuple(sorted(row)) for row in rows)))
        text = "".join(case.text() for case in cases)
        assert list(read_text(text, "experts")) == cases, text


def test_tables_under_their_sizes_read_back_one_after_another():
    random = Random(1)
    for _ in range(300):
        cases = []
        for height, width in (random.choices([1, 2, 3, 10, 11], k=2) for _ in range(3)):
            ones = some_cells(random, height, width)
            rows = (tuple(c + 1 for c in range(width) if (r, c) in ones) for r in range(height))
            cases.append(Matrix(default_names(width), tuple(rows)))
        text = maker_of("matrix").written(cases)
        assert list(read_text(text, "matrix")) == cases, text


def test_a_long_matrix_with_plain_names_reads_back_untried():
    random = Random(1)
    names = ("x", "y", "n", "yes", "no", "id", "T", "F", "Title", "_")
    for _ in range(10):
        chosen = tuple(random.sample(names, random.randint(2, 5)))
        numbers = range(1, len(chosen) + 1)
        rows = (sorted(random.sample(numbers, random.randint(1, 2))) for _ in range(4000))
        assert "//!" not in reads_back(Matrix(chosen, tuple(map(tuple, rows))))
