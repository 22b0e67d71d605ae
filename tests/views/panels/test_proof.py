"""The sums of a proof are those of its weights."""

from dataclasses import replace
from fractions import Fraction

import pytest

from explorer.session import commands
from explorer.session.activities.prove import Prove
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
    given = commands.SetCover("minimum"), commands.Begin(Prove)
    frame = session_with(MATRIX, *given, puzzle="matrix").frame()
    assert tuple(weight for _, weight in sorted(frame.activity.proof.weights)) == WEIGHTS
    frame = replace(frame, marks=frame.marks._replace(lit_rows=frozenset([row])))
    shapes = proof.draw(frame, Rect(0, 0, 1600, 600), Style("en", rough_width)).shapes
    [said] = (s.words for s in shapes if isinstance(s, Text) and s.colour == "path")
    assert said.replace("\xa0", " ") == f"Row {row} collects a weight of {total}."
