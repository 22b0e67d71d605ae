"""Running out of memory stops a search, not the window."""

from math import inf

import pytest

from explorer.controls.actions import run
from explorer.dlx.links import Links
from explorer.session import commands
from explorer.session.activities.compare import Compare
from tests.sessions import do, session_on


@pytest.mark.parametrize("command", [commands.Begin(Compare), commands.ToEnd()])
def test_the_problem_and_its_undo_survive(monkeypatch, command):
    def exhausted(links):
        raise MemoryError

    session = session_on("camp", commands.Press((0, 0)))
    with monkeypatch.context() as patch:
        patch.setattr(Links, "copy", exhausted)
        run(session, command)
        session.advance(0, inf)
    assert "not enough memory" in session.dialog.text
    assert (session.activity.mode, session.activity.position) == ("watch", 0)
    assert do(session, commands.Close(), commands.Step(1)).activity.position == 1
    assert (0, 0) not in do(session, commands.Undo()).puzzle.cells
