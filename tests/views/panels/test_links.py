"""The picture of the links is true to the links."""

import re
from itertools import pairwise
from math import dist

import pytest

from explorer.controls.spots import spots
from explorer.lessons.panels import Panel
from explorer.session import commands
from explorer.shapes import Layer, Line
from tests.screens import User
from tests.sessions import do, session_on


def lines(shapes, dx=0, dy=0):
    """The two ends of each line, on the screen."""
    for shape in shapes:
        if isinstance(shape, Layer):
            yield from lines(shape.shapes, *shape.origin)
        elif isinstance(shape, Line):
            yield [(x + dx, y + dy) for x, y in (shape.points[0], shape.points[-1])]


def nearest(boxes, point):
    def gap(box):
        inside = min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)
        return dist(point, inside)

    return min(boxes, key=lambda x: gap(boxes[x]))


@pytest.mark.parametrize(("name", "cover"), [("knuth", "exact"), ("four-experts", "minimum")])
def test_the_arrows_are_the_pointers(name, cover):
    """Read the picture back: from where each arrow starts and ends, rebuild the pointers."""
    session = session_on(
        name, commands.SetCover(cover), commands.SetGrain("cover"), commands.Maximise(Panel.LINKS)
    )
    while not session.activity.at_end:
        screen, links = User(session).screen, session.activity.moment.links
        boxes = {spot.node: spot.rect for spot in spots(screen.shapes) if spot.node is not None}
        arrows = {
            (nearest(boxes, start), nearest(boxes, end)) for start, end in lines(screen.shapes)
        }
        pointers = {
            (x, pointer[x])
            for axis in ("row", "column")
            for pointer in links.along(axis)
            for x in boxes
            if links.unlinked[x] != axis and (x or axis == "row")
        }
        assert arrows == pointers
        do(session, commands.Step(1))


def sizes(user):
    """The figure in each header that has one, by the header's letter."""
    texts = user.texts("links")
    return {
        name: int(size)
        for size, name in pairwise(texts)
        if re.fullmatch("[A-G]", name) and size.isdigit()
    }


def test_a_header_counts_the_nodes_that_are_still_in_its_column():
    session = session_on("knuth", commands.Maximise(Panel.LINKS), commands.SetGrain("node"))
    user = User(session)
    assert sizes(user) == {"A": 2, "B": 2, "C": 2, "D": 3, "E": 2, "F": 2, "G": 3}
    # Trying the row ADG leaves CEF and BCF. A covered column shows no size.
    assert sizes(user.keys("right")) == {"B": 1, "C": 2, "E": 1, "F": 2}
