"""One line shrinks by up to a quarter, and then is cut short."""

import pytest

from explorer.views.text.fitting import fit, one_line


def width(text, size, font):
    return len(text) * size


@pytest.mark.parametrize(
    ("pixels", "room", "expected"),
    [
        (20, 200, ("abcdefghij", 20)),
        (20, 199, ("abcdefghij", 19)),
        (20, 150, ("abcdefghij", 15)),
        (20, 149, ("abcdefgh…", 15)),
        (20, 30, ("a…", 15)),
        (20, 0, ("…", 15)),
        (10, 89, ("abcdefgh…", 9)),
        (8, 79, ("abcdefgh…", 8)),
    ],
)
def test_text_shrinks_before_it_is_cut_but_not_below_nine_pixels(pixels, room, expected):
    assert fit("abcdefghij", pixels, "regular", room, width) == expected


def test_a_line_is_short_and_has_no_control_characters():
    assert one_line("x" * 10_000) == "x" * 400
    assert fit("a\nb\0c", 10, "regular", 1000, width)[0].isprintable()


def test_no_text_needs_no_room():
    assert fit("", 13, "regular", -4, lambda text, size, font: 0) == ("", 13)
