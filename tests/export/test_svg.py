"""Shapes as SVG elements."""

import re
from xml.etree import ElementTree

import pytest

from explorer.export.svg import element, icons
from explorer.shapes import Box, Curve, Icon, Line, Rect

COLOURS = {"ink": "#111111", "panel": "#eeeeee"}
ENDS = (0, 0), (100, 0)


def parts(shape):
    return [*ElementTree.fromstring(f"<svg>{element(shape, COLOURS)}</svg>")]


def test_a_boxs_stroke_stays_inside_it():
    [box] = parts(Box(Rect(10, 20, 30, 40), "panel", "ink", radius=100, width=2))
    assert (box.get("fill"), box.get("stroke")) == ("#eeeeee", "#111111")
    assert [float(box.get(k)) for k in ("x", "y", "width", "height", "rx")] == [11, 21, 28, 38, 14]


def test_a_box_without_a_fill_is_hollow():
    assert parts(Box(Rect(0, 0, 9, 9), None, "ink"))[0].get("fill") == "none"


@pytest.mark.parametrize(("alpha", "opacity"), [(1, None), (0.3, "0.30"), (0, "0.00")])
def test_a_faded_shape_is_see_through(alpha, opacity):
    assert parts(Box(Rect(0, 0, 9, 9), "ink", alpha=alpha))[0].get("opacity") == opacity


def test_an_arrowhead_is_at_the_last_point():
    _, head = parts(Line(ENDS, "ink", head=10))
    assert head.get("d") == "M100.00,0.00 90.00,4.50 90.00,-4.50Z"
    assert head.get("fill") == "#111111"


def test_dashes_reach_both_ends_of_a_line():
    path = parts(Line(ENDS, "ink", dashed=True))[0].get("d")
    assert path.startswith("M0.0,0.0L") and path.endswith("L100.0,0.0")
    assert path.count("M") == 14


def test_a_curve_keeps_its_control_points():
    [curve] = parts(Curve(((0, 0), (1, 2), (3, 4), (5, 6)), "ink"))
    assert curve.get("d") == "M0.00,0.00C1.00,2.00 3.00,4.00 5.00,6.00"


@pytest.mark.parametrize("name", icons())
def test_every_icon_takes_its_colours_from_the_theme(name):
    [icon] = parts(Icon(Rect(0, 0, 48, 48), name))
    assert icon.get("stroke") == "#111111" and "scale(2.0000)" in icon.get("transform")
    assert not re.search("INK|DETAIL", ElementTree.tostring(icon, "unicode"))
