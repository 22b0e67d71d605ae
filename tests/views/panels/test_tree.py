"""The search tree."""

from explorer.session import commands
from explorer.shapes import Curve
from tests.screens import User
from tests.sessions import do, session_on


def test_the_tree_grows_without_moving():
    session, places = session_on("camp", commands.SetGrain("node")), set()
    while not session.activity.at_end:
        tree = User(session).layer("tree")
        edges = {s.points for s in tree.shapes if isinstance(s, Curve)}
        assert places <= edges
        places = edges
        do(session, commands.Step(1))
    assert len(places) == 48
