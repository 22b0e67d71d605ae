"""Each side has its own counts, and the plot's lines follow them."""

import re
from itertools import groupby

import pytest

from explorer.replay.counts import Count
from explorer.session.explore.activities.compare import Compare, CompareWith
from explorer.session.explore.commands.menus import OpenMenu
from explorer.session.explore.commands.playing import GoTo
from explorer.session.explore.commands.teaching import Begin
from explorer.shapes import Bitmap, Line, Text
from tests.screens import User
from tests.sessions import session_on
from tests.views.reading import drawn, offered


def comparing(example, *given):
    return User(session_on(example, Begin(Compare), *given))


def costs(user):
    return [text for text in user.texts("compare") if "updates" in text]


def plot(user):
    """The values that each line passes through, read off the labels of the axis."""
    shapes = user.layer("compare").shapes
    texts = [s for s in shapes if isinstance(s, Text) and isinstance(s.words, str)]
    labels = sorted((int(t.words), t.y) for t in texts if t.align == "right" and t.words.isdigit())
    (low, bottom), (high, top) = labels[0], labels[-1]
    return {
        (line.colour, "dashed" if line.dashed else "solid"): [
            value
            for value, _ in groupby(
                round(low + (high - low) * (bottom - y) / (bottom - top)) for _, y in line.points
            )
        ]
        for line in shapes
        if isinstance(line, Line)
    }


def test_each_side_has_its_own_costs():
    assert costs(comparing("camp")) == [
        "49 nodes · 264 updates · 32 prunes",
        "1,513 nodes · 9,076 updates · 1,130 prunes",
    ]
    exact = [re.findall(r"\d+", text) for text in costs(comparing("knuth"))]
    assert exact == [["6", "29", "1"], ["7", "33", "2"]]


def test_only_a_search_that_has_not_ended_is_called_unfinished():
    counts = [
        comparing("camp", GoTo(n)).texts("compare").count("not finished") for n in (10, 100, 2000)
    ]
    assert counts == [2, 1, 0]


def test_every_strategy_is_offered_as_the_rival():
    user = comparing("camp").click(command=OpenMenu("rival"))
    rivals = [c.strategy for c in offered(user) if isinstance(c, CompareWith) and c.strategy]
    assert rivals == ["plain", "bound", "reduce", "best-first"]


def test_the_plot_counts_solutions_from_none():
    assert plot(comparing("queens-4")) == {
        ("focus", "solid"): [0, 1, 2],
        ("path", "solid"): [0, 1, 2],
    }


def test_the_best_cover_comes_down_to_meet_the_bound():
    lines = plot(comparing("camp"))
    assert lines["focus", "solid"] == lines["path", "solid"] == [9, 8, 7, 6, 5]
    assert lines["focus", "dashed"][-1] == lines["path", "dashed"][-1] == 5


def test_the_plot_does_not_run_ahead_of_the_search():
    assert plot(comparing("camp", GoTo(20)))["focus", "solid"] == [9, 8]


def test_one_of_a_thing_is_not_plural():
    assert costs(comparing("knuth"))[0] == "6 nodes · 29 updates · 1 dead end"


@pytest.mark.slow
def test_large_trees_are_profiles_on_one_scale():
    user = comparing("queens-8")
    first, second = drawn(user, Bitmap, "compare")
    nodes = [run.moment.count(Count.NODE) for run in user.session.activity.contenders()]
    assert first.rect.w / nodes[0] == pytest.approx(second.rect.w / nodes[1], rel=0.01)
    assert first.rect.h == second.rect.h
