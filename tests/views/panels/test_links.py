"""The picture of the links is true to the links, and cannot be misread."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import dist

import pytest

from explorer.lessons.panels import Panel
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.changing import SetCover
from explorer.session.explore.commands.looking import Maximise, ToggleOverview
from explorer.session.framing import frame_of
from explorer.shapes import Box, Line, Spot, Text
from tests.screens import User, flat
from tests.sessions import do, session_on, session_with
from tests.views.panels.links_reading import LAPTOP, Reading, real_pointers

pytestmark = pytest.mark.usefixtures("no_look_ahead")


@pytest.mark.parametrize(
    ("name", "cover"), [("knuth", "exact"), ("four-experts", "minimum"), ("secondary", "exact")]
)
def test_the_arrows_are_the_pointers(name, cover):
    """Read the picture back: from where each arrow starts and ends, rebuild the pointers."""
    session = session_on(name, SetCover(cover), playing.SetGrain("cover"), Maximise(Panel.LINKS))
    while not session.activity.at_end:
        picture, links = Reading(session, (1440, 900)), session.activity.moment.links
        assert len(picture.nodes) == len(links.column)
        assert picture.arrows() == real_pointers(links, picture)
        do(session, playing.Step(1))


def sizes(user):
    """The figure in each header that has one, by the header's letter."""
    texts = user.texts("links")
    return {
        name: int(size)
        for size, name in pairwise(texts)
        if re.fullmatch("[A-G]", name) and size.isdigit()
    }


def test_a_header_counts_the_nodes_that_are_still_in_its_column():
    session = session_on("knuth", Maximise(Panel.LINKS), playing.SetGrain("node"))
    user = User(session)
    assert sizes(user) == {"A": 2, "B": 2, "C": 2, "D": 3, "E": 2, "F": 2, "G": 3}
    # Trying the row ADG leaves CEF and BCF. A covered column shows no size.
    assert sizes(user.keys("right")) == {"B": 1, "C": 2, "E": 1, "F": 2}


@pytest.mark.parametrize("name", ["four-experts", "half-full"])
def test_an_unlinked_node_stays_level_with_its_own_row(name):
    session, seen = session_on(name, playing.SetGrain("link")), 0
    for step in range(5, 45):
        picture, links = Reading(do(session, playing.GoTo(step))), session.activity.moment.links
        for x, box in picture.nodes.items():
            if links.unlinked[x] == "row" and (row := picture.row_rects.get(links.row[x])):
                assert abs(box.centre[1] - row.centre[1]) <= row.h / 4 + 0.5
                assert box.y > row.y
                seen += 1
    assert seen > 30


def test_a_secondary_headers_loop_keeps_clear_of_the_roots_ring():
    picture = Reading(session_on("secondary"))
    root, first_secondary = picture.nodes[0], picture.nodes[4]
    above = [line for line in picture.lines if min(y for _, y in line.points) < root.y]
    ring = [line for line in above if min(x for x, _ in line.points) < root.x]
    loops = [line for line in above if line not in ring]
    assert (len(ring), len(loops)) == (2, 4)

    def xs(lines: list[Line]):
        return [x for line in lines for x, _ in line.points]

    assert max(xs(ring)) + 4 < first_secondary.x < min(xs(loops))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("enemy{}", "enemy{}"),
        ("the_dragons_guard_{}", "the…rd_{}"),
        ("tower_number_{}_of_the_north", "…{}_of_…"),
    ],
)
def test_headers_with_like_names_can_be_told_apart(name, shown):
    names = [name.format(n) for n in range(1, 11)]
    session = session_with(f"{' '.join(names)}\n{' '.join(names)}\n", puzzle="matrix")
    picture = Reading(do(session, Maximise(Panel.LINKS)))
    labels = [text for text in picture.texts if text.font == "bold" and text.room]
    assert len({text.words for text in labels}) == 10
    assert labels[0].words == shown.format(1)
    assert all(len(text.words) * text.size * 0.55 < text.room for text in labels)


def test_a_selected_nodes_pointers_are_named_in_words():
    user = User(session_on("knuth"), LAPTOP).click(node=11)
    texts = user.texts("links")
    footer = texts[texts.index("A:2") :]
    assert footer == ["A:2", "left", "right", "G:2", "D:2", "up", "down", "A", "A:4"]
    assert {"left", "right", "up", "down"} <= set(Reading(user.session).words())
    assert not {"L", "R", "U"} & set(texts)


def test_the_active_node_moves_from_frame_to_frame_of_its_step():
    session = session_on("knuth", playing.SetGrain("link"), playing.GoTo(3))
    user, before = User(session), session.activity.moment
    frame = frame_of(do(session, playing.Step(1)))

    def place(phase):
        shapes = user.canvas.draw(
            replace(frame, motion=frame.motion._replace(before=before, phase=phase)), 60
        ).shapes
        [layer] = (shape for shape in shapes if getattr(shape, "name", "") == "links")
        return {s.rect for s in flat(layer.shapes) if isinstance(s, Box) and s.stroke == "focus"}

    assert frame.moment.event.kind == "unlink"
    assert place(0.3) != place(0.6) != place(1)


def test_each_tag_stands_by_the_neighbour_that_its_pointer_leads_to():
    session = session_on("knuth", Maximise(Panel.LINKS))
    session.workspace.view.selected = 12  # the D in row 2
    shapes = [*flat(User(session).layer("links").shapes)]
    nodes = {s.node: s.rect.centre for s in shapes if isinstance(s, Spot) and s.node}
    tags = (s for s in shapes if isinstance(s, Text) and s.colour == "hover" and s.size == 12)
    nearest = {t.words: min(nodes, key=lambda x: dist(nodes[x], (t.x, t.y))) for t in tags}
    assert nearest == {"left": 11, "right": 13, "up": 4, "down": 18}


def test_from_afar_only_the_ones_that_are_still_in_the_problem_are_solid():
    session = session_on("knuth", playing.SetGrain("node"), playing.Step(1))
    user = User(session).click(command=ToggleOverview())
    boxes = [s for s in flat(user.layer("links").shapes) if isinstance(s, Box) and s.radius == 2]
    # Trying the row ADG leaves CEF and BCF. The other three rows have seven ones.
    assert Counter(box.fill for box in boxes) == {"path": 3, "node": 6, "faint": 7}
