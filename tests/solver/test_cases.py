"""Whole boards with known answers, degenerate sizes, and very deep solutions."""

import random
from itertools import islice, product
from pathlib import Path

import pytest

from explorer.dlx.problem import Problem
from explorer.dlx.rules import EXACT, MINIMUM
from explorer.puzzles.pentominoes.model import Pentominoes
from explorer.solver import Bitsets, all_covers, count_covers, exact_covers, one_cover
from explorer.solver.bits import LazyBitsets, bitset_of, members, transpose
from explorer.solver.exact.covers import count_exact_covers
from explorer.solver.exact.symmetry import Twins
from explorer.solver.minimum.all_covers import count_minimum_covers, minimum_covers
from explorer.solver.minimum.one_cover import minimum_cover
from tests.benchmarks.solver_boards import CASES, Board, random_board, read_boards
from tests.solver.oracles import chain, dominoes, is_cover, queens

BRED = Path(__file__).with_name("bred.in")  # by solver_climb, and answered by HiGHS


@pytest.mark.parametrize("path", [*sorted(CASES.glob("monsters-*.in")), BRED], ids=lambda p: p.stem)
def test_boards_get_the_answers_of_highs(path):
    sizes = map(int, path.with_suffix(".out").read_text().split())
    for board, size in zip(read_boards(path), sizes, strict=True):
        cover = minimum_cover(board.matrix())
        assert is_cover(board.matrix(), cover)
        assert len(cover) == size


def test_counting_a_board_agrees_with_listing_it():
    rng = random.Random(3)
    for fireball in [(2, 2), (2, 3), (3, 3)] * 3:
        matrix = random_board(rng, 7, 0.6, fireball).matrix()
        covers = list(minimum_covers(matrix))
        assert all(is_cover(matrix, cover) for cover in covers)
        assert {len(cover) for cover in covers} == {len(minimum_cover(matrix))}
        assert len(covers) == len(set(covers)) == count_minimum_covers(matrix)


def test_counts_far_past_what_could_be_listed():
    # Each line of 15 takes 8 shots of 1×2, and the one overlap can be in 7 places.
    assert count_minimum_covers(Board(15, 15, 2**225 - 1, (1, 2)).matrix()) == 7**15
    assert count_exact_covers(Bitsets.of(dominoes(8, 8))) == 12_988_816


def test_queens():
    counts = [count_exact_covers(Bitsets.of(queens(n))) for n in range(2, 11)]
    assert counts == [0, 0, 2, 10, 4, 40, 92, 352, 724]


def pentominoes(holes):
    return Pentominoes(8, 8, frozenset(product(range(8), repeat=2)).difference(holes)).problem


@pytest.mark.parametrize(
    ("problem", "count"),
    [
        (queens(10), 724),
        pytest.param(pentominoes(product([3, 4], repeat=2)), 520, marks=pytest.mark.slow),
    ],
    ids=["queens", "scott"],
)
def test_mirrored_branches_give_the_same_covers_in_the_same_order(problem, count, monkeypatch):
    matrix = Bitsets.of(problem)
    twins, find = [], Twins.find
    monkeypatch.setattr(Twins, "find", lambda *given: twins.append(find(*given)) or twins[-1])
    covers = list(exact_covers(matrix))
    assert sum(map(bool, twins)) >= len(twins) / 2
    assert len(set(covers)) == count_exact_covers(matrix) == count
    monkeypatch.setattr("explorer.solver.exact.covers._MOST_BATCH_ROWS", 0)
    assert count_exact_covers(matrix) == count
    monkeypatch.setattr(Twins, "find", lambda *_: None)
    assert list(exact_covers(matrix)) == covers


@pytest.mark.parametrize(
    ("rows", "required", "minimum", "exact"),
    [
        ([], 0, [()], [()]),
        ([0, 0b1], 0, [()], [()]),
        ([], 0b1, [], []),
        ([0b1], 0b1, [(1,)], [(1,)]),
        ([0b1], 0b101, [], []),
        ([0, 0b1, 0, 0b1], 0b1, [(2,), (4,)], [(2,), (4,)]),
        ([0b10, 0b01], 0b11, [(1, 2)], [(1, 2)]),
        ([0b11, 0b10], 0b11, [(1,)], [(1,)]),
        ([0b110, 0b011], 0b111, [(1, 2)], []),
        ([0b100, 0b101, 0b110], 0b11, [(2, 3)], []),
        ([1 << 20_000, 0b1], 1 << 20_000 | 1, [(1, 2)], [(1, 2)]),
    ],
    ids=range(11),
)
def test_degenerate_problems(rows, required, minimum, exact):
    matrix = Bitsets(rows, required)
    for rules, covers in (MINIMUM, minimum), (EXACT, exact):
        assert one_cover(rules, matrix) in (covers or [None])
        assert sorted(all_covers(rules, matrix)) == covers
        assert count_covers(rules, matrix) == len(covers)


# The smaller size is searched on bitsets, and the larger on lists.
@pytest.mark.parametrize("size", [1050, pytest.param(3100, marks=pytest.mark.slow)])
def test_solutions_thousands_of_rows_deep(size):
    identity = Bitsets.of(Problem(size, [[column + 1] for column in range(size)]))
    every_row = tuple(range(1, size + 1))
    assert minimum_cover(identity) == every_row
    assert list(minimum_covers(identity)) == list(exact_covers(identity)) == [every_row]

    doubled = Bitsets([row for row in identity.rows for _ in "ab"], identity.required)
    assert count_minimum_covers(doubled) == count_exact_covers(doubled) == 2**size
    assert len(set(islice(minimum_covers(doubled), 3))) == 3
    assert next(exact_covers(doubled)) == tuple(range(1, 2 * size, 2))

    assert list(exact_covers(Bitsets.of(chain(size)))) == [tuple(range(1, size, 2))]
    odd_chain = Bitsets.of(chain(size + 1))
    assert len(minimum_cover(odd_chain)) == size // 2 + 1
    assert count_minimum_covers(odd_chain) == size // 2


@pytest.mark.parametrize("times", [1200, pytest.param(20_000, marks=pytest.mark.slow)])
def test_equal_rows_are_counted_apart_but_not_searched_again(times):
    column, each_row = Bitsets([1] * times, 1), [(n + 1,) for n in range(times)]
    assert count_exact_covers(column) == count_minimum_covers(column) == times
    assert list(exact_covers(column)) == sorted(minimum_covers(column)) == each_row

    triangle = Bitsets([0b011, 0b110, 0b101] * times, 0b111)
    assert (count_exact_covers(triangle), list(exact_covers(triangle))) == (0, [])
    assert count_minimum_covers(triangle) == 3 * times**2

    tiles, copies = Bitsets.of(dominoes(6, 6)), times // 100
    repeated = Bitsets(list(tiles.rows) * copies, tiles.required)
    assert count_exact_covers(repeated) == count_minimum_covers(repeated) == 6728 * copies**18
    assert next(exact_covers(repeated)) == next(exact_covers(tiles))


def test_a_strip_too_long_for_bitsets_is_counted_without_listing():
    """The domino tilings of a 2×n strip are the Fibonacci numbers."""
    shorter, tilings = 1, 1
    for _ in range(999):
        shorter, tilings = tilings, shorter + tilings
    assert count_exact_covers(Bitsets.of(dominoes(1000, 2))) == tilings


def test_a_listing_starts_with_the_one_cover_that_is_given_alone():
    for board in read_boards(BRED)[:6]:
        assert next(minimum_covers(board.matrix())) == minimum_cover(board.matrix())


@pytest.mark.slow
def test_a_board_with_no_symmetry_is_counted_as_it_is_listed():
    matrix = Bitsets.of(pentominoes([(2, 3), (3, 3), (3, 4), (4, 4)]))
    assert count_exact_covers(matrix) == len(set(exact_covers(matrix))) == 891


def test_a_large_sparse_matrix_is_not_spelled_out_in_bits():
    matrix = Bitsets.of(chain(20_000))
    assert isinstance(matrix.rows, LazyBitsets)
    assert [matrix.rows[0], matrix.rows[1]] == [0b110, 0b1100]
    assert minimum_cover(matrix) == next(exact_covers(matrix)) == tuple(range(1, 20_000, 2))


@pytest.mark.parametrize(
    ("height", "width"), [(0, 0), (0, 3), (3, 0), (8, 8), (9, 17), (200, 150), (20, 1501)]
)
def test_bit_tricks(height, width):
    rng = random.Random(height)
    rows = [rng.getrandbits(width) for _ in range(height)]
    columns = [[r for r in range(height) if rows[r] >> c & 1] for c in range(width)]
    assert list(map(members, transpose(rows, width))) == columns
    assert transpose(rows, width) == list(map(bitset_of, columns))
