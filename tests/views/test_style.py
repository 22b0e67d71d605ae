"""Wrapping and sizing text, with every character as wide as its size."""

from dataclasses import replace

import pytest

from explorer.shapes import Rect
from explorer.views.text.style import Style, paragraph
from explorer.words import phrase

STYLE = Style("en", lambda text, size, font: len(text) * size)


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("one two three", 13, ["one two three"]),
        ("one two three", 7, ["one two", "three"]),
        ("one two three", 6, ["one", "two", "three"]),
        ("one\n\ntwo", 20, ["one", "", "two"]),
        ("x" * 50, 45, ["x" * 40, "x" * 10]),
        ("覆盖这一列", 2, ["覆盖", "这一", "列"]),
        ("覆盖，恢复", 2, ["覆", "盖，", "恢复"]),
        ("覆盖（列）", 3, ["覆盖", "（列）"]),
    ],
)
def test_where_lines_break(text, room, lines):
    assert STYLE.wrap(text, 1, room) == lines


def test_width_is_that_of_the_language_in_use():
    words = phrase("window.cancel")
    assert (STYLE.width(words, 10), replace(STYLE, language="zh").width(words, 10)) == (60, 20)


@pytest.mark.parametrize(
    ("height", "expected"),
    [
        (56, (["one", "two"], 20)),
        (55, (["one", "two"], 19)),
        (20, (["one two"], 14)),
        (1, (["one two"], 11)),
    ],
)
def test_text_takes_the_largest_size_that_fits(height, expected):
    assert STYLE.fit("one two", 20, Rect(0, 0, 100, height)) == expected


@pytest.mark.parametrize(
    ("height", "lines"), [(42, ["a", "b", "c"]), (28, ["a", "b c"]), (0, ["a b c"])]
)
def test_lines_that_have_no_room_run_on_in_the_last_one(height, lines):
    assert [text.words for text in paragraph(["a", "b", "c"], Rect(0, 0, 99, height), 10)] == lines
