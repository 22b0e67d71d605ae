import pytest

from explorer.session import commands
from tests.screens import User
from tests.sessions import do, finish_task, session_with


def listed(text, first, puzzle):
    session = finish_task(do(session_with(first, puzzle=puzzle), commands.Pasted(text)))
    return User(session).texts()[-4:]


@pytest.mark.parametrize(
    ("puzzle", "first", "second", "answers"),
    [
        ("monsters", "1 3\n101\n1 2\n", "1 3\n101\n1 3\n", ["2 shots", "1 shot"]),
        ("queens", "6\n", "3\n", ["4 solutions", "0 solutions"]),
        ("experts", "2 1\n1 1\n", "2 1\n2 1 2\n", ["no cover", "1 expert"]),
    ],
)
def test_each_case_is_listed_with_its_answer(puzzle, first, second, answers):
    assert listed(first + second, first, puzzle)[1::2] == answers


def test_boards_that_differ_only_in_their_fireball_are_told_apart():
    one, _, other, _ = listed("1 3\n101\n1 2\n1 3\n101\n1 3", "1 1\n0\n1 1", "monsters")
    assert (one[-14:], other[-14:]) == ("fireball 1 × 2", "fireball 1 × 3")
