"""Two strategies side by side."""

from explorer.replay.counts import Count
from explorer.session.explore.activities import compare
from explorer.session.explore.activities.compare import Compare, CompareWith
from explorer.session.explore.commands.playing import GoTo
from explorer.session.explore.commands.teaching import Begin
from tests.session.matrices import CHAIN, TRIANGLE, on_matrix, setup_of
from tests.sessions import caption, do


def standings(session):
    runs = session.activity.contenders()
    return [(run.setup.strategy, run.moment.count(Count.NODE), run.standing) for run in runs]


def test_each_side_counts_the_nodes_of_its_own_search():
    session = on_matrix(TRIANGLE, "bound", Begin(Compare), CompareWith("reduce"))
    assert caption(session) == "Bound finished in 5 nodes; Reduce finished in 3 nodes."
    do(session, GoTo(4))
    assert standings(session) == [("bound", 4, "unfinished"), ("reduce", 3, "finished")]


def test_a_long_run_stops_at_its_allowance_and_can_keep_going(monkeypatch):
    monkeypatch.setattr(compare, "FIRST_ALLOWANCE", 4)
    session = on_matrix(TRIANGLE, "bound", Begin(Compare), CompareWith("reduce"))
    assert caption(session) == "Bound has not finished after 4 nodes; Reduce finished in 3 nodes."
    [more] = session.activity.caption().choices
    assert standings(do(session, more.command))[0] == ("bound", 5, "finished")


def test_the_rival_outlasts_an_edit():
    session = on_matrix(TRIANGLE, "bound", Begin(Compare), CompareWith("best-first"))
    session.workspace.edit(setup_of(CHAIN, "bound").puzzle)
    assert session.activity.rival.strategy == "best-first"
