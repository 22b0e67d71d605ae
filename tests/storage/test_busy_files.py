"""On Windows a file cannot be replaced or renamed while another program has it open."""

import errno
import os
import sys

import pytest

from explorer.errors import InputError
from explorer.storage import retry
from explorer.storage.files import write_text

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="elsewhere open files can be moved")


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(retry, "sleep", lambda seconds: None)
    (tmp_path / "scene.toml").write_text("old")
    return tmp_path / "scene.toml"


def test_a_refused_replacement_is_tried_again(path, monkeypatch):
    replace = os.replace

    def refuse(*_):
        monkeypatch.setattr(os, "replace", replace)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "replace", refuse)
    write_text(path, "new")
    assert path.read_text() == "new"


@on_windows
def test_a_write_waits_for_a_reader(path, monkeypatch):
    with path.open() as reader:
        monkeypatch.setattr(retry, "sleep", lambda seconds: reader.close())
        write_text(path, "new")
    assert path.read_text() == "new"


@on_windows
def test_a_file_that_stays_open_is_left_whole_and_the_cause_is_named(path):
    with path.open(), pytest.raises(InputError) as caught:
        write_text(path, "new")
    assert caught.value.say("en").endswith("another program has it open; nothing was changed")
    assert ([*path.parent.iterdir()], path.read_text()) == ([path], "old")
