import pytest

from explorer import clock
from explorer.puzzles.examples import example
from explorer.session.explore.commands.files import OpenText
from tests.screens import User
from tests.sessions import do, finish_task, session_with

CORNERS = "4 4\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n2 2\n"


@pytest.fixture
def user(tmp_path):
    """At a board with a monster in two corners. The file picker starts in an empty folder."""
    session = session_with(CORNERS)
    session.folder = tmp_path / "files"
    session.folder.mkdir()
    return User(session)


@pytest.fixture
def folder(user):
    return user.session.folder


@pytest.fixture
def knuth():
    """At the start of Knuth's example, whose search of 100 steps is already known."""
    session = session_with(example("knuth").load().text(), puzzle="matrix")
    return User(session).keys("end", "home")


@pytest.fixture
def sudoku():
    return User(session_with("1...\n..2.\n.3..\n...4\n", puzzle="sudoku"))


@pytest.fixture
def forty_cases(user):
    """At the menu of a file whose nth case is a board n cells wide."""
    text = "".join(f"1 {n}\n{'1 ' * n}\n1 1\n" for n in range(1, 41))
    finish_task(do(user.session, OpenText(text)))
    return user.wait()


@pytest.fixture
def let_pass(monkeypatch):
    """Stop the clock. It then moves only by the seconds that this is called with."""
    now = [1000.0]
    monkeypatch.setattr(clock, "now", lambda: now[0])

    def let_pass(seconds):
        now[0] += seconds

    return let_pass
