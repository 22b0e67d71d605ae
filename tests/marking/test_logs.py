"""Verdicts, against searches and a judge that share no code with the explorer."""

import tracemalloc
from collections import Counter
from random import Random

import pytest

from explorer.dlx.problem import Problem
from explorer.marking.logs import goal, judge
from explorer.puzzles import read_text
from explorer.puzzles.matrix.naming import matrix_of
from explorer.puzzles.monsters.model import Monsters
from tests.log_programs import (
    MinimumSearch,
    brute_verdict,
    by_cell,
    exact_search,
    goals,
    log_text,
)

[STRIP] = read_text("1 13\n1 1 1 1 0 0 0 0 0 0 0 1 1\n1 2\n", "monsters")


def random_board(random, most):
    height, width = random.randint(1, most), random.randint(1, most)
    density = random.choice([0, 0.4, 0.6, 0.6, 1])
    cells = [(r, c) for r in range(height) for c in range(width) if random.random() < density]
    fireball = min(height, random.randint(2, 3)), min(width, random.randint(1, 3))
    return Monsters(height, width, frozenset(cells), fireball)


def random_matrix(random):
    columns = range(1, random.randint(2, 7))
    rows = [[c for c in columns if random.random() < 0.35] for _ in range(random.randint(1, 8))]
    secondary = [c for c in columns if random.random() < 0.15]
    return matrix_of(Problem(len(columns), rows, secondary))


def correct_moves(problem, cover, random):
    minimum = cover == "minimum"
    return [*(MinimumSearch(problem, random).moves() if minimum else exact_search(problem, random))]


def spoiled(moves, rows, random):
    """With a subtree left out, the end cut off, or a move dropped or slipped in."""
    moves, at = [*moves], random.randint(0, len(moves))
    match random.randrange(6):
        case 0:
            del moves[at:]
        case 1:
            del moves[at : at + 1]
        case 2:
            moves.insert(at, random.choice(["back", "found", random.randint(0, rows + 1)]))
        case 3:
            moves = [move for move in moves if move != "found" or random.random() < 0.3]
        case _:
            end, depth = at, 0
            while end < len(moves) and (depth or moves[end] != "back"):
                depth += (moves[end] != "found") * (-1 if moves[end] == "back" else 1)
                end += 1
            del moves[at:end]
    return moves


def verdict_on(puzzle, text, cover="minimum"):
    return judge(puzzle, cover, text, "log").verdict


@pytest.mark.parametrize("cover", ["minimum", "exact"])
def test_no_correct_search_is_accused(cover):
    random = Random(1)
    for _ in range(400):
        board, matrix = random_board(random, 5), random_matrix(random)
        for puzzle, name in (board, by_cell(board)), (board, str), (matrix, str):
            text = log_text(correct_moves(puzzle.problem, cover, random), name)
            judged = judge(puzzle, cover, text, "log")
            assert (judged.verdict.kind, judged.from_zero) == ("ok", None), (puzzle, text)


@pytest.mark.parametrize("cover", ["minimum", "exact"])
def test_each_verdict_and_its_line_are_those_of_brute_force(cover):
    random, seen = Random(2), Counter()
    for _ in range(1500):
        puzzle = random_matrix(random) if random.random() < 0.6 else random_board(random, 4)
        problem = puzzle.problem
        moves = spoiled(correct_moves(problem, cover, random), len(problem.rows), random)
        kind, line, path = brute_verdict(problem, cover, moves)
        verdict = verdict_on(puzzle, log_text(moves), cover)
        seen[kind] += 1
        assert verdict.kind == kind, (puzzle, moves)
        if kind != "ok":
            assert (verdict.line, [*verdict.path]) == (line, path), (puzzle, moves)
        if kind == "not_a_cover":
            assert [*verdict.columns] == sorted(set(problem.primary) - problem.covered_by(path))
        if kind == "missed":
            assert sorted(verdict.path + verdict.rest) in map(sorted, goals(problem, cover))
    assert len(seen) == 5 and min(seen.values()) >= 20


def test_a_bound_that_overestimates_is_caught_at_its_first_bad_prune():
    random, caught = Random(3), 0
    for _ in range(300):
        board = random_board(random, 4)
        moves = [*MinimumSearch(board.problem, random, excess=2, bounds=True).moves()]
        kind, line, _ = brute_verdict(board.problem, "minimum", moves)
        verdict = verdict_on(board, log_text(moves, by_cell(board)))
        assert verdict.kind == kind and (kind == "ok" or verdict.line == line)
        caught += kind == "missed"
    assert caught >= 20


def test_a_log_that_counts_from_0_keeps_its_verdict_and_is_told_so():
    random, told = Random(4), 0
    for _ in range(200):
        board = random_board(random, 4)
        moves = correct_moves(board.problem, "minimum", random)
        less_one = [move if isinstance(move, str) else move - 1 for move in moves]
        kind, _, _ = brute_verdict(board.problem, "minimum", less_one)
        assert verdict_on(board, log_text(less_one)).kind == kind
        for text in log_text(less_one), log_text(moves, by_cell(board, first=0)):
            judged = judge(board, "minimum", text, "log")
            assert (judged.from_zero or judged).verdict.kind == "ok"
            told += bool(judged.from_zero)
    assert told > 200


def test_a_log_may_both_count_from_0_and_miss():
    judged = judge(STRIP, "minimum", "try 0 0\nback\n", "log")
    assert (judged.verdict.kind, judged.from_zero.verdict.kind) == ("illegal", "missed")


def test_a_move_that_is_legal_from_0_by_chance_proves_nothing():
    [board] = read_text("3 3\n0 0 0\n0 0 0\n0 0 1\n1 1\n", "monsters")
    assert judge(board, "minimum", "try 2 2\n", "log").from_zero is None


@pytest.mark.parametrize(
    ("text", "line", "offence"),
    [
        ("try 1 7\n", 1, "no_such_row"),  # on the board, far from any monster
        ("try 1 13\n", 1, "no_such_row"),  # over the edge
        ("try -1 1\n", 1, "no_such_row"),
        ("try 1 3\ntry 1 4\n", 2, "nothing_new"),
        ("try 1 1\nback\nhello\nback\n", 4, "nothing_to_take_back"),
        ("try 1 1\ntry 1 3\ntry 1 12\nfound\ntry 1 2\n", 5, "nothing_new"),  # even after the goal
    ],
)
def test_illegal_shots(text, line, offence):
    verdict = verdict_on(STRIP, text)
    assert (verdict.kind, verdict.line, verdict.offence) == ("illegal", line, offence)


def test_a_correct_log_cut_at_any_character_is_never_illegal():
    text = "try 1 1\ntry 1 3\ntry 1 12\nfound\nback\ntry 1 11\n"
    found_at = text.index("found") + len("found")
    for end in range(len("try 1 1"), len(text)):
        assert verdict_on(STRIP, text[:end]).kind == ("ok" if end >= found_at else "unfinished")


def test_a_last_line_without_a_newline_is_still_judged():
    assert verdict_on(STRIP, "try 1 3\ntry 1 4").kind == "illegal"
    assert verdict_on(STRIP, "try 1 1\ntry 1 1\n").kind == "illegal"


def test_an_empty_log_is_right_only_where_there_is_no_goal():
    [empty] = read_text("2 2\n0 0\n0 0\n1 1\n", "monsters")
    assert verdict_on(matrix_of(Problem(2, [[1]])), "").kind == "ok"
    assert verdict_on(empty, "found\n").kind == "ok"
    for board, size in (empty, 0), (STRIP, 3):
        verdict = verdict_on(board, "")
        assert (verdict.kind, verdict.line, len(verdict.rest)) == ("missed", 1, size)


def test_only_a_smaller_cover_is_a_new_record():
    puzzle = matrix_of(Problem(5, [[1], [2], [2, 3, 4], [3, 4], [5], [5]]))
    covers = [(1, 2, 4, 5), (1, 2, 4, 6), (1, 3, 5), (1, 3, 6)]
    moves = [move for rows in covers for move in (*rows, "found", *["back"] * len(rows))]
    judged = judge(puzzle, "minimum", log_text(moves), "log")
    assert judged.records == [(1, covers[0]), (3, covers[2])]


def test_queens_are_named_by_their_squares():
    [queens] = read_text("4\n", "queens")
    assert verdict_on(queens, "try 1 2\ntry 2 4\ntry 3 1\ntry 4 3\nfound\n", "exact").kind == "ok"
    assert verdict_on(queens, "try 1 2\ntry 2 3\n", "exact").offence == "clash"


def test_with_deepening_the_last_round_is_named_too():
    rounds = ["try 1 1\nback\n", "try 1 1\ntry 1 3\nback\nback\n"]
    verdict = verdict_on(STRIP, "".join([*rounds, rounds[1]]))
    assert (verdict.line, verdict.last_turn.line, verdict.last_turn.path) == (2, 9, (1, 3))
    assert verdict_on(STRIP, rounds[1]).last_turn is None


def test_the_solver_is_not_asked_about_a_hopeless_subtree(monkeypatch):
    calls, solve = [], goal.one_cover
    monkeypatch.setattr(goal, "one_cover", lambda *given: calls.append(1) or solve(*given))
    hopeless = "try 1 2\ntry 1 1\ntry 1 3\nback\nback\ntry 1 12\nback\nback\n"
    verdict = verdict_on(STRIP, hopeless * 500 + "try 1 12\nback\n")
    assert (verdict.kind, verdict.line) == ("missed", 4002)
    assert len(calls) <= 3


def deep_log(depth, copies, last):
    """Return an identity table with copies of each row, and a log that takes the last copies."""
    problem = Problem(depth, [[column] for column in range(1, depth + 1)] * copies)
    first = (copies - 1) * depth + 1
    return matrix_of(problem), log_text([*range(first, first + depth), last])


@pytest.mark.parametrize(
    ("least", "last", "kind"),
    [(1500, 1, "illegal"), pytest.param(8000, "found", "ok", marks=pytest.mark.slow)],
)
def test_memory_grows_in_step_with_the_depth(least, last, kind):
    peaks = []
    for depth in least, 4 * least:
        puzzle, text = deep_log(depth, 1, last)
        assert puzzle.problem.columns == depth  # It is built here, outside the measurement.
        tracemalloc.start()
        assert verdict_on(puzzle, text, "exact").kind == kind
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 6 * peaks[0]


@pytest.mark.parametrize("cover", ["minimum", "exact"])
def test_the_solver_is_not_asked_at_every_level_of_a_deep_path(monkeypatch, cover):
    calls, rest_after = [], goal.Goal.rest_after
    monkeypatch.setattr(
        goal.Goal, "rest_after", lambda *given: calls.append(1) or rest_after(*given)
    )
    verdict = verdict_on(*deep_log(300, 3, "back"), cover)
    assert (verdict.kind, verdict.line, verdict.rest) == ("missed", 301, ())
    assert 0 < len(calls) < 12
