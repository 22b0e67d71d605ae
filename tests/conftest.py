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
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
