"""The sums of a proof are those of its weights."""

from dataclasses import replace
from fractions import Fraction

import pytest

from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.commands.changing import SetCover
from explorer.session.explore.commands.teaching import Begin
from explorer.session.framing import frame_of
from explorer.shapes import Rect, Text
from explorer.views.panels import proof
from explorer.views.text.style import Style
from tests.screens import rough_width
from tests.sessions import session_with

# The first three rows make a triangle, whose columns weigh 1/2 each.
MATRIX = "1 1 0 0\n0 1 1 0\n1 0 1 0\n1 0 0 0\n0 0 0 1\n"
WEIGHTS = Fraction(1, 2), Fraction(1, 2), Fraction(1, 2), Fraction(1)


@pytest.mark.parametrize(
    ("row", "total"), [(1, "1/2 + 1/2 = 1"), (3, "1/2 + 1/2 = 1"), (4, "1/2"), (5, "1")]
)
def test_the_row_under_the_mouse_adds_up_the_weights_of_its_own_columns(row, total):
    given = SetCover("minimum"), Begin(Prove)
    frame = frame_of(session_with(MATRIX, *given, puzzle="matrix"))
    assert tuple(weight for _, weight in sorted(frame.activity.proof.weights)) == WEIGHTS
    frame = replace(frame, marks=frame.marks._replace(lit_rows=frozenset([row])))
    shapes = proof.draw(frame, Rect(0, 0, 1600, 600), Style("en", rough_width)).shapes
    [said] = (s.words for s in shapes if isinstance(s, Text) and s.colour == "path")
    assert said.replace("\xa0", " ") == f"Row {row} collects a weight of {total}."
