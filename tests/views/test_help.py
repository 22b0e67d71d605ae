"""The sheet of keys and marks."""

from itertools import pairwise

import pytest

from explorer.controls.keys import KEY_GROUPS
from explorer.shapes import Icon, Rect, Text
from explorer.views.front.help import help_sheet
from explorer.views.text.style import Style
from explorer.words import phrase
from tests.screens import rough_width

SHEET = help_sheet(Rect(0, 0, 1140, 620), Style("en", rough_width))


@pytest.mark.parametrize(
    ("line", "caps"),
    [
        ("play", ["Space"]),
        ("undo", ["Ctrl+Z", "Ctrl+Y"]),
        ("grain", ["1…4"]),
        ("walk", ["Shift+←→↑↓"]),
    ],
)
def test_a_line_comes_after_its_keys(line, caps):
    words = [shape.words for shape in SHEET if isinstance(shape, Text)]
    at = words.index(phrase(f"commands.line.{line}"))
    assert words[at - len(caps) : at] == caps


def test_every_line_of_the_table_of_keys_is_there():
    words = {shape.words for shape in SHEET if isinstance(shape, Text)}
    assert {phrase(f"commands.line.{line}") for g in KEY_GROUPS.values() for line in g} <= words


def test_the_legend_has_the_marks_in_their_colours():
    legend = {
        text.words.say("en"): (icon.name, icon.colour)
        for icon, text in pairwise(SHEET)
        if isinstance(icon, Icon)
    }
    assert legend == {
        "A solution": ("diamond", "solution"),
        "A prune": ("cross", "prune"),
        "A dead end": ("dead_end", "error"),
        "A finished subtree, folded": ("fold", "link"),
        "A row still to be tried": ("ring", "link"),
        "Best first: seen before, so skipped": ("same", "link"),
    }
