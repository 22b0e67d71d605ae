import os

import pytest
from hypothesis import settings

from explorer.controls import keys

if keys.on_a_mac():  # the tests expect Ctrl in labels, except those that ask for a Mac
    keys.on_a_mac = lambda: False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test reads or writes the settings of whoever runs it."""
    monkeypatch.setenv("DLX_EXPLORER_HOME", str(tmp_path / "home"))
    # English, but in the same encoding: a child process has to read this folder's name as we do.
    if everything := os.environ.get("LC_ALL"):
        monkeypatch.setenv("LC_CTYPE", everything)
        monkeypatch.delenv("LC_ALL")
    monkeypatch.setenv("LC_MESSAGES", "C")
