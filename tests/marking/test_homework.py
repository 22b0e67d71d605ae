"""The problems and their marks, against brute force and a search written from the stated rules."""

import re
import tomllib
from dataclasses import replace
from itertools import combinations

import pytest

from explorer.dlx.strategies import search
from explorer.marking.homework.assignment import Answers
from explorer.marking.homework.decisions import Move
from explorer.marking.homework.file import homework_text
from explorer.marking.homework.picking import Picker, Recipe, fingerprint
from explorer.marking.homework.scoring import first_wrong_move, marks
from tests.homeworks import KINDS, SAMPLE, assignments, held_by


def by_the_rules(problem, exact):
    """For each decision, the moves that are right; the search's own comes first."""
    rows, best = dict(enumerate(map(set, problem.rows), 1)), [None]

    def visit(used, left):
        witnesses = []
        for column in sorted(left):
            if not any({column, other} <= row for other in witnesses for row in rows.values()):
                witnesses.append(column)
        if not exact and best[0] and used + len(witnesses) >= best[0]:
            yield ["prune"]
        elif not left:
            best[0] = used
            yield ["record"]
        else:
            live = {n: row for n, row in rows.items() if not exact or row <= left}
            own = {c: [n for n in live if c in live[n]] for c in sorted(left)}
            ties = [c for c in own if len(own[c]) == min(map(len, own.values()))]
            yield ["dead end"] * (not own[ties[0]]) + [f"branch {c}" for c in ties]
            for number in own[ties[0]]:
                yield [f"try {number}"]
                yield from visit(used + 1, left - rows[number])

    return [*visit(0, set(problem.primary))]


def is_cover(assignment, rows):
    ones = sorted(c for row in rows for c in assignment.problem.rows[row - 1])
    return (
        ones if assignment.rules.rows_clash else sorted(set(ones))
    ) == assignment.problem.primary


def covers(assignment, size):
    every = combinations(range(1, len(assignment.problem.rows) + 1), size)
    return [rows for rows in every if is_cover(assignment, rows)]


def points(assignment, **answers):
    return [mark.points for mark in marks(assignment, Answers(**answers))]


@pytest.mark.parametrize(("puzzle", "cover"), KINDS)
def test_every_student_has_the_same_effort(puzzle, cover):
    for each in assignments(puzzle, cover):
        *events, done = search(each.problem, each.setup.strategy, "node", order=each.setup.order)
        assert done.nodes == (9 if each.rules.rows_clash else 12)
        assert any(event.kind in ("prune", "dead_end") for event in events)
        assert covers(each, 4) and not covers(each, 3)
        assert points(each, **each.key._asdict()) == [10, 10, 10]


@pytest.mark.parametrize(("puzzle", "cover"), KINDS)
def test_a_decision_accepts_just_what_the_stated_rules_allow(puzzle, cover):
    moves = [Move(verb) for verb in ("dead end", "prune", "record")]
    moves += [Move(verb, n) for verb in ("branch", "try") for n in range(1, 30)]
    for each in assignments(puzzle, cover):
        expected = by_the_rules(each.problem, each.rules.rows_clash)
        assert [[str(m) for m in moves if d.accepts(m)] for d in each.decisions] == expected
        assert [*map(str, each.key.search)] == [right[0] for right in expected]


@pytest.mark.parametrize(("puzzle", "cover"), KINDS)
def test_every_right_cover_gets_full_marks_and_no_other(puzzle, cover):
    each = assignments(puzzle, cover)[0]
    every = combinations(range(1, len(each.problem.rows) + 1), 4)
    assert [rows for rows in every if points(each, cover=rows)[0]] == covers(each, 4)
    assert {points(each, cover=rows)[0] for rows in covers(each, 4)} == {10}


def test_a_larger_cover_gets_part_of_the_marks():
    each = assignments()[0]
    assert [points(each, cover=covers(each, size)[0])[0] for size in (5, 6)] == [5, 2]


@pytest.mark.parametrize("puzzle", ["monsters", "experts"])
def test_witnesses_count_if_no_row_covers_two(puzzle):
    each = assignments(puzzle)[0]
    for size, worth in (2, 2), (3, 5), (4, 10), (5, 0):
        for ringed in combinations(each.problem.primary, size):
            apart = all(len(set(row) & set(ringed)) < 2 for row in each.problem.rows)
            assert points(each, proof=ringed)[1] == (worth if apart else 0)


@pytest.mark.parametrize("puzzle", ["monsters", "matrix"])
def test_a_dead_end_is_the_columns_whose_rows_all_clash(puzzle):
    for each in assignments(puzzle, "exact"):
        rows = [*map(set, each.problem.rows)]
        taken, columns = rows[each.suspect - 1], each.problem.primary
        dead = [c for c in columns if c not in taken and all(r & taken for r in rows if c in r)]
        assert [c for c in columns if points(each, proof=(c,))[1]] == dead != []
        assert points(each, proof=tuple(dead))[1] == 10
        assert points(each, proof=tuple(columns))[1] == 0


def test_a_mirrored_or_moved_board_is_a_mere_copy():
    board = assignments()[0].setup.puzzle
    mirrored = replace(board, cells=frozenset((r, board.width - 1 - c) for r, c in board.cells))
    moved = replace(
        board, height=9, width=9, cells=frozenset((r + 2, c + 1) for r, c in board.cells)
    )
    assert fingerprint(board.problem) == fingerprint(mirrored.problem) == fingerprint(moved.problem)
    assert len({fingerprint(each.problem) for each in assignments()}) == 6


def test_a_problem_that_is_taken_is_not_given_again():
    first = assignments()[0]
    again = Picker(Recipe("monsters", "minimum", "1"), [first]).pick(first.student)
    assert fingerprint(again.problem) != fingerprint(first.problem)


def test_the_saved_format_and_its_seed_keep_their_meaning():
    assignment, answers = held_by(SAMPLE)
    saved = SAMPLE.read_text("utf-8")
    assert assignment == Picker(Recipe("monsters", "minimum", "1")).pick("张伟")
    assert tomllib.loads(homework_text(assignment, answers)) == tomllib.loads(saved)
    # Answers that wait in the settings folder are found by the hash of the blank text.
    blank = re.sub(r"= \[[^]]*]", "= []", saved)
    assert homework_text(assignment, Answers()) == blank
    given = marks(assignment, answers)
    assert [mark.points for mark in given] == [10, 5, 2]
    assert first_wrong_move(given).say("en") == "Task 2: 3 witnesses do not prove that 4 are needed"
    assert given[2].fault.say("en").startswith("at decision 3 the answer was to prune, but")
