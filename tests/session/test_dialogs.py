"""Typing in a field, and moving through menus and folders."""

import pytest

from explorer.session.choice import Choice
from explorer.session.dialogs import Field, FilePicker, Menu
from explorer.session.explore.commands.playing import Play


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "ab|cd"),
        ("backspace", "a|cd"),
        ("delete", "ab|d"),
        ("home backspace", "|abcd"),
        ("end delete", "abcd|"),
        ("home left right", "a|bcd"),
        ("end right left", "abc|d"),
        ("ctrl+a", "|"),
        ("ctrl+a delete", "|"),
        ("ctrl+a end", "abcd|"),
    ],
)
def test_typing_lands_where_the_keys_left_the_caret(keys, shown):
    field = Field("abcd", caret=2)
    for key in keys.split():
        field.press(key)
    field.insert("|")
    assert (field.text, field.caret) == (shown, shown.index("|") + 1)


@pytest.mark.parametrize(("moves", "stops"), [((1, 1, 1, 1), [0, 2, 3, 3]), ((-1, -9), [3, 0])])
def test_a_menu_skips_its_dividing_lines_and_stops_at_its_ends(moves, stops):
    choice = Choice("Play", Play())
    menu = Menu([choice, None, choice, choice])
    for by, stop in zip(moves, stops, strict=True):
        menu.move(by)
        assert menu.current == stop


def test_a_picker_lists_folders_first_ignores_case_and_hides_dot_files(tmp_path):
    (tmp_path / "zoo").mkdir()
    for name in ("Bee.in", "ant.in", ".hidden"):
        (tmp_path / name).touch()
    picker = FilePicker("Open", "", print)
    picker.enter(tmp_path)
    assert [c.label for c in picker.listing.choices] == ["../", "zoo/", "ant.in", "Bee.in"]
    picker.browse(-1)
    assert picker.folder / picker.field.text == tmp_path.resolve() / "Bee.in"
    picker.enter(tmp_path / "missing")
    assert (picker.error.key, picker.folder) == ("files.cannot_list", tmp_path.resolve())
