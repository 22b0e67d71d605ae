"""The three classic bugs."""

import pytest
from hypothesis import given

from explorer.replay.mistakes import MISTAKES, Fault
from explorer.session.explore.commands.teaching import SetMistake
from tests.problems import exact_covers, minimum_size, problems
from tests.sessions import session_on


@pytest.mark.parametrize(
    ("name", "mistake", "symptom"),
    [
        ("four-experts", "unlink-self", "circling"),
        ("tangle", "same-order", "pointers"),
        ("knuth", "same-order", "sizes"),
        ("four-experts", "no-overlap", "lost_row"),
    ],
)
def test_a_bug_stops_where_it_goes_wrong(name, mistake, symptom):
    moment = session_on(name, SetMistake(mistake)).activity.moment
    assert moment.event.symptom == symptom
    assert bool(moment.links.differences(moment.event.expected)) == (symptom != "sizes")


@pytest.mark.parametrize("mistake", MISTAKES)
@given(problem=problems())
def test_no_bug_hangs_and_a_lost_cover_is_a_true_minimum(mistake, problem):
    engine = MISTAKES[mistake]
    running = engine(engine.build_links(problem))
    *_, last = running.explore()
    if last.kind != "fault":
        assert last.kind == "done"
        if not engine.rules.seeks_fewest:
            assert last.solutions == len(exact_covers(problem))
    if isinstance(last, Fault) and last.rows:
        lost = {running.links.row[x] for x in last.nodes}
        assert lost and lost <= set(last.rows)
        assert len(last.rows) == minimum_size(problem)
        assert problem.covered_by(last.rows) >= set(problem.primary)
