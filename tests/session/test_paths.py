"""What the file picker makes of a pasted path, and how it reaches another drive."""

import sys
from pathlib import Path

import pytest

from explorer.session import paths
from explorer.session.dialogs import FilePicker
from explorer.session.paths import typed_path


@pytest.mark.parametrize("form", ["{}", '"{}"', " '{}' ", "“{}”"])
def test_a_path_may_be_in_quotes(tmp_path, form):
    path = tmp_path / "张三's work" / "a b.in"
    assert typed_path(tmp_path / "elsewhere", form.format(path)) == path
    assert typed_path(tmp_path, form.format("~/a.in")) == Path.home() / "a.in"


def test_quotes_that_are_part_of_a_name_stay(tmp_path):
    (tmp_path / "“a”").touch()
    assert [typed_path(tmp_path, name).name for name in ("“a”", "'", "'a")] == ["“a”", "'", "'a"]


def test_the_drives_are_listed_at_the_top_of_a_drive(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "drives", lambda: ["C:/", "E:/"])
    picker = FilePicker("Open", "", print)
    picker.enter(tmp_path)
    assert [choice.label for choice in picker.listing.choices] == ["../"]
    picker.enter(Path(tmp_path.anchor))
    assert [choice.label for choice in picker.listing.choices[:2]] == ["C:/", "E:/"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives")
def test_a_drive_is_entered_at_its_top(tmp_path):
    assert f"{tmp_path.drive}/" in paths.drives()
    assert typed_path(tmp_path, tmp_path.drive.lower()) == Path(tmp_path.anchor)
