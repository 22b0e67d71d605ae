"""The choices that outlast a run."""

import shutil
from math import inf

import pytest

from explorer.session.settings import Settings, neighbour
from explorer.storage.files import home
from tests.lessons.saved import CASES


def test_settings_of_format_1_open_whole():
    home().mkdir()
    shutil.copy(CASES / "saved/settings-format-1.toml", home() / "settings.toml")
    assert Settings.load() == Settings(
        "zh", "dark", 1.3, True, float("inf"), 0.5, "pruning", 3, auto_speed=False
    )


def test_what_is_written_is_read_back():
    chosen = Settings("zh", "dark", 0.9, True, inf, 0.7, "matrix", 2)
    home().mkdir()
    (home() / "settings.toml").write_text(chosen.text(), "utf-8")
    assert Settings.load() == chosen


@pytest.mark.parametrize("line", ["speed = 0", 'language = "xx"', "colour = 1", 'slide = "2"'])
def test_a_value_that_is_not_allowed_is_passed_over_and_the_rest_kept(line):
    home().mkdir()
    (home() / "settings.toml").write_text(f'format = 1\ntheme = "dark"\nlesson = ""\n{line}\n')
    assert Settings.load() == Settings(theme="dark")


@pytest.mark.parametrize(("now", "down", "up"), [(1, 1, 2), (2, 1, 4), (3, 2, 4), (8, 4, 8)])
def test_the_neighbour_is_the_next_choice_or_the_last(now, down, up):
    assert [neighbour((1, 2, 4, 8), now, direction) for direction in (-1, 1)] == [down, up]
