"""Whatever is written reads back the same, in a size that follows what it holds."""

from random import Random

import pytest

from explorer.formats.matrix.parts import default_names
from explorer.formats.reading import MOST_BYTES, MOST_ONES
from explorer.puzzles import read_text
from explorer.puzzles.matrix.model import Matrix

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


def test_any_names_read_back():
    random = Random(1)
    for _ in range(4000):
        reads_back(random_matrix(random))


@pytest.mark.parametrize(("side", "empty"), [(1300, 11), (4200, 1), (100, 20_000)])
def test_empty_rows_cost_little(side, empty):
    rows = tuple((c,) for c in range(1, side + 1)) + ((),) * empty
    assert len(reads_back(Matrix(default_names(side), rows))) < 6 * len(rows)


def test_long_names_are_written_once():
    assert len(reads_back(Matrix(("a" * 1000, "b"), ((1, 2),) * 1000))) < 6000


def test_a_matrix_at_the_limits_leaves_a_margin():
    names = tuple(f"c {c}" for c in range(MOST_ONES))
    rows = (tuple(range(1, MOST_ONES + 1)),) + ((),) * (MOST_ONES - 1)
    text = reads_back(Matrix(names, rows, frozenset(range(1, MOST_ONES, 2))))
    assert len(text.encode()) < 0.75 * MOST_BYTES


def test_what_can_be_dlx1_is():
    matrix = Matrix(("P", "q", "x"), ((1, 2), (2, 3)), frozenset({3}))
    assert reads_back(matrix) == "P q | x\nP q\nq x\n"


def test_row_names_are_shown_and_follow_a_resize():
    matrix = Matrix(("a",), ((1,), ()), row_names=("Ann", "Bo"))
    assert (matrix.row_label(2), matrix.row_name(1).say("en")) == ("Bo", "row Ann")
    assert matrix.with_setting("rows", 3).row_names == ("Ann", "Bo", "3")
    assert matrix.with_setting("rows", 1).row_names == ("Ann",)
